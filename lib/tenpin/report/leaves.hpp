// Leaves as text and JSON: a game's, and how often each bowler left and converted them.
#pragma once

#include <tenpin/league/standings.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin {

/// A game's leaves, in order. Five-pin has none, since its marks do not say on which side.
[[nodiscard]] Json leaves_json(const Record& record);

/// A bowler's leaves, the most frequent first, and the groups of single pins and of splits.
[[nodiscard]] Json leaves_json(const Standing& player);
/// The same as lines of a table, or nothing if there are none.
[[nodiscard]] std::string leaves_text(const Standing& player);
/// The same as rows of CSV, for all bowlers.
[[nodiscard]] std::string leaves_csv(std::span<const Standing> players);

}  // namespace tenpin
