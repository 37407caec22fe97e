// A table that is written as JSON or YAML: a list for each row, or a key for each column.
#pragma once

#include <tenpin/layouts/options.hpp>
#include <tenpin/sources/tree.hpp>

namespace tenpin {

struct TreeTable {
  std::vector<std::vector<Value>> rows;  ///< With the header first.
  std::vector<Value> beside;             ///< The document's other keys.
};

/// It has no rows if the document is no table, or has games beside one. Unless the options have a
/// layout, the header must show that it is one.
[[nodiscard]] TreeTable table_in(const Value& root, const FileOptions& options);

/// A list's items. Anything else is a row of one.
[[nodiscard]] std::vector<Value> row_in(const Value& list);

}  // namespace tenpin
