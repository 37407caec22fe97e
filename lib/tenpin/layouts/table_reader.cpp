#include <algorithm>
#include <tenpin/layouts/table_reader.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using RowKind = RowRole::Kind;

Census take_census(const Row& row, const Share& share) {
  const Rules& rules = share.rules;
  Census census;
  int last = 0;
  for (const GameColumns& game : share.games) {
    for (const Column& box : game.boxes) {
      const std::string_view text = row[box.index].text;
      if (is_blank(text)) continue;
      ++census.filled;
      if ((text.size() <= (is_digit(text[0]) ? 3 : 2) &&
           (clearing_marks(text.back()) || (is_digit(text[0]) && text.back() == '-'))) ||
          (text.size() == 3 && text[0] == 'X' && mark_chars.make_up(text))) {
        // No row of sums, notes or running totals has two.
        if (++census.marks > 1) return census;
      } else if (game.shape != Shape::card && !find_game(text, rules).empty()) {
        census.marks += 2;
      } else if (is_digits(text) || (!is_game_sized(text) && read_number(text))) {
        const int number = parse_whole(text).value_or(max_score);
        census.counts += text.size() <= 2 && number <= rules.rack() ? 1 : 0;
        census.falls += number < std::exchange(last, number) ? 1 : 0;
        // Nor has it more than a number a frame.
        if (++census.numbers > game_frames * std::ssize(share.games)) return census;
      } else if (count_name_letters(text, rules) > 1
                     ? !find_mangled(text) && find_game(text, rules).empty()
                     : text.size() > 2 && text.find_first_not_of("-=_") == npos &&
                           !is_game_sized(text) && !rules.third_ball) {
        ++census.words;
      }
    }
  }
  return census;
}

// Whether a total or a sum has any of these digits.
bool has_figures(const Row& row, const Share& share, std::string_view digits = "0123456789") {
  return std::ranges::any_of(share.own, [&](const Column& column) {
    const Role role = column.field->role;
    return (role == Role::total || role == Role::series || role == Role::running_total) &&
           row[column.index].text.find_first_of(digits) != npos;
  });
}

}  // namespace

Census TableReader::look_at(const Row& row) const {
  Census seen = take_census(row, share_);
  const GameColumns& game = share_.games[0];
  const bool bowled = seen.marks > (seen.filled < game_frames - 2 ? 1 : 0) ||
                      (game.shape == Shape::card && seen.filled > seen.numbers + seen.words);
  if (!bowled) seen.label = share_.label_of(row);
  // Pin counts are no sums, whatever their bowler is called.
  if (!seen.is_other() && seen.counts >= game_frames) seen.label.reset();
  // A ball that leaves no pins leaves its cell blank.
  seen.balls = seen.filled > seen.words ||
               (!game.boxes.empty() && game.boxes[0].field->role == Role::standing &&
                (parse_whole(share_.roster.cell(row, Role::frame_number).text) ||
                 parse_whole(share_.roster.cell(row, Role::ball_number).text)));
  return seen;
}

// Numbers, one a frame, in a row that names no other bowler or game.
bool TableReader::is_second_row(const Row& row, const Census& seen) const {
  const std::string_view name = seen.label ? "" : share_.roster.own_name(row);
  const std::string_view other = waiting_ ? share_.roster.own_name(*waiting_) : "";
  const auto number_in = [&](const Row& any) {
    return parse_whole(share_.roster.cell(any, Role::game_number).text);
  };
  if (waiting_ && number_in(row) && number_in(*waiting_) && number_in(row) != number_in(*waiting_))
    return false;
  return seen.marks == 0 && seen.numbers > 0 && seen.filled <= seen.numbers + 2 &&
         2 * seen.numbers > seen.filled && seen.filled <= game_frames * std::ssize(share_.games) &&
         (!seen.label || (seen.is(RowKind::sum) && seen.numbers > 1)) &&
         (name.empty() || other.empty() || name == other);
}

// With no label, it has lists of pins and no total, and names no other bowler.
bool TableReader::is_leave_row(const Row& row, const Census& seen) const {
  if (seen.label || share_.layout.second_row != Role::leave) return seen.is(RowKind::leave);
  const auto holds_leave = [&](const Column& box) {
    const std::string_view text = row[box.index].text;
    return text.empty() || is_digit(text.back()) || find_mangled(text);
  };
  const std::string_view name = share_.roster.own_name(row);
  return !has_marks(row) && !has_figures(row, share_) &&
         (name.empty() || name == share_.roster.own_name(*waiting_)) &&
         std::ranges::all_of(share_.games, [&](const GameColumns& game) {
           return std::ranges::all_of(game.boxes, holds_leave);
         });
}

void TableReader::give(const Row& row) {
  share_.layout.game >= Extent::frame_rows ? entries_.give_part(row) : entries_.give_games(row);
}

void TableReader::give_waiting() {
  if (!waiting_) return;
  entries_.give_games(*waiting_, second_.get(), leave_row_.get());
  waiting_ = nullptr;
  second_ = nullptr;
  leave_row_ = nullptr;
}

// Returns whether the row is one of a game's several, which is then kept.
bool TableReader::wait_with(const Row& row, const Census& seen) {
  const TableLayout& layout = share_.layout;
  const bool paired = layout.game >= Extent::two_rows && layout.game <= Extent::column &&
                      share_.games[0].shape != Shape::card && layout.second_row != Role::leave;
  const bool totals_first = layout.game == Extent::totals_first;
  const bool game = seen.balls && !seen.label;
  if (waiting_ && !leave_row_ && is_leave_row(row, seen)) {
    leave_row_ = row.keep();
    return true;
  }
  if (waiting_ && !second_ && paired) {
    // Other figures may stand between the two, if what follows rises as running totals do.
    if (seen.is_other()) return false;
    const bool apart = row.line > waiting_->line + 1 && layout.second_row == Role::running_total;
    if (totals_first
            ? game
            : is_second_row(row, seen) && !(apart && seen.falls > std::ssize(share_.games))) {
      second_ = row.keep();
      if (totals_first) waiting_.swap(second_);
      if (!share_.leave_rows) give_waiting();
      return true;
    }
  }
  give_waiting();
  if ((paired || share_.leave_rows) && (totals_first ? is_second_row(row, seen) : game))
    waiting_ = row.keep();
  return waiting_ != nullptr;
}

bool TableReader::read_gameless(const Row& row, const Census& seen) {
  const Roster& roster = share_.roster;
  const bool named = !roster.own_name(row).empty();
  const bool figures = has_figures(row, share_);
  const bool absent = std::ranges::any_of(share_.own, [&](const Column& column) {
    return says_absent(row[column.index].text, share_.layout.rows);
  });
  const bool unlabelled = !seen.label && figures && !named && !absent && roster.has_players() &&
                          roster.cell(row, Role::game_number).text.empty() &&
                          entries_.has_begun() && share_.layout.names_carry;
  // A formula that is filled down gives 0 in an empty row.
  if (seen.is_other() || (unlabelled && !has_figures(row, share_, "123456789"))) {
    desk_.sink.take({row.line, row.sheet, "a row of other figures"});
    return true;
  }
  if (seen.label || unlabelled) {
    entries_.give_sums(row, seen.label.value_or(RowLabel{{RowKind::sum}}));
    return true;
  }
  // Under a heading for cards, words beside a name are a faulty card.
  const GameColumns& game = share_.games[0];
  const bool alone = used_width(row) == first_used(row) + 1;
  const bool faulty = game.shape == Shape::card
                          ? seen.words > 0 && (!alone || share_.own.size() == 1)
                          : seen.words > 2;
  // More than a name, and no game: a layout says whether that may be.
  if (!figures && !absent && !faulty &&
      (!named || alone || game.boxes.empty() || desk_.allows_blank(*game.boxes[0].field)))
    return false;
  give(row);
  return true;
}

bool TableReader::read(const Row& row) {
  const Census seen = look_at(row);
  if (wait_with(row, seen)) return true;
  if (seen.is(RowKind::player)) return false;
  if (seen.balls && !seen.label) {
    give(row);
  } else if (entries_.hides_game(row, seen.label.has_value())) {
    give_waiting();
    entries_.give_games(row);
  } else {
    return read_gameless(row, seen);
  }
  return true;
}

void TableReader::finish() {
  give_waiting();
  entries_.finish();
}

}  // namespace tenpin
