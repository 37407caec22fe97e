// Reads corpus/cases, whose README.md gives the format.
#pragma once

#include <string>
#include <string_view>
#include <tenpin/layouts/options.hpp>
#include <vector>

namespace tenpin::testing {

struct Case {
  std::string title;
  int line = 0;
  std::vector<std::string> flags{};
  std::string layout{};
  std::string text{};
  std::optional<std::string> result{};
  std::vector<std::string> said{};
  std::vector<std::string> unsaid{};

  [[nodiscard]] bool has(std::string_view flag) const;
  [[nodiscard]] FileOptions options() const;
  /// The file, packed as its flags say.
  [[nodiscard]] std::string bytes() const;
};

[[nodiscard]] std::vector<Case> read_cases(std::string_view text);

/// A text with what each `$` stands for written out.
[[nodiscard]] std::string expand(std::string_view text, int turn = 0);

}  // namespace tenpin::testing
