#include <algorithm>
#include <tenpin/layouts/columns.hpp>
#include <tenpin/layouts/paths.hpp>
#include <tenpin/layouts/sheet.hpp>
#include <tenpin/sources/delimited.hpp>
#include <tenpin/sources/json.hpp>
#include <tenpin/sources/workbook.hpp>
#include <tenpin/sources/yaml.hpp>
#include <web/wasm/samples.hpp>

namespace tenpin::page {
namespace {

constexpr std::size_t start_rows = 1000;
constexpr std::size_t shown_values = 3;
constexpr int shown_chars = 40;
constexpr std::size_t most_keys = 200;

class Starts final : public SheetSink {
 public:
  void start_sheet(std::string_view name, bool /*wanted*/) override {
    sheets.push_back({std::string(name)});
  }
  void take(const Row& row) override {
    if (full() || row.blank()) return;
    std::unique_ptr<Row> narrow = row.narrow();
    sheets.back().rows.push_back(narrow ? std::move(narrow) : row.keep());
  }
  void unsaved_formula(std::uint64_t /*row*/) override {}
  [[nodiscard]] bool full() const { return sheets.back().rows.size() == start_rows; }

  std::vector<SheetStart> sheets;
};

void add_value(Sample& sample, std::string_view text) {
  if (sample.values.size() < shown_values)
    sample.values.emplace_back(take_chars(text, shown_chars));
}

Samples samples_under(const TableLayout& table, const Row* header, const Row* upper,
                      std::span<const std::unique_ptr<Row>> rows) {
  Samples samples;
  const Columns columns(table, header, upper);
  for (std::size_t index = 0; index < columns.fields.size(); ++index) {
    if (columns.fields[index] == nullptr) continue;
    Sample& sample = samples[columns.fields[index]->name];
    sample.column = table.game == Extent::column ? 0 : static_cast<int>(index) + 1;
    for (const auto& row : rows.first(std::min(rows.size(), shown_values)))
      add_value(sample, (*row)[index].unquoted());
  }
  return samples;
}

bool heads(const TableLayout& table, const Row& header, const Row* upper) {
  return may_be_header(header) && 2 * count_matches(table, header, upper) > table.columns.size();
}

Samples find_turned(const TableLayout& table, std::span<const std::unique_ptr<Row>> rows) {
  for (; !rows.empty(); rows = rows.subspan(1)) {
    if (!may_be_header(*rows[0])) continue;
    std::size_t size = 1;
    while (size < rows.size() && goes_on_block(rows.first(size), *rows[size])) ++size;
    const Rows turned = turn(rows.first(size));
    if (heads(table, *turned[0], nullptr))
      return samples_under(table, turned[0].get(), nullptr, std::span(turned).subspan(1));
  }
  return {};
}

// A scalar as it is, and a list of them in a row.
std::string text_in(const Value& value) {
  if (value.scalar()) return std::string(value.text());
  std::string text;
  for (const Value item : value) {
    if (count_chars(text) < shown_chars) text.append(text.empty() ? "" : " ") += text_in(item);
  }
  return text;
}

void walk_keys(const Value& value, const Path* path, Samples& samples) {
  if (path == nullptr) return;
  if (path->field != nullptr) add_value(samples[path->field->name], text_in(value));
  for_members(value, [&](const Value& key, const Value& member) {
    walk_keys(member, path->find(key.text()), samples);
  });
  if (!value.is(Value::Kind::list)) return;
  for (const Value item : value) walk_keys(item, path->item.get(), samples);
}

void list_keys(const Value& value, Path& path, std::deque<Field>& keys) {
  if (value.is(Value::Kind::object)) {
    for_members(value, [&](const Value& key, const Value& member) {
      if (keys.size() < most_keys) list_keys(member, path.at_key(key.text()), keys);
    });
  } else if (value.is(Value::Kind::list) && !value.empty() && !is_flat_game(value)) {
    for (const Value item : value) list_keys(item, path.at_item(), keys);
  } else if (path.field == nullptr) {
    path.field = &keys.emplace_back(Field{.name = path.name, .optional = true});
  }
}

Samples keys_in(TreeLayout& tree, auto&& documents) {
  Samples samples;
  for (std::size_t count = 0; count < shown_values; ++count) {
    const std::optional<Document> document = documents.next();
    if (!document || document->tree == nullptr) break;
    if (Path root; count == 0 && !tree.doubt.empty()) {
      tree.keys.clear();
      list_keys(document->tree->root(), root, tree.keys);
    }
    walk_keys(document->tree->root(), paths_of(tree).get(), samples);
  }
  return samples;
}

}  // namespace

std::vector<SheetStart> sheet_starts(std::string_view bytes, const FileOptions& options) {
  Starts starts;
  if (Lines file(read_from(bytes)); read_workbook(file, starts)) return std::move(starts.sheets);
  for (const char delimiter : delimiters) {
    Lines file(read_from(bytes), options.encoding);
    DelimitedRows rows(file, delimiter);
    starts.start_sheet("", true);
    while (const Row* row = starts.full() ? nullptr : rows.next()) starts.take(*row);
  }
  return std::move(starts.sheets);
}

Samples find_table(const TableLayout& table, const SheetStart& sheet) {
  if (table.columns.empty() ||
      !(sheet.name.empty() || table.sheets.empty() || fits_any(sheet.name, table.sheets)))
    return {};
  const std::span rows(sheet.rows);
  if (table.game == Extent::column) return find_turned(table, rows);
  for (std::size_t i = table.header_rows == 2 ? 1 : 0; i < rows.size(); ++i) {
    if (table.header_rows == 0) {
      if (2 * used_width(*rows[i]) > table.columns.size() + 1)
        return samples_under(table, nullptr, nullptr, rows.subspan(i));
      continue;
    }
    const Row* upper = table.header_rows == 2 ? rows[i - 1].get() : nullptr;
    if (heads(table, *rows[i], upper))
      return samples_under(table, rows[i].get(), upper, rows.subspan(i + 1));
  }
  return {};
}

Samples find_keys(TreeLayout& tree, std::string_view bytes, Format format,
                  const FileOptions& options) {
  Lines file(read_from(bytes), options.encoding);
  return format == Format::json ? keys_in(tree, JsonDocuments(file))
                                : keys_in(tree, YamlDocuments(file));
}

}  // namespace tenpin::page
