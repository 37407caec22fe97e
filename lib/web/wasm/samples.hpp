// Where a layout's tables and keys stand in a file, and the first values under each.
#pragma once

#include <tenpin/layouts/header.hpp>
#include <tenpin/layouts/options.hpp>

namespace tenpin::page {

/// The first rows of a sheet. A text is cut at each delimiter in turn, into sheets with no name.
struct SheetStart {
  std::string name;
  Rows rows{};
};

[[nodiscard]] std::vector<SheetStart> sheet_starts(std::string_view bytes,
                                                   const FileOptions& options);

struct Sample {
  int column = 0;  ///< From 1, where the field is a column.
  std::vector<std::string> values{};
};

/// By a field's name.
using Samples = std::map<std::string, Sample>;

/// Nothing if the table is not on this sheet.
[[nodiscard]] Samples find_table(const TableLayout& table, const SheetStart& sheet);

/// The values of a tree's keys. Where inference found no game, this gives the tree every key there
/// is, so that the user can point one out.
[[nodiscard]] Samples find_keys(TreeLayout& tree, std::string_view bytes, Format format,
                                const FileOptions& options);

}  // namespace tenpin::page
