// Checks recorded figures against the games that they are about.
#pragma once

#include <tenpin/layouts/entry.hpp>

namespace tenpin {

/// Checks a game's running totals and totals, or with no `game` those of a row or of a game with no
/// balls. One slip gives one finding. Returns whether all is well.
bool check_figures(std::span<const Figure> figures, const Basis& basis, const Game* game,
                   std::vector<Finding>& findings);

/// Whether the figures speak for this game or against it; nothing if they do neither.
[[nodiscard]] std::optional<bool> support(std::span<const Figure> figures, Basis basis,
                                          const Game& game);

/// The finding for a figure that is not what these games give. `covered` says which they are.
[[nodiscard]] Finding word_sum(const Figure& figure, const Basis& basis, Plus plus,
                               std::string_view covered);

/// What a figure records, for a message.
[[nodiscard]] std::string as_recorded(const Figure& figure);

}  // namespace tenpin
