#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/pinned.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

namespace {

// A table that names the sheet comes before one that may be on any.
std::vector<const TableLayout*> tables_on(std::string_view sheet, const Layout& layout) {
  std::vector<const TableLayout*> tables;
  for (const bool named : {true, false}) {
    for (const TableLayout& table : layout.tables) {
      if (named ? !sheet.empty() && fits_any(sheet, table.sheets)
                : table.sheets.empty() || sheet.empty())
        tables.push_back(&table);
    }
  }
  return tables;
}

}  // namespace

bool reads_sheet(std::string_view name, const FileOptions& options) {
  if (!options.sheets.empty() && !fits_any(name, options.sheets)) return false;
  if (!options.layout) return true;
  const std::vector<const TableLayout*> tables = tables_on(name, *options.layout);
  return !tables.empty() && (tables[0]->game != Extent::none || !tables[0]->columns.empty());
}

void PinnedTables::start_sheet(std::string_view name) {
  end_sheet();
  sheet_.start(name);
  tables_ = tables_on(name, layout_);
  for (const TableLayout* table : tables_) {
    if (table->header_rows == 0 || table->game == Extent::line) open(*table, nullptr, nullptr);
  }
}

// A header is that of the table with the most of its headings, if that is over half of them.
const TableLayout* PinnedTables::find_table(const Row& header, const Row* upper,
                                            bool turned) const {
  const TableLayout* best = nullptr;
  double most = 0.5;
  for (const TableLayout* table : tables_) {
    if (table->header_rows != (upper == nullptr ? 1 : 2) ||
        (table->game == Extent::column) != turned || table->columns.empty())
      continue;
    const auto matches = static_cast<double>(count_matches(*table, header, upper));
    const auto filled = static_cast<double>(
        std::ranges::count_if(header.cells, [](const Cell& cell) { return !cell.text.empty(); }));
    // A row of pin counts has some of the headings 1 to 10, and much else.
    const double share = matches / std::max(static_cast<double>(table->columns.size()), filled);
    if (share > most) best = table;
    most = std::max(most, share);
  }
  return best;
}

void PinnedTables::open(const TableLayout& table, const Row* header, const Row* upper) {
  sheet_.open(table, header, upper);
  found_.insert(&table);
  has_table_ = true;
}

void PinnedTables::flush() {
  const Rows held = std::exchange(held_, {});
  if (std::exchange(block_, false)) {
    if (const TableLayout* table = find_table(*turn(held)[0], nullptr, true)) {
      found_.insert(table);
      has_table_ = true;
      return sheet_.read_turned(*table, held);
    }
  }
  for (const auto& row : held) {
    const TableLayout* table = find_table(*row, nullptr, false);
    table != nullptr ? open(*table, row.get(), nullptr) : sheet_.read(*row);
  }
}

void PinnedTables::read(const Row& row) {
  if (!no_table_ && !has_table_) {
    no_table_ = row[first_used(row)].locate(
        misfit(Code::layout_mismatch, "no row is the header of a table in the layout"));
  }
  if (block_ && goes_on_block(held_, row)) return held_.push_back(row.keep());
  if (held_.empty() && sheet_.accept(row)) return;
  // A header that has just the layout's headings may have any.
  const auto is_its_header = [&](const TableLayout* table) {
    return !table->columns.empty() && count_matches(*table, row, nullptr) == table->columns.size();
  };
  const bool words =
      may_be_header(row) || (!has_table_ && std::ranges::any_of(tables_, is_its_header));
  if (const TableLayout* table =
          words && !block_ && !held_.empty() ? find_table(row, held_[0].get(), false) : nullptr) {
    open(*table, &row, held_[0].get());
    return held_.clear();
  }
  flush();
  if (!words) {
    // Without its header, each row would be a finding.
    if (has_table_ || !holds_game(row, desk_.rules())) return sheet_.read(row);
    if (no_table_) desk_.sink.report(*std::exchange(no_table_, std::nullopt));
    static const TableLayout unread{.game = Extent::none};
    has_table_ = true;
    return sheet_.open(unread, nullptr);
  }
  held_.push_back(row.keep());
  const auto starts = [&](const TableLayout* table) {
    const std::string first = table->game == Extent::column ? key_of(table->columns[0].name) : "";
    return !first.empty() &&
           (first == "*" || first == "(1)" || first == key_of(row[first_used(row)].text)) &&
           used_width(row) > first_used(row) + (first == "(1)" ? 0 : 1);
  };
  block_ = std::ranges::any_of(tables_, starts);
}

void PinnedTables::end_sheet() {
  flush();
  sheet_.close();
  if (no_table_ && !has_table_) desk_.sink.report(*no_table_);
  no_table_.reset();
  has_table_ = false;
}

void PinnedTables::finish() {
  end_sheet();
  for (const TableLayout& table : layout_.tables) {
    if (found_.contains(&table) || found_.empty() || table.game <= Extent::line ||
        !desk_.options.sheets.empty())
      continue;
    desk_.sink.report({{.code = Code::layout_mismatch,
                        .message = fmt::format("the table that starts with {} is missing",
                                               quote(table.columns[0].name)),
                        .column = 1,
                        .help = std::string(mend_layout),
                        .line = 1}});
  }
}

}  // namespace tenpin
