// A number as people and programs record it.
#pragma once

#include <optional>
#include <string_view>

namespace tenpin {

/// Larger numbers are no scores, and their sums could overflow.
inline constexpr int max_recorded = 9'999'999;

/// read_number() for a text that is more than a few digits.
[[nodiscard]] std::optional<double> read_long_number(std::string_view text, int most);

/// Reads `142`, `142.0`, `38,7`, `1.42e2`, `-5` and `1 140`. A point or a comma before three digits
/// sets thousands apart, unless the number would then be over `most`.
[[nodiscard]] inline std::optional<double> read_number(std::string_view text,
                                                       int most = max_recorded) {
  if (text.empty() || text.size() > 6) return read_long_number(text, most);
  int value = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return read_long_number(text, most);
    value = 10 * value + c - '0';
  }
  return value;
}

/// The same, if it is whole.
[[nodiscard]] std::optional<int> read_whole(std::string_view text);

}  // namespace tenpin
