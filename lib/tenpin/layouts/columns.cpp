#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/columns.hpp>

namespace tenpin {
namespace {

// The layout's field for each heading. Blank headings go on past the end, as far as any could
// matter.
std::vector<const Field*> match(const TableLayout& layout, const std::vector<Heading>& headings) {
  std::map<std::string, const Field*> by_key;
  for (const Field& field : layout.columns) by_key.emplace(key_of(field.name), &field);
  std::vector<const Field*> fields;
  for (const Heading& heading : headings) {
    auto found = by_key.find(key_of(heading.name));
    if (found == by_key.end() && fields.empty()) found = by_key.find("*");
    fields.push_back(found == by_key.end() ? nullptr : found->second);
  }
  return fields;
}

std::vector<Heading> all_headings(const TableLayout& layout, const Row* header, const Row* upper) {
  constexpr std::size_t unheaded = 64;
  if (header != nullptr)
    return headings_of(
        *header, upper,
        std::max(used_width(*header), upper == nullptr ? 0 : used_width(*upper)) + unheaded);
  std::vector<Heading> letters(layout.columns.size() + unheaded);
  for (int number = 0; Heading & heading : letters) heading.name = column_letters(++number);
  return letters;
}

}  // namespace

std::size_t count_matches(const TableLayout& layout, const Row& header, const Row* upper) {
  const std::vector<const Field*> fields = match(layout, all_headings(layout, &header, upper));
  return static_cast<std::size_t>(std::ranges::count_if(
      fields, [](const Field* field) { return field != nullptr && field->name != "*"; }));
}

Columns::Columns(const TableLayout& layout, const Row* header, const Row* upper) {
  const std::vector<Heading> headings = all_headings(layout, header, upper);
  fields = match(layout, headings);
  std::vector<const Field*> missing;
  const std::set<const Field*> found(fields.begin(), fields.end());
  for (const Field& field : layout.columns) {
    if (!found.contains(&field) && !(field.optional && field.role <= Role::label))
      missing.push_back(&field);
  }
  whole = std::ranges::none_of(missing, holds_balls, &Field::role);
  const auto report = [&](std::size_t index, std::string message) {
    findings.push_back((*header)[index].locate(misfit(Code::layout_mismatch, std::move(message))));
  };
  auto gone = missing.begin();
  for (std::size_t index = 0; header != nullptr && index < fields.size(); ++index) {
    if (fields[index] != nullptr || headings[index].own.empty()) continue;
    const std::string added =
        fmt::format("the layout has no column {}", quote(headings[index].name));
    report(index, gone == missing.end() ? added
                                        : fmt::format("{}, and its column {} is missing", added,
                                                      quote((*gone++)->name)));
  }
  for (; header != nullptr && gone != missing.end(); ++gone)
    report(0, fmt::format("the column {} is missing", quote((*gone)->name)));
  static const Field added{.role = Role::ignore};
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (fields[index] == nullptr && !headings[index].own.empty()) fields[index] = &added;
  }
  while (!fields.empty() && fields.back() == nullptr) fields.pop_back();
}

std::vector<Column> Columns::of_part(int part) const {
  std::vector<Column> columns;
  // A part's own come first, so that its own bowler is the one that counts.
  for (const int wanted : {part, 0}) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
      if (fields[index] != nullptr && fields[index]->part == wanted)
        columns.push_back({index, fields[index]});
    }
    if (part == 0) break;
  }
  return columns;
}

Box box_for(const Field& field, Shape shape) {
  const bool fill = field.role == Role::fill;
  const bool standing = field.role == Role::standing;
  return {{},
          fill ? game_frames : field.frame,
          field.role == Role::pins || standing,
          fill || field.ball > 2 || shape == Shape::rolls,
          standing};
}

std::vector<GameColumns> games_in(std::span<const Column> part, Extent extent,
                                  std::vector<Column>& figures) {
  std::map<int, GameColumns> by_number;
  for (const Column& column : part) {
    const Field& field = *column.field;
    if (!holds_balls(field.role)) continue;
    GameColumns& game = by_number[field.game];
    game.boxes.push_back(column);
    game.number = field.game > 0 ? std::to_string(field.game) : "";
    if (field.role >= Role::marks && field.role != Role::fill)
      game.shape = field.frame > 0 || field.role != Role::pins || extent == Extent::frame_rows
                       ? Shape::frames
                       : Shape::rolls;
  }
  if (by_number.empty()) by_number[0];
  for (const Column& column : part) {
    const Role role = column.field->role;
    const auto owner =
        by_number.size() == 1 ? by_number.begin() : by_number.find(column.field->game);
    const bool of_row = owner == by_number.end() || role == Role::average || role == Role::series;
    if (is_figure(role)) (of_row ? figures : owner->second.figures).push_back(column);
    if ((role == Role::leave || role == Role::split) && owner != by_number.end())
      owner->second.leaves.push_back(column);
  }
  std::vector<GameColumns> games;
  for (auto& [number, game] : by_number) {
    std::ranges::stable_sort(game.boxes, {}, [](const Column& box) {
      return std::tuple(box.field->role == Role::fill, box.field->frame, box.field->ball);
    });
    for (const Column& box : game.boxes)
      game.blank_boxes.push_back(box_for(*box.field, game.shape));
    games.push_back(std::move(game));
  }
  return games;
}

}  // namespace tenpin
