#include <algorithm>
#include <tenpin/sources/row.hpp>

namespace tenpin {

bool Row::blank() const {
  return !bad_quote && std::ranges::all_of(cells, &std::string_view::empty, &Cell::text);
}

std::unique_ptr<Row> Row::keep() const {
  auto copy = std::make_unique<Row>();
  copy->line = line;
  copy->text = copy->own_text_ = text;
  copy->sheet = copy->own_sheet_ = sheet;
  copy->bad_quote = bad_quote;
  copy->cells = cells;
  for (Cell& cell : copy->cells) {
    cell.origin = copy.get();
    cell.text = cell.text.empty() ? "" : copy->text.substr(part(cell.text).at, cell.text.size());
  }
  return copy;
}

void Row::place(Finding& finding, const Cell& cell, std::size_t bytes) const {
  if (sheet.empty()) return Locator(text, line).place(finding, cell.at + bytes);
  Locator(cell.text).place(finding, bytes);
  finding.sheet = sheet;
  finding.line = line;
  finding.column = static_cast<int>(cell.at) + 1;
}

std::string column_letters(int column) {
  if (column <= 0) return "";
  return column_letters((column - 1) / 26) + static_cast<char>('A' + (column - 1) % 26);
}

}  // namespace tenpin
