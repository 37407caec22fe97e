// Which rows are headers.
#pragma once

#include <tenpin/rules/rules.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// How sure a row is to be a header.
enum class HeaderSigns {
  none,
  words,     ///< Nothing but words.
  known,     ///< Words for bowling.
  numbered,  ///< It counts frames or balls.
};

[[nodiscard]] HeaderSigns header_signs(const Row& row);

/// Whether a row starts as a header, and goes on as a game.
[[nodiscard]] bool starts_as_header(const Row& row, const Rules& rules);

/// Beneath `Frame 1` may stand `Ball 1` and `Ball 2`. Or `Name` is merged down beside the frames.
[[nodiscard]] bool is_one_header(const Row& upper, HeaderSigns upper_signs, const Row& lower,
                                 HeaderSigns lower_signs);

}  // namespace tenpin
