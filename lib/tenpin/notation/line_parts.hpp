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
[[nodiscard]] std::vector<LineParts> divide_line(std::string_view line);

/// How many of a text's characters are letters that no mark uses.
[[nodiscard]] int count_name_letters(std::string_view text);

/// Whether a text is an attempt at a game, right or wrong, and not a title, a date or a header.
[[nodiscard]] bool looks_like_game(std::string_view body);

}  // namespace tenpin
