// A table's rows that are no games: headers, titles, sums and running totals.
#include <algorithm>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

bool is_words(std::string_view text) { return count_name_letters(text) > 1 && !find_mangled(text); }

const Cell& first_cell(const Row& row) {
  return *std::ranges::find_if_not(row.cells, &std::string_view::empty, &Cell::text);
}

// Whether some game has these running totals: none falls, or rises by more than frames can score.
bool could_run(const Row& row, const GameColumns& game) {
  int last = 0;
  int frame = 0;
  return std::ranges::all_of(game.boxes, [&](const BoxColumn& box) {
    const auto total = parse_whole(row[box.column].text);
    if (!total) return true;
    const int rise = *total - std::exchange(last, *total);
    return rise >= 0 && rise <= max_frame_score * (box.frame - std::exchange(frame, box.frame));
  });
}

bool could_run(const Row& row, const Header& header) {
  return std::ranges::all_of(header.games,
                             [&](const GameColumns& game) { return could_run(row, game); });
}

// Weeks are numbered as frames are. Multiples of one fee are dues, unless a total shows a game.
bool holds_dues(const Row& row, const Header& header, Entry& entry) {
  const std::vector<BoxColumn>& boxes = header.games[0].boxes;
  if (boxes.empty() || !header.headings[boxes[0].column].bare) return false;
  const int fee = parse_whole(row[boxes[0].column].text).value_or(0);
  const auto is_due = [&](const BoxColumn& box) {
    const std::string_view text = row[box.column].text;
    return text.empty() || parse_whole(text).value_or(1) % fee == 0;
  };
  const Play& play = entry.plays()[0];
  const auto is_total = [&](const Figure& figure) {
    return play.draft.game && read_whole(figure.cell.text) == play.draft.game->total();
  };
  return fee >= 12 && fee <= 30 && std::ranges::all_of(boxes, is_due) &&
         std::ranges::none_of(play.figures, is_total);
}

Diagnostic word_numbers(bool running) {
  if (running) {
    return {
        .code = Code::unknown_layout,
        .message = "these look like running totals, and the row above is not their bowler's game",
        .help = "put the name and the marks in one row, and the running totals beneath it"};
  }
  return {.code = Code::unknown_layout,
          .message = "the columns are headed as frames, and hold scores or other amounts",
          .help = "head the totals of games Game 1, Game 2 and so on, and frames F1 to F10"};
}

}  // namespace

bool Table::has_marks(const Row& row) const {
  const auto is_mark = [&](const BoxColumn& box) {
    const std::string_view text = row[box.column].text;
    return !text.empty() && text.size() <= 2 && clearing_marks(text.back());
  };
  return std::ranges::count_if(header_.games[0].boxes, is_mark) > 1;
}

Table::Census Table::take_census(const Row& row) const {
  const Rules& rules = desk_.rules();
  Census census;
  int last = 0;
  for (std::size_t i = 0; i < row.cells.size() && i < is_box_.size(); ++i) {
    const std::string_view text = row.cells[i].text;
    if (!is_box_[i] || is_blank(text)) continue;
    ++census.filled;
    if (const auto number = parse_whole(text)) {
      ++census.numbers;
      census.large += *number > 99 && !(rules.third_ball && is_tenth(text, rules)) ? 1 : 0;
      census.small += text.size() == 1 && *number < rules.strike_pins ? 1 : 0;
      census.rising += *number >= std::exchange(last, *number) ? 1 : 0;
    } else if (is_words(text) && find_game(text, desk_.rules()).empty()) {
      ++census.words;
    } else if (text == "-" || text == "–" || text == "—" ||
               (text.size() > 2 && text.find_first_not_of("-=") == npos)) {
      ++census.dashes;
    } else if (clearing_marks.any_in(text) && !find_mangled(text)) {
      ++census.marks;
    }
  }
  return census;
}

// A label stands in the place of a name, a game's number or any other text but a note.
std::pair<RowLabel, std::string_view> Table::find_label(const Row& row, bool whole) const {
  const std::string_view name = roster_.own_name(row);
  const std::size_t cells = std::min({row.cells.size(), fields_.size(), max_tokens});
  for (std::size_t i = 0; i < cells; ++i) {
    const std::string_view text = row.cells[i].text;
    if (text.size() < 3 || is_digit(text.back())) continue;
    const Role role = fields_[i]->role;
    const bool is_name = text.data() == name.data();
    const bool may_label = is_name || role == Role::game_number || role == Role::frame_number ||
                           is_box_[i] || (name.empty() && role != Role::notes);
    if (!may_label) continue;
    const RowLabel label = read_row_label(text, whole);
    if (label != RowLabel::none) return {label, is_name || name.empty() ? label_owner(text) : name};
  }
  return {RowLabel::none, name};
}

bool Table::is_header(const Row& row) const {
  if (std::ranges::equal(row.cells, header_.texts, {}, &Cell::unquoted)) return true;
  int headings = 0;
  int next_frame = 1;
  for (const Cell& cell : row.cells) {
    const bool frame = parse_whole(cell.text) == next_frame;
    next_frame += frame ? 1 : 0;
    const bool lettered =
        std::ranges::any_of(cell.text, [](char c) { return c >= 'A' && (c | 0x20) != 'x'; });
    headings += lettered || (cell.text.size() == 3 && cell.text[1] == '-' && is_digit(cell.text[2]))
                    ? 1
                    : 0;
    if (!frame && next_frame < 3 && cell.text.size() > 1 && is_digits(cell.text)) return false;
  }
  if (headings < std::min<int>(2, static_cast<int>(fields_.size())) && next_frame <= game_frames)
    return false;
  // After a gap, a row of nothing but words heads a table of something else. One letter is a
  // word only after a known heading, as in `Team,W,L`.
  const int letters = read_heading(Lettering(row[0].text)).role >= Role::label ? 1 : 2;
  const auto is_heading = [&](const Cell& cell) {
    return cell.text.empty() ||
           (count_name_letters(cell.text) >= letters && !says_absent(cell.text) &&
            std::ranges::none_of(cell.text, is_digit));
  };
  if (row.line > last_line_ + 1 && any_game_ && headings > 2 &&
      std::ranges::all_of(row.cells, is_heading))
    return true;
  return starts_table(read_header(headings_in(row), desk_.fields));
}

// The running totals of a low game can be a legal game themselves.
bool Table::repeats_running_totals(const Row& row) {
  const Play& last = last_->plays()[0];
  const GameColumns& game = header_.games[0];
  if (last.kind != Play::Kind::bowled || !last.draft.game ||
      (game.boxes[0].one_ball && !game.merged))
    return false;
  const auto repeats = [&](const BoxColumn& box) {
    const auto total = parse_whole(row[box.column].text);
    return total && total == last.draft.game->running_total(box.frame);
  };
  return 2 * std::ranges::count_if(game.boxes, repeats) > game_frames;
}

// Numbers beneath a row of marks, one a frame, in a row that names no other bowler.
bool Table::take_running_totals(const Row& row, const Census& census) {
  if (rows_beneath_ < 0 || rows_beneath_ > 1 || census.marks > 1 || census.numbers < 2)
    return false;
  const std::string_view name = roster_.own_name(row);
  const bool labelled = find_label(row, true).first == RowLabel::sum;
  const bool unnamed = name.empty() || name == roster_.last_name() || labelled;
  const int most = game_frames * static_cast<int>(header_.games.size());
  // Frames in digits often rise for a while, so numbers that low must have no fault as totals.
  const bool rises =
      census.large > 1 ? census.rising * 10 >= census.numbers * 7 : could_run(row, header_);
  const bool expected = (rows_beneath_ == 0 && (two_rows_ || repeats_running_totals(row))) ||
                        (labelled && census.numbers >= game_frames);
  if (!unnamed || census.filled > most || census.filled > census.numbers + 2 ||
      !(rises || expected))
    return false;
  // Beneath a table's last game, `Total` may head each frame's sum.
  if (labelled && !two_rows_ && games_before_ > 1) return false;
  two_rows_ = true;
  Field& field = desk_.fields.add("row", "beneath each game", {Role::running});
  if (!waiting_) last_->kind = Entry::Kind::again;
  if (!waiting_) last_->figures.clear();
  last_->line = waiting_ ? last_->line : row.line;
  for (std::size_t i = 0; i < last_->plays().size(); ++i) {
    Play& play = last_->plays()[i];
    if (!waiting_) play.figures.clear();
    for (const BoxColumn& box : header_.games[i].boxes) {
      if (!row[box.column].text.empty())
        play.figures.push_back({&field, row[box.column], box.frame});
    }
    add_figures(row, header_.games[i].figures, play.figures);
  }
  add_figures(row, header_.figures, last_->figures);
  desk_.sink.take(*last_);
  waiting_.reset();
  if (auto finding = find_unread(row, *last_)) desk_.sink.report(std::move(*finding));
  ++rows_beneath_;
  return true;
}

void Table::take_sums(const Row& row, RowLabel label, std::string_view owner) {
  if (header_.kind == Header::Kind::parts) {
    parts_.finish();
    entry_->start(row.line, row.sheet);
    add_figures(row, header_.games[0].figures, entry_->add().figures);
  }
  entry_->kind = label == RowLabel::sum       ? Entry::Kind::sum
                 : label == RowLabel::scratch ? Entry::Kind::scratch
                                              : Entry::Kind::handicap;
  entry_->labels = {owner};
  // With no column for it, a sum stands alone under the frames.
  for (Play& play : entry_->plays()) {
    const auto filled = [](const Box& box) {
      return !box.cell.text.empty() && is_digit(box.cell.text[0]);
    };
    if (play.figures.empty() && std::ranges::count_if(play.boxes, filled) == 1) {
      play.figures.push_back({&desk_.fields.add("row", "of sums", {Role::total}),
                              std::ranges::find_if(play.boxes, filled)->cell});
    }
  }
  desk_.sink.take(*entry_);
}

void Table::take_aside(const Row& row, std::string_view use) {
  desk_.sink.take({row.line, row.sheet, use});
}

bool Table::take_other_row(const Row& row, bool legal) {
  if (desk_.take_conflict(row[0])) return true;
  const bool dues = !any_game_ && holds_dues(row, header_, *entry_);
  if (legal && !dues && find_label(row, true).first == RowLabel::none &&
      !(rows_beneath_ == 0 && (two_rows_ || repeats_running_totals(row))))
    return false;
  const GameColumns& game = header_.games[0];
  const Census census = take_census(row);
  const bool parts = header_.kind == Header::Kind::parts;
  // Running totals that are not beneath their game show a layout in which none are.
  const bool running = !two_rows_ && census.numbers >= game_frames && could_run(row, header_) &&
                       std::ranges::any_of(game.boxes, [&](const BoxColumn& box) {
                         return parse_whole(row[box.column].text) > max_frame_score;
                       });
  if (!(running && reported_columns_) && take_running_totals(row, census)) return true;
  if (census.marks > 0) return false;
  Entry none;
  const bool reported = reported_columns_;
  const bool unread = find_unread(row, none).has_value();
  reported_columns_ = reported;
  if (unread || is_one_cell(row)) return false;

  // Under `Game 1`, a number is a total.
  const bool of_totals = last_box_ < fields_.size() && fields_[last_box_]->role == Role::game;
  const bool balls =
      census.filled > census.words + census.dashes + (of_totals ? census.numbers : 0);
  const auto has_total = [](const Play& play) {
    return std::ranges::any_of(play.figures, [](const Figure& figure) {
      return is_figure(figure.field->role) && std::ranges::any_of(figure.cell.text, is_digit);
    });
  };
  const bool totals = !parts && (std::ranges::any_of(entry_->plays(), has_total) ||
                                 std::ranges::any_of(entry_->figures, [](const Figure& figure) {
                                   return is_figure(figure.field->role);
                                 }));
  const Cell& first = first_cell(row);
  const bool cards = game.shape == Shape::card;
  auto [label, owner] =
      find_label(row, balls && census.large == 0 && census.numbers == census.filled);
  const bool unnamed = roster_.has_names() && owner.empty() &&
                       (!header_.game_number || row[*header_.game_number].text.empty());
  if (label == RowLabel::none && unnamed && totals && census.filled == 0 && any_game_)
    label = RowLabel::sum;
  const bool comment = first.text.starts_with("# ");
  const bool heads = is_title(first.text) || comment;
  const bool only_words =
      !balls && !totals &&
      (census.words == 0 || !cards ||
       (first.at == row[last_box_].at && (heads || std::ranges::count(first.text, ' ') > 3)));
  const bool title = (heads && !totals && census.filled <= 2 && census.numbers + census.words < 2 &&
                      (!cards || census.words == 0)) ||
                     only_words;
  const bool scores =
      !any_game_ && !cards && !parts && census.numbers == census.filled && census.numbers > 2 &&
      (dues || 2 * (census.large + (game.boxes[0].one_ball ? 0 : census.small)) > census.numbers);
  if (label == RowLabel::none && !scores && !running &&
      (!title || std::ranges::any_of(row.cells, says_absent, &Cell::text)))
    return false;

  give_waiting();
  rows_beneath_ = -1;
  if (label == RowLabel::figures) {
    take_aside(row, "a row of other figures");
  } else if (label != RowLabel::none) {
    take_sums(row, label, owner);
  } else if (scores || running) {
    // In a workbook, scores are another sheet's business, such as points by week.
    if ((!running && !row.sheet.empty()) || std::exchange(reported_columns_, true)) {
      take_aside(row, "numbers that are no frames");
    } else {
      desk_.sink.report(first.locate(word_numbers(running)));
    }
  } else if (!comment &&
             (roster_.take_title(row) || (may_be_name(roster_.own_name(row)) &&
                                          (roster_.read(row), !roster_.labels().name.empty())))) {
    take_aside(row, "a name with no game beside it");
  } else {
    for (const Cell& cell : std::span(row.cells).first(std::min<std::size_t>(row.cells.size(), 4)))
      desk_.take_title(cell.text);
    take_aside(row, "a title or a note");
  }
  return true;
}

}  // namespace tenpin
