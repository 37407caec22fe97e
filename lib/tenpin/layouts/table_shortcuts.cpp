// A game needs no boxes if it is good, or its faults are only counted.
#include <algorithm>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/bare_card.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// A game with no pins may be an absence.
bool has_pins(const Game& game) {
  return std::ranges::any_of(game.balls(), [](Pins pins) { return pins > 0; });
}

// Of the cell after the last frame, which is mostly a total.
bool may_have_slipped(std::string_view text, const Field& field) {
  return !is_figure(field.role) || clearing_marks.any_in(text);
}

}  // namespace

bool Table::is_score_sheet(const GameColumns& columns) {
  const bool by_ball = columns.boxes.size() == max_balls;
  for (int i = 0; const BoxColumn& box : columns.boxes) {
    const int frame = std::min(i++ / (by_ball ? 2 : 1) + 1, game_frames);
    if (box.frame != frame || box.one_ball != by_ball || (box.spare && i < max_balls)) return false;
  }
  return by_ball || columns.boxes.size() == game_frames;
}

bool Table::take_good_game(const Row& row, const GameColumns& columns, Draft& draft) const {
  Plain plain(draft, desk_.rules());
  const auto text = [cells = row.cells.data(), boxes = columns.boxes.data()](std::size_t box) {
    return cells[boxes[box].column].text;
  };
  return (columns.boxes.size() == max_balls ? plain.take_boxes(text) : plain.take_frames(text)) &&
         has_pins(plain.game());
}

bool Table::count_faults(const Row& row, const GameColumns& columns, Draft& draft) {
  if (columns.boxes.size() == max_balls) return false;
  std::array<std::string_view, game_frames> frames;
  for (std::size_t i = 0; i < frames.size(); ++i)
    frames[i] = row.cells[columns.boxes[i].column].text;
  // In a short row, a fault may show a slip, which needs its cell.
  if (row.cells.size() < std::max(fields_.size(), last_width_) || desk_.sink.worded() ||
      std::ranges::none_of(frames, [](auto frame) { return clearing_marks.any_in(frame); }) ||
      !read_bare_frames(frames, Boxes::fixed, games_.context(), draft))
    return false;
  std::erase_if(draft.diagnostics, is_spelling);
  return true;
}

bool Table::take_shortcut(const Row& row, const GameColumns& columns, Play& play) {
  return score_sheet_ && row.cells.size() > last_box_ &&
         (take_good_game(row, columns, play.draft) || count_faults(row, columns, play.draft));
}

bool Table::is_regular() const {
  const auto may_be_ball = [&](std::size_t column) {
    const Role role = fields_[column]->role;
    return role == Role::unknown || (role >= Role::frame && role <= Role::roll);
  };
  return header_.games.size() == 1 && (score_sheet_ || header_.games[0].shape == Shape::card) &&
         std::ranges::count_if(loose_, may_be_ball) < game_frames - 2;
}

// Whether a legal row of numbers is something else, such as averages or running totals.
bool Table::may_be_other(const Row& row) {
  const auto is_label = [&](std::size_t column) { return may_be_label(row.cells[column].text); };
  return row.cells[0].text.starts_with('<') || row.cells[0].text.starts_with('>') || !any_game_ ||
         desk_.in_conflict || repeats_running_totals(row) ||
         (std::ranges::any_of(loose_, is_label) && find_label(row, true).first != RowLabel::none);
}

// Most rows are one game beneath another, with a cell for each heading.
bool Table::read_usual(const Row& row) {
  if (row.bad_quote || row.cells.size() != is_box_.size()) return false;
  const GameColumns& columns = header_.games[0];
  entry_->start(row.line, row.sheet);
  Play& play = entry_->add();
  Draft& draft = play.draft;
  if (columns.shape == Shape::card) {
    // A name may say that the bowler is absent.
    if (!games_.accept(row.cells[last_box_].text, false, draft) ||
        !draft.annotations.name.empty() || !has_pins(*draft.game))
      return false;
  } else {
    const bool is_game =
        take_good_game(row, columns, draft)
            ? draft.habits != Habits() || !may_be_other(row)
            : has_marks(row) && !is_header(row) && count_faults(row, columns, draft);
    const std::size_t next = last_box_ + 1;
    if (!is_game ||
        (next < row.cells.size() && may_have_slipped(row.cells[next].text, *fields_[next]) &&
         find_slip(row, play)))
      return false;
  }
  for (const std::size_t column : loose_) {
    const std::string_view text = row.cells[column].text;
    if (is_game_sized(text) && !find_game(text, desk_.rules()).empty()) return false;
  }
  add_figures(row, columns.figures, play.figures);
  add_figures(row, header_.figures, entry_->figures);
  any_game_ |= draft.game.has_value();
  label_games(row);
  close_row(row);
  return true;
}

}  // namespace tenpin
