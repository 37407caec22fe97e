// What a recorded figure says.
#pragma once

#include <tenpin/layouts/entry.hpp>

namespace tenpin {

/// A recorded number, which may have a sign or the mark of an absence.
[[nodiscard]] std::optional<int> value_of(const Cell& cell);

/// Whether a cell records anything. One with no digit, such as `n/a`, does not, unless it is an
/// error.
[[nodiscard]] bool records(const Cell& cell);

/// The first figure of this role that records anything, or null.
[[nodiscard]] const Figure* find_role(std::span<const Figure> figures, Role role);

/// The figure that stands for a game with no balls: the likeliest to be without a handicap.
[[nodiscard]] const Figure* find_score(std::span<const Figure> figures);

}  // namespace tenpin
