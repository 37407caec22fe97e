// A file's layout with the user's choices made: as data for the page, and as the file that
// `--layout` takes.
#include <algorithm>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/league/read_file.hpp>
#include <web/wasm/calls.hpp>
#include <web/wasm/choices.hpp>

namespace tenpin::page {
namespace {

// A choice names its table by the headings, so that it holds for next week's file too.
std::string id_of(const TableLayout& table) {
  std::string names;
  for (const Field& column : table.columns) names += key_of(column.name) + '\n';
  return std::to_string(std::hash<std::string>()(names));
}

constexpr std::string_view tree_id = "keys";

void make_choice(Layout& layout, const Json& choice, const Rules& rules) {
  const std::string id = choice.value("table", "");
  const std::string field = choice.value("field", "");
  const std::string role = choice.value("role", "");
  if (id == tree_id) give_role(layout.tree, field, role);
  for (TableLayout& table : layout.tables) {
    if (id_of(table) != id) continue;
    give_role(table, field, role, rules);
    for (const auto& [name, extent] : extent_terms) {
      if (name == choice.value("extent", "")) table.game = extent;
    }
  }
}

// A table that is only on sheets that are off would be missed, and one with no roles is not read.
void settle_tables(Layout& layout, std::span<const SheetStart> sheets) {
  const Layout before = layout;
  std::erase_if(layout.tables, [&](const TableLayout& table) {
    std::set<bool> read;
    for (const SheetStart& sheet : sheets) {
      if (!sheet.name.empty() && !find_table(table, sheet).empty())
        read.insert(is_read(before, sheet));
    }
    return read == std::set{false};
  });
  for (TableLayout& table : layout.tables) {
    const auto is_unchecked = [](const Field& field) { return field.role <= Role::other; };
    if (!table.columns.empty() && std::ranges::all_of(table.columns, is_unchecked))
      table.game = Extent::none;
    table.doubt.clear();
  }
}

// Other roles may make a blank of what was none, and the page has no way to allow one.
void allow_blanks(Layout& layout, std::string_view bytes, FileOptions options) {
  auto loaded = load_layout(read_from(layout_text(layout)));
  if (loaded.index() != 0) return;
  pin_layout(std::get<Layout>(std::move(loaded)), options);
  bool blanks = false;
  const auto look = [&](const Record& record) {
    blanks |= std::ranges::count(record.findings, Code::blank_field, &Finding::code) > 0;
  };
  (void)read_file(read_from(bytes), options, {look});
  const auto allow = [&](Field& field) { field.optional |= blanks && field.role > Role::label; };
  for (TableLayout& table : layout.tables) std::ranges::for_each(table.columns, allow);
  std::ranges::for_each(layout.tree.keys, allow);
}

Json fields_json(const auto& fields, Samples samples) {
  Json list = Json::array();
  for (const Field& field : fields) {
    const Sample& sample = samples[field.name];
    list.push_back({{"name", field.name},
                    {"role", role_text(field.role, field.plus)},
                    {"game", field.game},
                    {"frame", field.frame},
                    {"ball", field.ball},
                    {"column", sample.column},
                    {"values", sample.values}});
  }
  return list;
}

Json table_json(const TableLayout& table, std::span<const SheetStart> sheets) {
  Samples best;
  Json names = Json::array();
  for (const SheetStart& sheet : sheets) {
    Samples samples = find_table(table, sheet);
    if (!samples.empty() && !sheet.name.empty()) names.push_back(sheet.name);
    if (samples.size() > best.size()) best = std::move(samples);
  }
  return {{"id", id_of(table)},
          {"extent", std::ranges::find(extent_terms, table.game, &Term<Extent>::value)->name},
          {"sheets", std::move(names)},
          {"fields", fields_json(table.columns, std::move(best))}};
}

}  // namespace

Json describe_layout(std::string_view bytes, const FileOptions& options, const Json& choices) {
  const FileSummary file = read_file(read_from(bytes), options, {[](Record&) {}});
  if (file.refusal || !file.layout) return Json::object();
  Layout layout = *file.layout;
  layout.handicap = options.handicap;
  if (options.game.rules != Rules()) layout.rules = options.game.rules;
  // Text that has been changed is UTF-8, but next week's file will be saved as this one was.
  layout.encoding = options.layout ? options.layout->encoding : std::nullopt;
  if (choices.contains("encoding")) layout.encoding = choices["encoding"].get<std::string>();

  const bool tree = layout.tables.empty() && file.format > Format::table;
  const Samples keys = tree ? find_keys(layout.tree, bytes, file.format, options) : Samples();
  const auto sheets = tree ? std::vector<SheetStart>() : sheet_starts(bytes, options);
  const std::string unchanged = layout_text(layout);
  for (const Json& choice : choices["made"]) {
    for (const SheetStart& sheet : sheets) {
      if (choice.contains("on") && choice["sheet"] == sheet.name)
        switch_sheet(layout, sheet, choice["on"].get<bool>());
    }
    make_choice(layout, choice, options.game.rules);
  }
  const bool chosen = layout_text(layout) != unchanged;
  if (chosen) settle_tables(layout, sheets);
  if (chosen && !options.layout) allow_blanks(layout, bytes, options);

  const std::string text = layout_text(layout);
  Json object{{"text", text},
              {"chosen", chosen},
              {"handicap", layout.handicap.has_value()},
              {"whole", load_layout(read_from(text)).index() == 0 && layout.tree.doubt.empty()},
              {"tables", Json::array()},
              {"sheets", Json::array()}};
  if (tree && !layout.tree.keys.empty()) {
    object["tables"].push_back({{"id", tree_id},
                                {"sheets", Json::array()},
                                {"fields", fields_json(layout.tree.keys, keys)}});
  }
  for (const TableLayout& table : layout.tables) {
    if (!table.columns.empty()) object["tables"].push_back(table_json(table, sheets));
  }
  for (const SheetStart& sheet : sheets) {
    if (!sheet.name.empty() && !sheet.rows.empty())
      object["sheets"].push_back({{"name", sheet.name}, {"on", is_read(layout, sheet)}});
  }
  return object;
}

}  // namespace tenpin::page
