// The throws layout: a name and one ball a line, with players taking turns.
#pragma once

#include <tenpin/layouts/entry.hpp>
#include <tenpin/sources/lines.hpp>

namespace tenpin {

/// Whether a line is a name and one possible ball.
[[nodiscard]] bool is_throw(std::string_view line, const Rules& rules);

void read_throws(Lines& lines, Desk& desk);

}  // namespace tenpin
