// A row of cells: of CSV, of a Markdown table or of a sheet. A line of text is a row of one.
#pragma once

#include <memory>
#include <span>
#include <tenpin/sources/cell.hpp>
#include <vector>

namespace tenpin {

/// No spreadsheet has more columns.
inline constexpr std::size_t max_columns = 16384;

/// Its cells point to it, so it stays where it is.
struct Row final : Origin {
  Row() = default;
  Row(const Row&) = delete;
  Row& operator=(const Row&) = delete;

  std::uint64_t line = 0;
  std::string_view text;    ///< Every cell's text is a part of this.
  std::string_view sheet;   ///< In a workbook, where a cell's `at` is its column from 0.
  bool ascii = false;       ///< The text is known to be.
  std::vector<Cell> cells;  ///< Without their quotes and spaces.
  std::optional<std::size_t>
      bad_quote;  ///< The offset of the first quote that is not properly closed.

  /// A part of the text as a cell.
  [[nodiscard]] Cell part(std::string_view part) const {
    return {part, this, static_cast<std::uint32_t>(part.data() - text.data())};
  }
  /// A cell, or a blank one past the end of the row.
  [[nodiscard]] Cell operator[](std::size_t column) const {
    if (column < cells.size()) return cells[column];
    return {{},
            this,
            static_cast<std::uint32_t>(sheet.empty() && sources_.empty() ? text.size() : column)};
  }
  [[nodiscard]] bool blank() const;

  /// A row of cells that stand elsewhere, and are placed there. `owner` keeps their origins alive.
  [[nodiscard]] static std::unique_ptr<Row> of(std::span<const Cell> cells, std::uint64_t line,
                                               std::string_view sheet,
                                               std::shared_ptr<const void> owner = {});

  /// A copy that owns its text.
  [[nodiscard]] std::unique_ptr<Row> keep() const;

  /// A copy with full-width marks and numbers in ASCII; null if the row has none.
  [[nodiscard]] std::unique_ptr<Row> narrow() const;

  void place(Finding& finding, const Cell& cell, std::size_t bytes) const override;

 private:
  std::string own_text_;
  std::string own_sheet_;
  std::vector<Cell> sources_;
  std::shared_ptr<const void> owner_;
};

/// A column's letters in a spreadsheet, given its number from 1.
[[nodiscard]] std::string column_letters(int column);

}  // namespace tenpin
