// Signs that a row has slipped against its header.
#pragma once

#include <tenpin/layouts/columns.hpp>

namespace tenpin {

/// A row, and what it is compared with.
struct RowInTable {
  const Row& row;
  const Columns& columns;
  std::size_t usual_width;  ///< Of the last row of games; 0 before the first.
  const Column* last_box;   ///< Null if the table has no balls.
  const Play* last;         ///< The game that ends there; null if the row has none.
  const Rules& rules;
};

/// The finding for a cell that stands where it should not.
[[nodiscard]] Finding slipped(const Cell& cell, std::string_view where);

/// A finding if columns that are not read have the marks of most of a game.
[[nodiscard]] std::optional<Finding> find_unread_frames(const Row& row, const Columns& columns,
                                                        const Rules& rules);

/// The one finding for a row that has a cell too many or too few, or another separator.
[[nodiscard]] std::optional<Finding> find_slip(const RowInTable& at);

}  // namespace tenpin
