// Whether a layout's roles make up games.
#include <algorithm>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// A game must have all of its frames, and nothing else for its balls.
Refusal why_no_game(const std::vector<const Field*>& boxes, bool by_rows) {
  std::set<int> frames;
  std::set<std::pair<int, int>> places;
  for (const Field* box : boxes) {
    if (box->role == Role::fill) continue;
    if (!places.emplace(box->frame, box->ball).second)
      return quote(box->name) +
             " holds the same balls as another column; number its frame, ball or game";
    if (box->role <= Role::card && (boxes.size() > 1 || by_rows))
      return quote(box->name) + " holds a whole game, and so must be that game's only column";
    frames.insert(box->frame);
  }
  const auto has = [&](Role role) { return std::ranges::count(boxes, role, &Field::role) > 0; };
  const bool framed = frames.size() == game_frames && !frames.contains(0);
  if (frames == std::set{0} ? by_rows || !(has(Role::fill) || has(Role::marks))
                            : framed && !by_rows)
    return std::nullopt;
  return "a game's columns must cover frames 1 to 10, as 'F{frame}: marks' does, or with a row "
         "a frame none";
}

}  // namespace

Refusal why_unreadable(const TableLayout& table) {
  if (table.game <= Extent::line) return std::nullopt;
  const bool by_rows = table.game >= Extent::frame_rows;
  const auto has = [&](Role role) {
    return std::ranges::count(table.columns, role, &Field::role) > 0;
  };
  std::map<std::pair<int, int>, std::vector<const Field*>> games;
  for (const Field& field : table.columns) {
    if (holds_balls(field.role)) games[{field.part, field.game}].push_back(&field);
    const bool of_ball = field.role == Role::leave || field.role == Role::split;
    const bool of_frame = field.role == Role::standing ? !has(Role::frame_number)
                                                       : !by_rows && (is_of_frame(field.role) ||
                                                                      (of_ball && field.ball == 0));
    if (of_frame && field.frame == 0)
      return quote(field.name) + " needs a frame: put {frame} in its heading";
  }
  if (games.empty() && (!has(Role::total) || table.game != Extent::row))
    return "no column has the role marks, pins, pins standing, card or game";
  if (table.game == Extent::frame_rows && !has(Role::frame_number))
    return "with a row a frame, one column needs the role frame number";
  for (const auto& [which, boxes] : games) {
    if (Refusal reason = why_no_game(boxes, by_rows)) return reason;
  }
  if (table.game == Extent::column && table.header_rows != 1)
    return "a game in a column has one column of headings";
  return std::nullopt;
}

Refusal why_unreadable(const TreeLayout& tree) {
  for (const Field& key : tree.keys) {
    // A list or a key that varies is followed only towards games, or inside one.
    const std::size_t varies = std::max(key.name.rfind("/*") + 1, key.name.rfind("/{") + 1);
    const auto leads_to = [&](const std::string& game) {
      return game.starts_with(key.name.substr(0, key.name.find('/', varies))) ||
             (key.name + '/').starts_with(game + '/');
    };
    if (key.role > Role::label && varies > 0 && std::ranges::none_of(tree.games, leads_to))
      return quote(key.name) + " is neither inside a game nor around any";
    if (key.game + key.part > 0)
      return quote(key.name) +
             " has a game or a part, as only a column can; list each game's path under games";
  }
  return std::nullopt;
}

}  // namespace tenpin
