#include <algorithm>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

bool Row::blank() const {
  return !bad_quote && std::ranges::all_of(cells, &std::string_view::empty, &Cell::text);
}

std::unique_ptr<Row> Row::of(std::span<const Cell> cells, std::uint64_t line,
                             std::string_view sheet, std::shared_ptr<const void> owner) {
  auto row = std::make_unique<Row>();
  row->line = line;
  row->sheet = row->own_sheet_ = sheet;
  row->sources_.assign(cells.begin(), cells.end());
  row->owner_ = std::move(owner);
  for (const Cell& cell : cells) row->own_text_ += cell.text;
  row->text = row->own_text_;
  for (std::size_t start = 0; const Cell& cell : cells) {
    row->cells.push_back({row->text.substr(start, cell.text.size()), row.get(),
                          static_cast<std::uint32_t>(row->cells.size()), cell.quoted});
    start += cell.text.size();
  }
  return row;
}

std::unique_ptr<Row> Row::keep() const {
  auto copy = std::make_unique<Row>();
  copy->line = line;
  copy->text = copy->own_text_ = text;
  copy->sheet = copy->own_sheet_ = sheet;
  copy->bad_quote = bad_quote;
  copy->cells = cells;
  copy->sources_ = sources_;
  copy->owner_ = owner_;
  for (Cell& cell : copy->cells) {
    cell.origin = copy.get();
    cell.text = cell.text.empty() ? "" : copy->text.substr(part(cell.text).at, cell.text.size());
  }
  return copy;
}

std::unique_ptr<Row> Row::narrow() const {
  if (ascii || is_ascii(text)) return nullptr;
  std::unique_ptr<Row> copy = keep();
  std::string whole;
  std::vector<std::size_t> starts;
  std::size_t done = 0;
  for (Cell& cell : copy->cells) {
    const std::size_t at = cell.text.empty() ? done : copy->part(cell.text).at;
    whole += text.substr(done, at - done);
    done = at + cell.text.size();
    starts.push_back(whole.size());
    if (sheet.empty() && sources_.empty())
      cell.at = static_cast<std::uint32_t>(cell.at - at + whole.size());
    whole += narrowed(cell.text).value_or(std::string(cell.text));
    starts.push_back(whole.size());
  }
  if (whole.append(text.substr(done)) == text) return nullptr;
  copy->text = copy->own_text_ = std::move(whole);
  for (auto start = starts.begin(); Cell & cell : copy->cells) {
    cell.text = copy->text.substr(start[0], start[1] - start[0]);
    start += 2;
  }
  return copy;
}

void Row::place(Finding& finding, const Cell& cell, std::size_t bytes) const {
  if (!sources_.empty()) {
    const Cell& source = sources_[std::min<std::size_t>(cell.at, sources_.size() - 1)];
    return source.origin->place(finding, source, std::min(bytes, source.text.size()));
  }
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
