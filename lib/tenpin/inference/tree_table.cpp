#include <tenpin/inference/headers.hpp>
#include <tenpin/inference/tree_shapes.hpp>
#include <tenpin/inference/tree_table.hpp>
#include <tenpin/inference/trial.hpp>
#include <tenpin/layouts/paths.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

bool is_row(const Value& value) { return value.is(Value::Kind::list) && holds_cells(value); }

bool heads_table(std::span<const Value> row) {
  std::vector<Cell> cells;
  for (const Value& cell : row) cells.push_back(cell.cell());
  return header_signs(*Row::of(cells, 0, "")) >= HeaderSigns::known;
}

// Each column is a list, or an object whose keys number the rows. One has the bowlers.
std::vector<std::vector<Value>> rows_of_columns(const Value& root, bool expected) {
  std::vector<std::vector<Value>> rows(1);
  std::vector<std::string_view> numbers;
  bool even = true;
  for_members(root, [&](const Value& key, const Value& column) {
    std::vector<std::string_view> keys;
    std::vector<Value> cells = column.is(Value::Kind::list) ? row_in(column) : std::vector<Value>();
    for_members(column, [&](const Value& number, const Value& cell) {
      keys.push_back(number.text());
      even &= is_digits(number.text());
      cells.push_back(cell);
    });
    if (rows[0].empty()) {
      rows.resize(cells.size() + 1);
      numbers = keys;
    }
    even = even && holds_cells(column) && rows.size() == cells.size() + 1 && keys == numbers;
    expected |= even && label_role(read_words(key.text())) == Role::player;
    rows[0].push_back(key);
    for (std::size_t i = 0; even && i < cells.size(); ++i) rows[i + 1].push_back(cells[i]);
  });
  return even && expected && rows.size() > 1 ? rows : decltype(rows)();
}

}  // namespace

std::vector<Value> row_in(const Value& list) {
  if (!list.is(Value::Kind::list)) return {list};
  std::vector<Value> items;
  for (const Value item : list) items.push_back(item);
  return items;
}

TreeTable table_in(const Value& root, const FileOptions& options) {
  const bool expected = options.layout != nullptr;
  TreeTable table{rows_of_columns(root, expected), {}};
  const auto add_rows = [&](const Value& list) {
    const bool rows = list.is(Value::Kind::list) && !list.empty() && is_row(list.begin()) &&
                      (expected || !table.rows.empty() || heads_table(row_in(list.begin())));
    for (Value row = list.begin(); rows && row != list.end(); ++row)
      table.rows.push_back(row_in(row));
    return rows;
  };
  if (!table.rows.empty()) return expected || heads_table(table.rows[0]) ? table : TreeTable();
  if (is_row(root) && (expected || heads_table(row_in(root)))) return {{row_in(root)}, {}};
  if (add_rows(root)) return table;
  // The header may have a key of its own, before the rows or after them.
  std::optional<Value> header;
  for_members(root, [&](const Value&, const Value& value) {
    if (header || !is_row(value) || !value.starts_with(Value::Kind::text) ||
        !(expected || heads_table(row_in(value))))
      return;
    header = value;
    table.rows.push_back(row_in(value));
  });
  for_members(root, [&](const Value& key, const Value& value) {
    if (value != header && !add_rows(value)) table.beside.push_back(key);
  });
  TreeShapes shapes(options);
  const auto has_games = [&](const Value& key) {
    return !shapes.is_ignored(key.text()) && shapes.holds_games(key.end());
  };
  return table.rows.size() > 1 && std::ranges::none_of(table.beside, has_games) ? table
                                                                                : TreeTable();
}

}  // namespace tenpin
