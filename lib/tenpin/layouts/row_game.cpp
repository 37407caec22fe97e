#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/row_game.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

bool is_empty(const Box& box) { return is_blank(box.cell.text); }

// Columns for fill balls may hold bonus points, or leave the tenth's second box blank.
void tidy_fills(std::span<const Column> columns, std::vector<Box>& boxes, const Rules& rules) {
  std::size_t first = boxes.size();
  while (first > 0 && columns[first - 1].field->role == Role::fill)
    boxes[--first].one_ball = boxes[0].one_ball;
  const auto is_points = [&](const Box& box) {
    return parse_whole(box.cell.text) > rules.rack() &&
           !is_tenth(fmt::format("X{}", box.cell.text), rules);
  };
  const bool gap = first >= 2 && boxes.size() == first + 2 &&
                   boxes[first - 2].frame == game_frames && is_empty(boxes[first - 1]) &&
                   (parse_whole(boxes[first - 2].cell.text) == rules.strike_pins ||
                    to_lower(boxes[first - 2].cell.text) == "x");
  const auto fills = boxes.begin() + static_cast<std::ptrdiff_t>(first);
  boxes.erase(std::remove_if(fills, boxes.end(), is_points), boxes.end());
  if (gap) boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(first) - 1);
}

// A cell that is merged over a frame's boxes holds the whole frame.
bool are_merged(std::span<const Box> boxes) {
  const auto apart = [](const Box& box, const Box& next) {
    return box.frame == next.frame && !is_empty(next);
  };
  return std::ranges::adjacent_find(boxes, apart) == boxes.end() &&
         std::ranges::any_of(boxes, [](const Box& box) {
           const std::string_view marks = trim(box.cell.text.substr(0, box.cell.text.find(" (")));
           return !is_empty(box) && !is_ball(marks) && !is_digits(marks);
         });
}

}  // namespace

Play& add_game(const Row& row, const GameColumns& game, const Rules& rules, Entry& entry) {
  Play& play = entry.add(game.boxes.size());
  play.number = game.number;
  const std::span<const Cell> cells = row.cells;
  const Box* blank = game.blank_boxes.data();
  for (Box* box = play.boxes.data(); const Column& column : game.boxes) {
    *box = *blank++;
    if (column.index < cells.size()) [[likely]] {
      box++->cell = cells[column.index];
    } else {
      box++->cell = row[column.index];
    }
  }
  if (!game.boxes.empty() && game.boxes.back().field->role == Role::fill)
    tidy_fills(game.boxes, play.boxes, rules);
  if (game.shape == Shape::rolls) std::erase_if(play.boxes, is_empty);
  return play;
}

void read_row_game(const Row& row, const GameColumns& game, Play& play, GameReader& reader,
                   const Desk& desk) {
  const Field* last = game.boxes.empty() ? nullptr : game.boxes.back().field;
  if (game.shape == Shape::frames && play.boxes[0].one_ball && are_merged(play.boxes)) {
    for (Box& box : play.boxes) box.one_ball = false;
  }
  const bool filled = !std::ranges::all_of(play.boxes, is_empty);
  const bool total =
      filled && last->role == Role::game &&
      find_game(play.boxes[0].cell.text, desk.rules()).empty() &&
      (play.boxes[0].cell.text.size() == 1 || !clearing_marks.any_in(play.boxes[0].cell.text));
  if (total) play.figures.push_back({last, play.boxes[0].cell});
  add_figures(row, game.figures, play.figures);
  if (filled && !total) return read_boxes(play, game.shape, reader, desk);
  play.kind = Play::Kind::no_balls;
}

void add_row_leaves(const Row& row, const Row* beneath, const GameColumns& game,
                    const Context& context, std::vector<LeaveNote>& leaves) {
  static const Field of_row{std::string(leave_row_name), Role::leave};
  const auto add = [&](const Field& field, const Cell& cell, int frame, int ball) {
    if (cell.text.empty()) return;
    if (frame == 0 && ball > 0 && game.shape == Shape::rolls) {
      // Such columns may leave a blank or a 0 after a strike.
      ball = static_cast<int>(std::ranges::count_if(game.boxes, [&](const Column& box) {
        return box.field->ball <= ball && !is_blank(row[box.index].text);
      }));
      const int boxes = context.rules.boxes(1);
      if (context.counts == Notation::padded) frame = std::min((ball - 1) / boxes + 1, game_frames);
      if (frame > 0) ball -= (frame - 1) * boxes;
    }
    leaves.push_back({&field, cell, cell.text, frame, ball});
  };
  for (const auto& [index, field] : game.leaves) add(*field, row[index], field->frame, field->ball);
  for (const auto& [index, field] : beneath != nullptr ? game.boxes : std::span<const Column>()) {
    const int frame = field->role == Role::fill ? game_frames : field->frame;
    add(of_row, (*beneath)[index], frame, frame == 0 ? field->ball : 0);
  }
}

void mark_absence(const Row& row, const Share& share, Play& play) {
  const std::vector<GameColumns>& games = share.games;
  const auto is_absence = [&](std::string_view text) {
    return says_absent(text, share.layout.rows);
  };
  static constexpr Chars misses("-0 ,");
  const auto knocks_none = [&](const Box& box) {
    return misses.make_up(box.cell.text) || is_empty(box) || is_absence(box.cell.text);
  };
  const bool bowled = play.kind == Play::Kind::bowled;
  if (bowled && !std::ranges::all_of(play.boxes, knocks_none)) return;
  const auto is_as_first = [&](const GameColumns& game) {
    return game.boxes.empty() || row[game.boxes[0].index].text == row[games[0].boxes[0].index].text;
  };
  const auto says_so = [&](const Column& column) {
    const std::string_view text = row[column.index].text;
    const Field& field = *column.field;
    // Scores that differ are a substitute's, and no blind's.
    if (says_away(field.role, text))
      return field.role == Role::absent || std::ranges::all_of(games, is_as_first);
    const bool of_other =
        games.size() > 1 && field.game > 0 && std::to_string(field.game) != play.number;
    const bool score = field.role == Role::game || field.role == Role::total;
    const bool may_say =
        field.role != Role::ignore && (text.size() > 1 || holds_balls(field.role) || score);
    return !of_other && may_say &&
           (is_absence(text) ||
            (score && (field.game > 0 || games.size() == 1) && marks_absence(text)));
  };
  const auto is_dash = [](const Cell& cell) { return cell.text.empty() || cell.text == "-"; };
  if (std::ranges::any_of(share.own, says_so) || is_absence(share.roster.labels().name)) {
    play.kind = Play::Kind::absent;
  } else if (bowled && std::ranges::all_of(play.boxes, is_dash, &Box::cell) &&
             // A gutter game has a score of 0.
             (!play.draft.game || std::ranges::any_of(play.figures, [&](const Figure& figure) {
               return figure.field->role != Role::handicap && is_dash(figure.cell);
             }))) {
    play.kind = Play::Kind::no_balls;
  }
}

}  // namespace tenpin
