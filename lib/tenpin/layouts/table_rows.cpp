// Which kind of row each is: games, their running totals, sums, or none of those.
#include <algorithm>
#include <tenpin/layouts/header.hpp>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

Table::Census Table::take_census(const Row& row) const {
  Census census;
  for (const GameColumns& game : games_) {
    for (const Column& box : game.boxes) {
      const std::string_view text = row[box.index].text;
      if (is_blank(text)) continue;
      ++census.filled;
      if (text.size() <= (is_digit(text[0]) ? 3 : 2) &&
          (clearing_marks(text.back()) || (is_digit(text[0]) && text.back() == '-'))) {
        // No row of sums, notes or running totals has two.
        if (++census.marks > 1) return census;
      } else if (is_game_sized(text) && games_[0].shape != Shape::card &&
                 !find_game(text, desk_.rules()).empty()) {
        census.marks += 2;
      } else if (is_digits(text) || (!is_game_sized(text) && read_number(text))) {
        census.counts += text.size() == 1 || (text.size() == 2 && text[0] == '1' &&
                                              text[1] - '0' <= desk_.rules().rack() - 10)
                             ? 1
                             : 0;
        // Nor has it more than a number a frame.
        if (++census.numbers > game_frames * std::ssize(games_)) return census;
      } else if (count_name_letters(text, desk_.rules()) > 1
                     ? !find_mangled(text) && find_game(text, desk_.rules()).empty()
                     : text.size() > 2 && text.find_first_not_of("-=_") == npos &&
                           !is_game_sized(text) && !desk_.rules().third_ball) {
        ++census.words;
      }
    }
  }
  return census;
}

// A label stands in the place of a name or a number, or first in a row that has no name.
std::optional<RowLabel> Table::label_of(const Row& row) const {
  if (layout_.rows.empty()) return std::nullopt;
  const std::string_view name = roster.own_name(row);
  for (const Column& column : own_) {
    const std::string_view text = row[column.index].text;
    const Role role = column.field->role;
    const bool is_name = !name.empty() && text.data() == name.data();
    const bool may_label = is_name || role == Role::game_number || role == Role::frame_number ||
                           holds_balls(role) ||
                           (name.empty() && role > Role::note && !is_figure(role));
    auto label =
        may_label || has_leave_rows_ ? find_label(text, layout_.rows, names_) : std::nullopt;
    if (label && !may_label && label->role.kind != RowRole::Kind::leave) continue;
    if (!label || label->role.kind == RowRole::Kind::absent) continue;
    if (label->role.kind == RowRole::Kind::ignore && holds_balls(role) && !name.empty()) continue;
    if (label->owner.empty() && !is_name) label->owner = name;
    return label;
  }
  return std::nullopt;
}

bool Table::is_absence(std::string_view text) const {
  const auto label = find_label(text, layout_.rows, names_);
  return label && label->role.kind == RowRole::Kind::absent;
}

bool Table::has_figures(const Row& row) const {
  return std::ranges::any_of(own_, [&](const Column& column) {
    const Role role = column.field->role;
    return (role == Role::total || role == Role::series || role == Role::running_total) &&
           std::ranges::any_of(row[column.index].text, is_digit);
  });
}

// Numbers, one a frame, in a row that names no other bowler.
bool Table::is_second_row(const Row& row, const Census& census,
                          const std::optional<RowLabel>& label) const {
  const std::string_view name = label ? "" : roster.own_name(row);
  const std::string_view other = waiting_ ? roster.own_name(*waiting_) : "";
  return census.marks == 0 && census.numbers > 0 && census.filled <= census.numbers + 2 &&
         2 * census.numbers > census.filled && census.filled <= game_frames * std::ssize(games_) &&
         (!label || (label->role.kind == RowRole::Kind::sum && census.numbers > 1)) &&
         (name.empty() || other.empty() || name == other);
}

// With no label, it has lists of pins and no total, and names no other bowler.
bool Table::is_leave_row(const Row& row, const std::optional<RowLabel>& label) const {
  if (label || layout_.second_row != Role::leave)
    return label && label->role.kind == RowRole::Kind::leave;
  const auto holds_leave = [&](const Column& box) {
    const std::string_view text = row[box.index].text;
    return text.empty() || is_digit(text.back()) || find_mangled(text);
  };
  const std::string_view name = roster.own_name(row);
  return !has_marks(row) && !has_figures(row) &&
         (name.empty() || name == roster.own_name(*waiting_)) &&
         std::ranges::all_of(games_, [&](const GameColumns& game) {
           return std::ranges::all_of(game.boxes, holds_leave);
         });
}

void Table::give_waiting() {
  if (!waiting_) return;
  give_games(*waiting_, second_.get());
  waiting_ = nullptr;
  second_ = nullptr;
  leave_row_ = nullptr;
}

void Table::give_sums(const Row& row, const RowLabel& label) {
  parts_.finish();
  entry_.start(row.line, row.sheet);
  entry_.part = part_;
  entry_.sum = label.role;
  entry_.labels = {.name = label.owner, .team = roster.cell(row, Role::team).text};
  static const Field under_frames{.role = Role::total};
  for (const GameColumns& game : games_) {
    Play& play = entry_.add();
    add_figures(row, game.figures, play.figures);
    // A sum may stand alone under the frames.
    const auto filled = [&](const Column& box) {
      return read_number(row[box.index].text).has_value();
    };
    if (std::ranges::count_if(game.boxes, filled) == 1 &&
        (game.shape == Shape::card || play.figures.empty()))
      play.figures.push_back({&under_frames, row[std::ranges::find_if(game.boxes, filled)->index]});
  }
  add_figures(row, figures_, entry_.figures);
  desk_.sink.take(entry_);
}

bool Table::read(const Row& row) {
  const Census census = take_census(row);
  const bool cards = games_[0].shape == Shape::card;
  const bool bowled = census.marks > (census.filled < game_frames ? 1 : 0) ||
                      (cards && census.filled > census.numbers + census.words);
  auto label = bowled ? std::nullopt : label_of(row);
  // Pin counts are no sums, whatever their bowler is called.
  if (label && label->role.kind > RowRole::Kind::leave && census.counts >= game_frames)
    label.reset();
  if (waiting_ && !leave_row_ && is_leave_row(row, label)) {
    leave_row_ = row.keep();
    return true;
  }
  if (label && label->role.kind == RowRole::Kind::leave) label->role.kind = RowRole::Kind::ignore;
  const bool paired = layout_.game >= Extent::two_rows && layout_.game <= Extent::column &&
                      !cards && layout_.second_row != Role::leave;
  const bool totals_first = layout_.game == Extent::totals_first;
  // A ball that leaves no pins leaves its cell blank.
  const bool balls =
      census.filled > census.words ||
      (!games_[0].boxes.empty() && games_[0].boxes[0].field->role == Role::standing &&
       (parse_whole(roster.cell(row, Role::frame_number).text) ||
        parse_whole(roster.cell(row, Role::ball_number).text)));
  if (waiting_ && !second_ && paired &&
      (totals_first ? balls && !label : is_second_row(row, census, label))) {
    second_ = row.keep();
    if (totals_first) waiting_.swap(second_);
    if (!has_leave_rows_) give_waiting();
    return true;
  }
  give_waiting();
  if ((paired || has_leave_rows_) &&
      (totals_first ? is_second_row(row, census, label) : balls && !label)) {
    waiting_ = row.keep();
    return true;
  }
  if (label && label->role.kind == RowRole::Kind::player) return false;
  if (!balls || label) {
    // Whatever else the row is, it must hide no game.
    if (find_fault(row, nullptr) && (!label || find_unread(row))) {
      give_games(row, nullptr);
      return true;
    }
    const bool unnamed =
        roster.own_name(row).empty() && roster.cell(row, Role::game_number).text.empty();
    const bool absent = std::ranges::any_of(
        own_, [&](const Column& column) { return is_absence(row[column.index].text); });
    if (label && label->role.kind == RowRole::Kind::ignore) {
      desk_.sink.take({row.line, row.sheet, "a row of other figures"});
      return true;
    }
    if (label || (has_figures(row) && unnamed && roster.has_players() && usual_width_ > 0 &&
                  !absent && layout_.names_carry)) {
      give_sums(row, label.value_or(RowLabel{{RowRole::Kind::sum}}));
      return true;
    }
    // Under a heading for cards, words beside a name are a faulty card.
    const bool faulty =
        cards ? census.words > 0 && (used_width(row) > first_used(row) + 1 || own_.size() == 1)
              : census.words > 2;
    if (!has_figures(row) && !absent && !faulty) {
      // More than a name, and no game: a layout says whether that may be.
      if (roster.own_name(row).empty() || used_width(row) == first_used(row) + 1 ||
          games_[0].boxes.empty())
        return false;
      const Field* game = games_[0].boxes[0].field;
      desk_.blank.insert(game);
      if (!desk_.options.layout || game->optional) return false;
    }
  }
  layout_.game >= Extent::frame_rows ? give_part(row) : give_games(row, nullptr);
  return true;
}

void Table::finish() {
  give_waiting();
  parts_.finish();
}

}  // namespace tenpin
