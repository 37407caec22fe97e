// Rows of games. table_rows.cpp has the other rows, and table_slips.cpp the faulty ones.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

bool is_empty(const Box& box) { return is_blank(box.cell.text); }

bool is_good(const Play& play) { return play.kind == Play::Kind::no_balls || play.draft.game; }

}  // namespace

Table::Table(Header header, Desk& desk)
    : header_(std::move(header)),
      desk_(desk),
      games_(desk.options.game, "table,"),
      roster_(header_),
      parts_(desk) {
  // Running totals are judged together, so those of one kind share a field.
  std::map<std::string, Field*> families;
  for (std::size_t i = 0; i < header_.texts.size(); ++i) {
    Heading heading = header_.headings[i];
    if (i == roster_.corner()) heading = {Role::name};
    const bool family =
        heading.frame > 0 && (heading.role == Role::running || heading.role == Role::unknown);
    Field* own = nullptr;
    Field*& field = family ? families[Lettering(header_.texts[i]).letters] : own;
    if (field == nullptr)
      field = &desk.fields.add(
          "column", fmt::format("{}{}", header_.texts[i], family ? " and the like" : ""), heading);
    fields_.push_back(field);
  }
  for (const GameColumns& game : header_.games) {
    for (const BoxColumn& box : game.boxes) {
      last_box_ = std::max(last_box_, box.column);
      is_box_.resize(last_box_ + 1);
      is_box_[box.column] = 1;
    }
  }
  is_box_.resize(std::max(is_box_.size(), fields_.size()));
}

// A card is often left unquoted, and so cut at its commas.
const Row& Table::join_card(const Row& row) {
  const std::size_t width = fields_.size();
  const GameColumns& game = header_.games[0];
  if (row.cells.size() + 1 < width + game_frames || game.shape != Shape::card ||
      game.boxes.empty() || header_.games.size() > 1 || !row.sheet.empty() ||
      row.cells[last_box_].text.size() > 4 ||
      std::ranges::all_of(std::span(row.cells).subspan(width), &std::string_view::empty,
                          &Cell::text)) {
    return row;
  }
  joined_.line = row.line;
  joined_.text = row.text;
  joined_.cells = row.cells;
  const auto first = joined_.cells.begin() + static_cast<std::ptrdiff_t>(last_box_);
  const auto last = first + static_cast<std::ptrdiff_t>(row.cells.size() - width);
  first->text = row.text.substr(first->at, last->at + last->text.size() - first->at);
  joined_.cells.erase(first + 1, last + 1);
  return joined_;
}

void Table::drop_unused(const GameColumns& columns, std::vector<Box>& boxes) const {
  // Bonus points may stand where a fill ball would.
  for (std::size_t i = boxes.size(); i-- > 0 && boxes[i].spare;) {
    const std::size_t column = columns.boxes[i].column;
    const std::string_view text = boxes[i].cell.text;
    if (fields_[column]->role == Role::fill && !is_ball(text) &&
        !is_tenth(fmt::format("X{}", text), desk_.rules()))
      boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(i));
  }
  // With a column for each fill ball, a strike in the tenth leaves that frame's second box blank.
  const std::size_t fill = boxes.size() - 2;
  if (boxes[fill].spare && boxes[fill - 3].frame == game_frames - 1 && is_empty(boxes[fill - 1]) &&
      fields_[columns.boxes[fill].column]->frame != game_frames) {
    const std::string_view first = boxes[fill - 2].cell.text;
    if (parse_whole(first) == desk_.rules().strike_pins || to_lower(first) == "x")
      boxes.erase(boxes.end() - 3);
  }
  if (columns.shape == Shape::rolls) std::erase_if(boxes, is_empty);
}

void Table::read_game(const Row& row, const GameColumns& columns, Play& play) {
  if (columns.name) play.name = row[*columns.name].text;
  play.number = columns.number;
  play.boxes.resize(columns.boxes.size());
  // Member by member: a box that is built and then copied whole stalls the processor.
  for (Box* box = play.boxes.data(); const BoxColumn& column : columns.boxes) {
    if (column.column < row.cells.size()) {
      box->cell = row.cells[column.column];
    } else {
      box->cell = row[column.column];
    }
    box->frame = column.frame;
    box->one_ball = column.one_ball;
    box++->spare = column.spare;
  }
  if (!columns.boxes.empty() && columns.boxes.back().spare) drop_unused(columns, play.boxes);
  const bool filled = !std::ranges::all_of(play.boxes, is_empty);
  // Merged cells may hold whole frames too.
  const auto apart = [](const Box& box, const Box& next) {
    return box.frame == next.frame && !is_empty(next);
  };
  if (columns.merged && std::ranges::adjacent_find(play.boxes, apart) == play.boxes.end()) {
    for (Box& box : play.boxes) box.one_ball = false;
  }

  const bool total = filled && fields_[columns.boxes[0].column]->role == Role::game &&
                     !looks_like_game(play.boxes[0].cell.text) &&
                     find_game(play.boxes[0].cell.text, desk_.rules()).empty();
  if (total) play.figures.push_back({fields_[columns.boxes[0].column], play.boxes[0].cell});
  add_figures(row, columns.figures, play.figures);
  if (filled && !total) return read_boxes(play, columns.shape, games_, desk_);
  play.kind = Play::Kind::no_balls;
}

// Returns whether the row is plainly a bowler's games: legal, and at least one with balls.
bool Table::read_games(const Row& row) {
  entry_->start(row.line, row.sheet);
  bool legal = true;
  bool balls = false;
  for (const GameColumns& columns : header_.games) {
    if (!columns.boxes.empty() && columns.boxes[0].column >= row.cells.size() &&
        !entry_->plays().empty())
      break;
    Play& play = entry_->add();
    read_game(row, columns, play);
    legal &= is_good(play);
    balls |= play.kind == Play::Kind::bowled;
  }
  add_figures(row, header_.figures, entry_->figures);
  return legal && balls;
}

void Table::read_part(const Row& row) {
  const GameColumns& columns = header_.games[0];
  Portion part{row.keep()};
  const Row& kept = *part.row;
  if (header_.frame_number) part.frame_cell = kept[*header_.frame_number];
  if (header_.ball_number) part.ball = parse_whole(kept[*header_.ball_number].text);
  for (const BoxColumn& box : columns.boxes)
    part.boxes.push_back({kept[box.column], 0, box.one_ball, box.spare});
  add_figures(kept, columns.figures, part.figures);
  entry_->start(row.line);
  Play& nothing = entry_->add();
  nothing.draft = {};
  auto finding = find_unread(row, *entry_);
  if (!finding) finding = find_slip(row, nothing);
  if (finding) part.findings = {std::move(*finding)};
  roster_.read(row);
  parts_.add(roster_.labels(), roster_.number(), std::move(part));
}

void Table::give_waiting() {
  if (waiting_) desk_.sink.take(*last_);
  waiting_.reset();
}

void Table::give_games(const Row& row) {
  give_waiting();
  const auto doubtful = [](const Play& play) {
    return play.kind == Play::Kind::bowled && play.draft.doubt;
  };
  const bool framed = header_.games[0].shape == Shape::frames;
  // Running totals beneath may settle a doubt, and their findings belong with the game.
  if (framed && (two_rows_ || std::ranges::any_of(entry_->plays(), doubtful))) {
    waiting_ = row.keep();
    read_games(*waiting_);
  }
  const Row& kept = waiting_ ? *waiting_ : row;
  roster_.read(kept);
  entry_->labels = roster_.labels();
  if (entry_->labels.date.empty()) entry_->labels.date = desk_.date;
  entry_->any_size = header_.games[0].boxes.empty();
  if (entry_->plays().size() == 1) entry_->plays()[0].number = roster_.number();
  auto finding = find_unread(kept, *entry_);
  if (finding && finding->code == Code::second_game) {
    entry_->plays().back().findings.push_back(std::move(*finding));
  } else if (finding || (finding = find_slip(kept, entry_->plays().back()))) {
    const Labels labels = entry_->labels;
    entry_->start(kept.line, kept.sheet);
    entry_->labels = labels;
    if (!find_game(labels.name, desk_.rules()).empty()) entry_->labels.name = {};
    entry_->add().spoil(std::move(*finding));
  }
  mark_absences(kept);
  last_width_ = row.cells.size();
  last_line_ = row.line + (two_rows_ ? 1 : 0);
  ++games_before_;
  rows_beneath_ = framed ? 0 : -1;
  if (!waiting_) desk_.sink.take(*entry_);
  if (framed) std::swap(entry_, last_);
}

bool Table::read(const Row& whole) {
  const Row& row = whole.bad_quote ? whole : join_card(whole);
  if (row.bad_quote) {
    give_waiting();
    entry_->start(row.line);
    entry_->add().spoil(
        row.part(row.text.substr(*row.bad_quote))
            .locate({.code = Code::bad_quoting,
                     .message = "this quoted cell is not properly closed",
                     .help = "end it with a quote, and double any quote inside it"}));
    desk_.sink.take(*entry_);
    return true;
  }
  const bool parts = header_.kind == Header::Kind::parts;
  const bool legal = parts ? is_ball(row[header_.games[0].boxes[0].column].text) &&
                                 find_label(row, true).first == RowLabel::none
                           : read_games(row);
  // Only a row of numbers can be legal and yet something else, such as averages or running totals.
  const Habits& habits = parts ? Habits() : entry_->plays()[0].draft.habits;
  const bool plain =
      (legal && (parts || habits != Habits() || header_.games[0].shape == Shape::card)) ||
      has_marks(row);
  if (!legal && is_header(whole)) {
    if (headings_in(whole) != header_.texts) return false;
    give_waiting();
    rows_beneath_ = -1;
    desk_.sink.take(
        {.line = row.line, .sheet = row.sheet, .use = "the header again", .used = true});
    return true;
  }
  if (!plain && take_other_row(row, legal)) return true;
  if (parts) {
    read_part(row);
  } else {
    give_games(row);
  }
  any_game_ |= legal;
  return true;
}

void Table::finish() {
  give_waiting();
  parts_.finish();
}

}  // namespace tenpin
