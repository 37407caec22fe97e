#include <algorithm>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/notation/text.hpp>
#include <web/wasm/choices.hpp>

namespace tenpin::page {
namespace {

// Gives a field a role. Returns whether that changes what it holds, and not only its handicap.
bool take_role(Field& field, std::string_view text) {
  for (const auto& [word, role] : role_terms) {
    for (const Plus plus : {Plus::none, Plus::each_game, Plus::once, Plus::either}) {
      if (role_text(role, plus) != text) continue;
      const bool changed = role != field.role;
      // Nobody has said that it may not be blank.
      if (changed) field = {.name = field.name, .role = role, .part = field.part, .optional = true};
      field.plus = plus;
      return changed;
    }
  }
  return false;
}

bool is_one_ball(Role role) { return role == Role::pins || role == Role::standing; }

// How many fields of a role one game has.
int fields_a_game(Role role, const Rules& rules) {
  if (is_one_ball(role)) return rules.longest_game();
  return role == Role::marks || is_of_frame(role) ? game_frames : 1;
}

// Fits a field in among the others of its role, which `fields` holds with it.
void fit_in(const Field& chosen, const std::vector<Field*>& fields, int a_game) {
  const Role role = chosen.role;
  for (int i = 0; Field * field : fields) {
    if (role >= Role::player && role <= Role::absent && field != &chosen) field->role = Role::other;
    if ((holds_balls(role) && role != Role::fill) || is_of_frame(role)) {
      const int place = a_game > 1 && fields.size() > 1 ? i % a_game + 1 : 0;
      field->frame = is_one_ball(role) ? 0 : place;
      field->ball = is_one_ball(role) ? place : 0;
      field->game = std::ssize(fields) > a_game ? i / a_game + 1 : 0;
    }
    ++i;
  }
}

// Each frame has all its boxes.
void give_frames(const std::vector<Field*>& balls, const Rules& rules) {
  for (Field* field : balls) {
    for (field->frame = 1; field->ball > rules.boxes(field->frame); ++field->frame)
      field->ball -= rules.boxes(field->frame);
  }
}

std::string_view parent_of(std::string_view path) { return path.substr(0, path.rfind('/')); }

// A ball or a frame that is in a list within a list belongs to an item of the outer one.
std::string game_around(const Field& key) {
  const std::size_t item = key.name.rfind("/*");
  if (key.role > Role::card && item != key.name.find("/*"))
    return std::string(parent_of(std::string_view(key.name).substr(0, item)));
  return key.name.ends_with("/*") ? key.name : std::string(parent_of(key.name));
}

bool skips_sheets(const TableLayout& table) {
  return table.game == Extent::none && table.columns.empty();
}

TableLayout table_at_top(const SheetStart& sheet) {
  TableLayout table{.sheets = {sheet.name}};
  const auto is_header = [](const auto& row) {
    return may_be_header(*row) && used_width(*row) > first_used(*row) + 1;
  };
  if (const auto header = std::ranges::find_if(sheet.rows, is_header); header != sheet.rows.end()) {
    for (const Heading& heading : headings_of(**header, nullptr, used_width(**header)))
      table.columns.push_back({heading.name});
    return table;
  }
  table.header_rows = 0;
  for (const auto& row : sheet.rows) {
    while (table.columns.size() < used_width(*row))
      table.columns.push_back({column_letters(static_cast<int>(table.columns.size()) + 1)});
  }
  return table;
}

}  // namespace

void give_role(TableLayout& table, std::string_view name, std::string_view role,
               const Rules& rules) {
  const auto chosen = std::ranges::find(table.columns, name, &Field::name);
  if (chosen == table.columns.end() || !take_role(*chosen, role)) return;
  if (table.game == Extent::none) table.game = Extent::row;
  const bool whole_games = table.game < Extent::frame_rows;
  const int a_game =
      whole_games || is_one_ball(chosen->role) ? fields_a_game(chosen->role, rules) : 1;
  // The first frame or ball brings with it those that follow, which saves a choice for each.
  if (whole_games && std::ranges::count(table.columns, chosen->role, &Field::role) == 1) {
    for (auto next = chosen + 1; next != table.columns.end() && next - chosen < a_game &&
                                 (next->role == Role::other || next->role == Role::note);
         ++next)
      take_role(*next, role);
  }
  std::vector<Field*> alike;
  for (Field& field : table.columns) {
    if (field.role == chosen->role && field.part == chosen->part) alike.push_back(&field);
  }
  fit_in(*chosen, alike, a_game);
  if (chosen->role == Role::standing && whole_games) give_frames(alike, rules);
  if (chosen->role == Role::leave || chosen->role == Role::split) {
    // It is about the nearest frame or ball on its left.
    const auto balls = std::find_if(std::make_reverse_iterator(chosen), table.columns.rend(),
                                    [](const Field& field) { return holds_balls(field.role); });
    if (balls != table.columns.rend())
      std::tie(chosen->game, chosen->frame, chosen->ball) =
          std::tie(balls->game, balls->frame, balls->ball);
  }
}

void give_role(TreeLayout& tree, std::string_view name, std::string_view role) {
  const auto chosen = std::ranges::find(tree.keys, name, &Field::name);
  if (chosen == tree.keys.end() || !take_role(*chosen, role)) return;
  if (!tree.doubt.empty() && holds_balls(chosen->role)) {
    tree.games = {game_around(*chosen)};
    tree.doubt.clear();
  }
  std::vector<Field*> alike;
  for (Field& key : tree.keys) {
    if (key.role == chosen->role && parent_of(key.name) == parent_of(name)) alike.push_back(&key);
  }
  fit_in(*chosen, alike, fields_a_game(chosen->role, {}));
}

bool is_read(const Layout& layout, const SheetStart& sheet) {
  const auto named = std::ranges::find_if(
      layout.tables, [&](const TableLayout& table) { return fits_any(sheet.name, table.sheets); });
  if (named != layout.tables.end()) return !skips_sheets(*named);
  return std::ranges::any_of(layout.tables, [](const TableLayout& table) {
    return table.sheets.empty() && !skips_sheets(table);
  });
}

void switch_sheet(Layout& layout, const SheetStart& sheet, bool on) {
  if (on == is_read(layout, sheet)) return;
  if (!on) return layout.tables.push_front({.sheets = {sheet.name}, .game = Extent::none});
  // One with no sheets left would stand for all.
  std::erase_if(layout.tables, [&](const TableLayout& table) {
    return skips_sheets(table) && table.sheets.size() == 1 && fits_any(sheet.name, table.sheets);
  });
  for (TableLayout& table : layout.tables) {
    if (skips_sheets(table))
      std::erase_if(table.sheets, [&](const auto& name) { return fits_any(sheet.name, {name}); });
  }
  const auto is_on_it = [&](const TableLayout& table) { return !find_table(table, sheet).empty(); };
  if (!sheet.rows.empty() && std::ranges::none_of(layout.tables, is_on_it))
    layout.tables.push_back(table_at_top(sheet));
}

}  // namespace tenpin::page
