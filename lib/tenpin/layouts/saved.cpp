#include <algorithm>
#include <tenpin/layouts/header.hpp>
#include <tenpin/layouts/saved.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// The line tells any two rows apart, and the occasion keeps each series as it was.
constexpr auto saved_roles = std::to_array<std::pair<std::string_view, Role>>({
    {"file", Role::label},
    {"line", Role::label},
    {"name", Role::player},
    {"card", Role::card},
    {"total", Role::total},
    {"date", Role::date},
    {"team", Role::team},
    {"game", Role::game_number},
    {"week", Role::week},
    {"event", Role::event},
    {"id", Role::player_id},
    {"sheet", Role::label},
    {"occasion", Role::event},
    {"rules", Role::label},
    {"written", Role::label},
    {"recorded", Role::label},
    {"repeat", Role::label},
    {"finding", Role::label},
});

// Such as `wrong-sum: the sum is recorded as ...`.
std::optional<Finding> stated_in(const Cell& cell) {
  const std::string text = cell.unquoted();
  const std::size_t colon = text.find(": ");
  const auto code = std::ranges::find(codes(), text.substr(0, colon), &CodeInfo::name);
  if (colon == npos || code == codes().end()) return std::nullopt;
  return cell.locate({.code = code->code,
                      .message = text.substr(colon + 2),
                      .help = "this was found in the file that the games were saved from; once it "
                              "is settled, clear this cell"});
}

}  // namespace

Written as_written(const Play& play, bool handicapped) {
  Written written;
  const bool counts = std::ranges::all_of(play.boxes, [](const Box& box) {
    return box.one_ball && (box.cell.text.empty() || parse_whole(box.cell.text));
  });
  for (int frame = 0; const Box& box : play.boxes) {
    const bool goes_on = std::exchange(frame, box.frame) == box.frame && frame > 0 && !counts;
    if (box.cell.text.empty() && (counts || goes_on)) continue;
    if (&box != play.boxes.data() && !goes_on) written.balls += counts || frame == 0 ? ' ' : ',';
    written.balls += box.cell.unquoted();
  }
  const Figure* score = find_score(play.figures);
  if (score != nullptr && (score->field->plus == Plus::none || !handicapped))
    written.total = parse_whole(score->cell.text);
  return written;
}

std::optional<SavedTable> SavedTable::under(const Row& header) {
  if (header[3].text != "card" || header.cells.size() < saved_roles.size()) return std::nullopt;
  SavedTable table;
  std::size_t known = 0;
  for (const Heading& heading : headings_of(header, nullptr, used_width(header))) {
    const auto* role =
        std::ranges::find(saved_roles, heading.name, &std::pair<std::string_view, Role>::first);
    known += role == saved_roles.end() ? 0 : 1;
    table.layout_.columns.push_back({heading.name, role != saved_roles.end() ? role->second
                                                   : heading.name == "max"   ? Role::label
                                                                             : Role::other});
  }
  return known == saved_roles.size() ? std::optional(table) : std::nullopt;
}

std::size_t SavedTable::column(std::string_view heading) const {
  return static_cast<std::size_t>(std::ranges::find(layout_.columns, heading, &Field::name) -
                                  layout_.columns.begin());
}

void SavedTable::read(const Row& row, Desk& desk,
                      const std::function<void(const Row&)>& read_game) const {
  Row restored;
  restored.line = row.line;
  restored.text = row.text;
  restored.sheet = row.sheet;
  for (std::size_t i = 0; i < std::max(row.cells.size(), layout_.columns.size()); ++i)
    restored.cells.push_back(row[i]);
  const auto cell = [&](std::string_view heading) -> Cell& {
    return restored.cells[column(heading)];
  };
  // The cell takes the place of a result, and keeps its own place in the file.
  const auto replace = [&](std::string_view result, std::string_view heading) {
    if (!cell(heading).text.empty()) cell(result) = std::exchange(cell(heading), {"", &row});
  };
  const auto game_in = [&](std::string_view heading) {
    return tenpin::read_game(cell(heading).text, {.partial = true, .rules = desk.rules()}).game;
  };

  std::optional<Finding> stated = stated_in(cell("finding"));
  const bool unscored = cell("card").text == no_score;
  if (stated && unscored) {
    const std::string name = cell("name").unquoted();
    Entry entry;
    entry.start(row.line, row.sheet);
    entry.labels = {name, cell("id").text, cell("team").text, cell("date").text, cell("week").text};
    entry.add().spoil(std::move(*stated));
    return desk.sink.take(entry);
  }
  if (stated) cell("finding").text = {};
  // Where only one of the two has been changed since, the other is reported as a second game.
  if (unscored || (!cell("written").text.empty() && game_in("written") == game_in("card")))
    replace("card", "written");
  replace("total", "recorded");
  if (cell("repeat").text == "yes") {
    desk.sink.take({row.line, row.sheet, "a game that was given before"});
  } else if (!stated || !cell("card").text.empty() || !cell("total").text.empty()) {
    read_game(restored);
  }
  desk.resaved = true;
  if (stated) desk.sink.report(std::move(*stated));
}

}  // namespace tenpin
