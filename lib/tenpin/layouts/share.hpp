// One bowler's or one occasion's share of each row of a table. Most tables have only one.
#pragma once

#include <tenpin/layouts/columns.hpp>
#include <tenpin/layouts/roster.hpp>

namespace tenpin {

struct Share {
  /// All of these must last.
  Share(const TableLayout& table, const Columns& all, int number, NamesShown& shown,
        const Rules& under);

  /// The word that stands in the place of a name or a number, or first in a row that has no name.
  [[nodiscard]] std::optional<RowLabel> label_of(const Row& row) const;

  const TableLayout& layout;
  const Columns& columns;
  int part;
  NamesShown& names;
  const Rules& rules;
  std::vector<Column> own;
  std::vector<Column> figures{};  ///< About all the games of a row.
  std::vector<GameColumns> games;
  bool leave_rows;  ///< A game may have a row of leaves beneath it.
  Roster roster{};
};

/// Adds the figures that a row has in these columns.
inline void add_figures(const Row& row, std::span<const Column> columns,
                        std::vector<Figure>& figures) {
  for (const auto& [index, field] : columns) {
    if (index < row.cells.size() && !row.cells[index].text.empty())
      figures.push_back({field, row.cells[index], field->frame});
  }
}

}  // namespace tenpin
