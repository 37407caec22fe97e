// One game of a table's row: its boxes, its leaves, and whether its bowler was absent.
#pragma once

#include <tenpin/layouts/share.hpp>

namespace tenpin {

/// Adds a play with a game's boxes in it.
Play& add_game(const Row& row, const GameColumns& game, const Rules& rules, Entry& entry);

/// Reads those boxes, and the figures beside them.
void read_row_game(const Row& row, const GameColumns& game, Play& play, GameReader& reader,
                   const Desk& desk);

/// Adds the leaves of a game's own columns, and those of any row `beneath` its balls.
void add_row_leaves(const Row& row, const Row* beneath, const GameColumns& game,
                    const Context& context, std::vector<LeaveNote>& leaves);

/// A bowler is absent if the row says so, and the game has no ball but misses.
void mark_absence(const Row& row, const Share& share, Play& play);

}  // namespace tenpin
