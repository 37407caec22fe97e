// A table's games that were not bowled.
#include <algorithm>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

// A bowler is absent if the row says so, and the game has no ball but misses.
void Table::mark_absences(const Row& row) {
  const auto knocks_none = [](const Box& box) {
    static constexpr Chars misses("-0 ");
    return misses.make_up(box.cell.text) || says_absent(box.cell.text);
  };
  const auto in_row = [&] {
    for (std::size_t i = 0; i < std::min(row.cells.size(), fields_.size()); ++i) {
      const bool of_game = header_.games.size() > 1 && (is_box_[i] || is_figure(fields_[i]->role));
      if (!of_game && row.cells[i].text.size() > 2 && !is_digit(row.cells[i].text.back()) &&
          says_absent(row.cells[i].text))
        return true;
    }
    return says_absent(roster_.last_name());
  };
  const auto credited = [](const Figure& figure) {
    return is_figure(figure.field->role) && marks_absence(figure.cell.text);
  };
  // A gutter game has a score of 0.
  const auto struck_out = [](const Figure& figure) {
    return figure.cell.text == "-" &&
           (figure.field->role == Role::total || figure.field->role == Role::running);
  };
  for (Play& play : entry_->plays()) {
    const bool bowled = play.kind == Play::Kind::bowled;
    // A good game may have no boxes.
    if (bowled && (play.boxes.empty() || !std::ranges::all_of(play.boxes, knocks_none))) continue;
    const bool in_boxes =
        std::ranges::any_of(play.boxes, [](const Box& box) { return says_absent(box.cell.text); });
    if (in_boxes || std::ranges::any_of(play.figures, credited) || in_row()) {
      play.kind = Play::Kind::absent;
    } else if ((!play.draft.game || std::ranges::any_of(play.figures, struck_out)) &&
               std::ranges::all_of(play.boxes, [](const Box& box) {
                 return box.cell.text.empty() || box.cell.text == "-";
               })) {
      play.kind = Play::Kind::no_balls;
    }
  }
}

}  // namespace tenpin
