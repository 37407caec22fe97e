// What stands around a game on its line: a name in front and a comment behind.
#pragma once

#include <optional>
#include <string_view>
#include <tenpin/notation/tokens.hpp>
#include <vector>

namespace tenpin {

/// The characters that separate frames or balls, beside spaces.
inline constexpr std::string_view separators = ",;|";

/// One way to divide a line.
struct LineParts {
  Piece name;
  Piece body;
};

/// Where a line's comment starts, or npos.
[[nodiscard]] std::size_t find_comment(std::string_view line);

/// The name, which may be empty, and the rest. `Lane 7,10,...` divides in two ways.
[[nodiscard]] std::vector<LineParts> divide_line(std::string_view line, const Rules& rules);

/// Whether a number after this word may belong to it, as in `Lane 7`.
[[nodiscard]] bool takes_number(std::string_view word);

}  // namespace tenpin
