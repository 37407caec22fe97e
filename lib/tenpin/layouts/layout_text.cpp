#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

template <class T, std::size_t size>
std::string_view term_for(T value, const std::array<Term<T>, size>& terms) {
  return std::ranges::find(terms, value, &Term<T>::value)->name;
}

// A text as YAML reads it back. Control and direction characters are escaped, so that it stays
// text.
std::string scalar(std::string_view text, bool listed = false) {
  std::string quoted;
  bool plain = !text.empty() &&
               (is_ascii_letter(text[0]) || text[0] == '/' || (text[0] & 0x80) != 0) &&
               text == trim(text) && text.find_first_of(listed ? ":#{}[],?" : ":#") == npos &&
               !is_among(to_lower(text), "null true false");
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t c = take_char(rest);
    const bool hidden = c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x61C ||
                        (c >= 0x200B && c <= 0x200F) || (c >= 0x2028 && c <= 0x202E) ||
                        (c >= 0x2060 && c <= 0x2069) || c == 0xFEFF || c == 0xFFFE || c == 0xFFFF;
    plain &= !hidden && c != invalid_char;
    if (c == '"' || c == '\\') quoted += '\\';
    if (hidden) quoted += fmt::format("\\u{:04X}", std::uint32_t{c});
    if (!hidden) append_char(quoted, c == invalid_char ? U'\uFFFD' : c);
  }
  return plain ? std::string(text) : '"' + quoted + '"';
}

std::string list_of(const std::vector<std::string>& texts) {
  std::vector<std::string> items;
  items.reserve(texts.size());
  for (const std::string& text : texts) items.push_back(scalar(text, true));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

// The pattern that stands for the most fields, starting with this one; itself if none stands for
// three.
Field find_pattern(const Field& first, const std::map<std::string, const Field*>& left,
                   const auto& key) {
  Field best = first;
  int most = 2;
  for (std::size_t start = 0, end = 0;
       (start = first.name.find_first_of("0123456789", end)) != npos;) {
    end = std::min(first.name.find_first_not_of("0123456789", start), first.name.size());
    const int from =
        parse_whole(std::string_view(first.name).substr(start, end - start)).value_or(2);
    for (int Field::*const number : {&Field::frame, &Field::ball}) {
      if (first.*number != 1 || from > 1) continue;
      Field next = first;
      for (;; ++(next.*number)) {
        const auto found = left.find(
            key(std::string(first.name)
                    .replace(start, end - start, std::to_string(from + next.*number - 1))));
        if (found == left.end()) break;
        next.name = found->second->name;
        if (holds_balls(next.role)) next.optional = found->second->optional;
        if (next != *found->second || next.*number > most_game_balls) break;
      }
      const int count = next.*number - 1;
      if (count <= most) continue;
      most = count;
      best = first;
      best.*number = 0;
      const bool frames = number == &Field::frame;
      best.name.replace(
          start, end - start,
          frames && from == 1 && count == game_frames
              ? "{frame}"
              : fmt::format("{{{} {}-{}}}", frames ? "frame" : "ball", from, from + count - 1));
    }
  }
  return best;
}

std::string fields_text(const std::vector<Field>& fields, std::string_view heading,
                        std::string_view indent, const auto& key,
                        std::vector<std::string> optional = {}) {
  std::map<std::string, const Field*> left;
  for (const Field& field : fields) left.emplace(key(field.name), &field);
  std::string text = fields.empty() ? "" : fmt::format("{}{}:\n", indent, heading);
  for (const Field& field : fields) {
    if (!left.contains(key(field.name))) continue;
    const Field pattern = find_pattern(field, left, key);
    left.erase(key(field.name));
    for (const Field& each : expand(pattern, true)) left.erase(key(each.name));
    text +=
        fmt::format("{}  {}: {}", indent, scalar(pattern.name), role_text(field.role, field.plus));
    for (const auto& [word, number] : {std::pair{"part", pattern.part},
                                       {"game", pattern.game},
                                       {"frame", pattern.frame},
                                       {"ball", pattern.ball}}) {
      if (number > 0) text += fmt::format(", {} {}", word, number);
    }
    text += '\n';
    if (field.optional) optional.push_back(pattern.name);
  }
  return optional.empty() ? text
                          : fmt::format("{}{}optional: {}\n", text, indent, list_of(optional));
}

std::string rows_text(const RowRoles& rows, std::string_view indent) {
  std::string text = rows.empty() ? "" : fmt::format("{}rows:\n", indent);
  for (const auto& [label, role] : rows)
    text += fmt::format("{}  {}: {}{}\n", indent, scalar(label), term_for(role.kind, row_terms),
                        role.plus == Plus::either ? "" : term_for(role.plus, plus_terms));
  return text;
}

std::string doubt_text(std::string_view doubt, std::string_view indent) {
  return doubt.empty()
             ? ""
             : fmt::format("{0}# tenpin cannot tell: {1}\n{0}# Give each field its role.\n", indent,
                           scalar(doubt));
}

std::string table_text(const TableLayout& table) {
  constexpr std::string_view indent = "    ";
  const Extent game = table.game == Extent::none && !table.doubt.empty() ? Extent::row : table.game;
  std::string text =
      fmt::format("{}  - game: {}\n", doubt_text(table.doubt, "  "), term_for(game, extent_terms));
  const auto add = [&](bool needed, std::string_view key, std::string_view value) {
    if (needed) text += fmt::format("{}{}: {}\n", indent, key, value);
  };
  add(!table.sheets.empty(), "sheets", list_of(table.sheets));
  add(table.header_rows != 1, "header rows", std::to_string(table.header_rows));
  add(table.second_row != Role::running_total, "second row",
      term_for(table.second_row, role_terms));
  add(table.player_from != PlayerFrom::nowhere, "player from",
      term_for(table.player_from, player_terms));
  add(!table.names_carry, "blank name", "nobody");
  return text + fields_text(table.columns, "columns", indent, key_of) +
         (game > Extent::line ? rows_text(table.rows, indent) : "");
}

std::string tree_text(const TreeLayout& tree) {
  std::vector<std::string> games = tree.games;
  std::vector<Field> keys(tree.keys.begin(), tree.keys.end());
  if (games.empty()) games.emplace_back();
  for (Field& key : keys) {
    const bool inside = games.size() == 1 && key.name.starts_with(games[0] + '/') &&
                        key.name.find_first_of("./", games[0].size() + 1) != games[0].size() + 1 &&
                        key.name.size() > games[0].size() + 1;
    key.name = inside ? key.name.substr(games[0].size() + 1) : key.name.empty() ? "/" : key.name;
  }
  for (std::string& game : games) {
    if (game.empty()) game += '/';
  }
  return fmt::format(
      "{}games: {}\n{}{}{}", doubt_text(tree.doubt, ""),
      games.size() == 1 ? scalar(games[0]) : list_of(games),
      tree.game == Extent::row ? "" : fmt::format("game: {}\n", term_for(tree.game, extent_terms)),
      fields_text(keys, "keys", "", [](const std::string& name) { return name; },
                  {tree.optional.begin(), tree.optional.end()}),
      rows_text(tree.rows, ""));
}

}  // namespace

std::string role_text(Role role, Plus plus) {
  if (role == Role::handicap && plus != Plus::none) return "handicap for each game";
  return fmt::format("{}{}", term_for(role, role_terms),
                     plus == Plus::none || !is_figure(role) ? "" : term_for(plus, plus_terms));
}

std::string layout_text(const Layout& layout) {
  std::string text = fmt::format(
      "# How tenpin reads a file. Correct it, and pass it to --layout.\n"
      "# The usual roles: player, team, date, week, game number, marks, pins, card, game, total,\n"
      "# total with handicap, handicap, series, running total. Not checked: other, note, ignore.\n"
      "tenpin-layout: {}\n",
      layout_version);
  if (layout.encoding) text += fmt::format("encoding: {}\n", scalar(*layout.encoding));
  if (layout.rules) text += fmt::format("rules: {}\n", name_of(*layout.rules));
  if (const auto& rule = layout.handicap)
    text +=
        fmt::format("handicap: {}%{}{}\n", rule->percent, rule->base, rule->below_zero ? "-" : "");
  if (!layout.bowlers.empty()) text += fmt::format("bowlers: {}\n", list_of(layout.bowlers));
  if (layout.tables.empty()) return text + tree_text(layout.tree);
  text += "tables:\n";
  for (const TableLayout& table : layout.tables) text += table_text(table);
  return text;
}

}  // namespace tenpin
