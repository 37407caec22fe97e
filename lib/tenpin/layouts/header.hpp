// The names by which a layout knows a table's columns.
#pragma once

#include <span>
#include <tenpin/sources/row.hpp>

namespace tenpin {

struct Heading {
  std::string text{};  ///< As written; of two rows, both.
  std::string name{};  ///< No other column has it: a heading that comes again is `Total (2)`.
  std::string own{};   ///< The lowest text that is over this column itself.
};

/// The headings of `width` columns. A blank one goes on from the one to its left, as a merged cell
/// does. `upper` is the first row of a header that has two.
[[nodiscard]] std::vector<Heading> headings_of(const Row& row, const Row* upper, std::size_t width);

/// How many of a row's cells there are up to the last that is not blank.
[[nodiscard]] std::size_t used_width(const Row& row);

/// The first cell of a row that is not blank.
[[nodiscard]] std::size_t first_used(const Row& row);

/// Whether a row could be a header: it has words, and no numbers but those that count its columns.
[[nodiscard]] bool may_be_header(const Row& row);

/// Whether two cells of a row are strikes or spares, as in no row of sums, notes or running totals.
[[nodiscard]] bool has_marks(const Row& row);

using Rows = std::vector<std::unique_ptr<Row>>;

/// Whether a row goes on a block whose headings are down its first column.
[[nodiscard]] bool goes_on_block(std::span<const std::unique_ptr<Row>> block, const Row& row);

/// A block's columns as rows, from the first that is used. The block must last.
[[nodiscard]] Rows turn(std::span<const std::unique_ptr<Row>> block);

}  // namespace tenpin
