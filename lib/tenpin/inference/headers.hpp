// Which rows are headers.
#pragma once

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

/// Beneath `Frame 1` may stand `Ball 1` and `Ball 2`. Or `Name` is merged down beside the frames.
[[nodiscard]] bool is_one_header(const Row& upper, HeaderSigns upper_signs, const Row& lower,
                                 HeaderSigns lower_signs);

}  // namespace tenpin
