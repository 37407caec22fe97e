// Matches under the doubling rule, as text: two lists of pin counts.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <tenpin/notation/tokens.hpp>
#include <vector>

namespace tenpin {

/// The most turns that the original problem allows.
inline constexpr std::size_t strict_turns = 1000;

/// One player's list as written.
struct Turns {
  std::vector<int> pins{};
  int column = 1;  ///< Where the list starts.
  int end = 1;     ///< Where a further turn would stand.
  int player = 0;  ///< 1 or 2 if the list is labelled.
  Findings findings{};
};

/// The lists on one line: `1,2`, `[1,2] [3,4]` or `player1 = [1,2], player2 = [3,4]`.
[[nodiscard]] std::vector<Turns> read_lists(std::string_view line, bool strict);

/// Reports two lists that are out of order or of unequal length.
void check_match(Turns& player1, Turns& player2);

}  // namespace tenpin
