#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/tables.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::size_t max_held_bytes = 256 << 10;

std::string joined(const Row& row) {
  std::string text;
  for (const Cell& cell : row.cells) {
    if (!cell.text.empty()) text.append(text.empty() ? "" : box_gap).append(cell.text);
  }
  return text;
}

std::string describe(const Header& header) {
  const GameColumns& game = header.games[0];
  const auto total = std::ranges::find_if(game.figures, [&](const FigureColumn& figure) {
    return header.headings[figure.column].role == Role::total;
  });
  const bool cards =
      header.kind == Header::Kind::balls ||
      (!game.boxes.empty() && header.headings[game.boxes[0].column].role == Role::card);
  const std::string_view shape =
      header.kind == Header::Kind::parts
          ? (game.boxes.size() == 1 && game.boxes[0].one_ball ? "a row per ball"
                                                              : "a row per frame")
      : game.shape != Shape::card
          ? (game.boxes[0].one_ball ? "a column per ball" : "a column per frame")
      : cards ? "a column of cards"
              : "no balls";
  return fmt::format(
      "table with {}{}", shape,
      total == game.figures.end() ? "" : " and totals under " + quote(header.texts[total->column]));
}

// The first cell of a row of games that stands on its header's line.
std::optional<Cell> find_joined_row(const Header& header, const Row& row, const Rules& rules) {
  std::vector<Cell> values;
  int scores = 0;
  for (std::size_t i = 0; i < std::min(row.cells.size(), header.headings.size()); ++i) {
    const Cell& cell = row.cells[i];
    if (!find_game(cell.text, rules).empty()) return cell;
    const auto is_box = [&](const GameColumns& game) {
      return std::ranges::count(game.boxes, i, &BoxColumn::column) > 0;
    };
    if (cell.text.empty() || cell.text.size() > 4 || count_name_letters(cell.text) > 0 ||
        std::ranges::any_of(header.games, is_box))
      continue;
    values.push_back(cell);
    scores += parse_whole(cell.text) > rules.longest_game() && cell.text.size() < 4 ? 1 : 0;
  }
  return scores > 1 || hold_a_game(values, rules) ? std::optional(values[0]) : std::nullopt;
}

}  // namespace

Finding report_unknown_layout(const Cell& start, std::string_view seen) {
  return start.locate(
      {.code = Code::unknown_layout,
       .message = fmt::format("this is in no layout that tenpin knows: {}", seen),
       .help = "head a table's columns F1 to F10, f1_t1 to f10_t3, card, or Game 1; name the "
               "format with --from, or the encoding with --encoding"});
}

void Tables::set_aside(const Row& row) {
  if (desk_.take_conflict(row[0])) return;
  if (!name_in_title(row, false).empty()) titles_[0] = row.keep();
  if (!name_in_title(row, true).empty()) titles_[1] = row.keep();
  if (!found_ && !unknown_) {
    unknown_ = report_unknown_layout(
        row[0],
        fmt::format("no row has headings for balls, frames, cards or scores; the first is {}",
                    quote(joined(row))));
  }
  desk_.take_title(joined(row));
  desk_.sink.take({row.line, row.sheet, "a title or a note"});
  // Spares show that there is bowling here, which must not pass unread.
  const auto spare = std::ranges::find_if(row.cells, [](const Cell& cell) {
    return cell.text.ends_with('/') && is_tenth(std::string(cell.text) + '1', {});
  });
  if (spare != row.cells.end() && ++spares_aside_ == 2) {
    desk_.sink.report(
        report_unknown_layout(*spare, "there are marks here, under no heading for frames"));
  }
}

void Tables::close() {
  if (table_) table_->finish();
  table_.reset();
}

void Tables::open(Header header, const Row& row) {
  close();
  for (const auto& wanted :
       {desk_.options.name_column, desk_.options.total_column, desk_.options.handicap_column}) {
    const auto is_wanted = [&](const std::string& text) { return same_heading(*wanted, text); };
    if (wanted && !found_ && row.sheet.empty() && std::ranges::none_of(header.texts, is_wanted)) {
      desk_.refusal = fmt::format("the table has no column {}", quote(*wanted));
    }
  }
  if (const auto value = find_joined_row(header, row, desk_.rules())) {
    desk_.sink.report(value->locate({.code = Code::slipped_row,
                                     .message = "the header goes on with what looks like a row",
                                     .help = "a line break is probably missing"}));
  }
  if (header.kind == Header::Kind::totals && !desk_.no_balls) {
    desk_.no_balls = row[0].locate(
        {.code = Code::no_balls,
         .message = "the table has no balls and no sums, so nothing can be checked",
         .help = "head the columns f1_t1, f1_t2, ... for balls, F1 to F10 for frames, or card"});
  }
  if (desk_.description.empty() || desk_.description.starts_with("table with no balls"))
    desk_.description = describe(header);
  if (header.texts != (last_header_ ? last_header_->texts : last_headings_))
    desk_.sink.divide(true);
  desk_.sink.take({.line = row.line, .sheet = row.sheet, .use = "a header", .used = true});
  last_header_ = header;
  table_.emplace(std::move(header), desk_);
  for (const auto& title : std::exchange(titles_, {})) {
    if (title) table_->take_title(*title);
  }
  found_ = first_row_ = true;
  unknown_.reset();
}

void Tables::open_held(std::size_t index, const RowsShow& evidence) {
  std::deque<Held> held = std::exchange(held_, {});
  for (std::size_t i = 0; i < index; ++i) set_aside(*held[i].row);
  Header header = read_header(held[index].header.texts, desk_.fields, evidence);
  // Its only cards may be set aside on request.
  if (header.games.empty()) {
    header.games.emplace_back();
    header.kind = Header::Kind::totals;
  }
  open(std::move(header), *held[index].row);
  for (std::size_t i = index + 1; i < held.size(); ++i) read(*held[i].row);
}

// No row has shown a game, so the held rows are a table of totals or of single balls, or titles.
void Tables::settle() {
  while (!held_.empty()) {
    const auto header = std::ranges::find_if(held_, [](const Held& held) {
      const Header& found = held.header;
      return starts_table(found) ||
             (std::ranges::count(found.headings, Role::card, &Heading::role) > 0 &&
              found.texts.size() > 1);
    });
    if (header == held_.end()) {
      for (const Held& held : std::exchange(held_, {})) set_aside(*held.row);
      break;
    }
    const auto pins = static_cast<std::size_t>(
        std::ranges::find(header->header.headings, Role::pins, &Heading::role) -
        header->header.headings.begin());
    const auto balls = std::count_if(
        header + 1, held_.end(), [&](const Held& held) { return is_ball((*held.row)[pins].text); });
    open_held(static_cast<std::size_t>(header - held_.begin()),
              {.throws = balls >= std::ssize(held_) / 2 && balls > game_frames});
  }
}

// A game in a row shows that a row above is its header: the nearest with a known heading.
bool Tables::find_card_header(const Row& row) {
  std::vector<std::size_t> cards = cards_in(row, desk_.options.game);
  // With no legal card, a faulty one shows the column.
  for (std::size_t i = 0; cards.empty() && i < row.cells.size(); ++i) {
    const std::string_view text = row.cells[i].text;
    if (is_game_sized(text) && find_game(text, desk_.rules()) == text) cards.push_back(i);
  }
  const auto is_score = [](const std::string& text) { return parse_whole(text) > game_frames; };
  std::optional<std::size_t> found;
  for (std::size_t i = held_.size(); i-- > 0;) {
    const Header& header = held_[i].header;
    const bool card_heading = std::ranges::count(header.headings, Role::card, &Heading::role) > 0;
    if (cards.empty() ? !card_heading : !may_head(header, row, cards[0])) continue;
    if (!found || (held_[*found].header.known > 0 ? starts_table(header) : header.known > 0))
      found = i;
    // With a score in it, this may be a row of sums beneath the header.
    if (header.known > 0 && std::ranges::none_of(header.texts, is_score)) break;
  }
  if (!found) return false;
  RowsShow evidence;
  const std::vector<Heading>& headings = held_[*found].header.headings;
  // A heading for cards is believed over the row, which may have slipped, unless it only counts
  // them.
  const auto headed = static_cast<std::size_t>(
      std::ranges::find(headings, Role::card, &Heading::role) - headings.begin());
  const bool believed =
      headed < headings.size() && !(row[headed].text.size() == 2 && is_digits(row[headed].text));
  for (const std::size_t column : cards) {
    const Role role = column < headings.size() ? headings[column].role : Role::ignored;
    if (role == Role::card || (!believed && role != Role::ignored && role != Role::name))
      evidence.cards.push_back(column);
  }
  if (evidence.cards.empty() && held_[*found].header.games.empty() &&
      headings[cards[0]].role != Role::ignored)
    return false;
  open_held(*found, evidence);
  return true;
}

void Tables::seek(const Row& row) {
  Header header = read_header(headings_in(row), desk_.fields);
  if (header.kind > Header::Kind::totals) {
    // A heading that is merged down over two rows is in the upper one.
    std::vector<std::string> texts = header.texts;
    const bool two_rows = !held_.empty() && held_.back().row->line + 1 == row.line;
    for (std::size_t i = 0; two_rows && i < held_.back().header.texts.size(); ++i) {
      const Header& upper = held_.back().header;
      const Role role = read_heading(Lettering(upper.texts[i])).role;
      if (i >= texts.size()) texts.resize(i + 1);
      if (texts[i].empty() && role > Role::label && (role < Role::frame_number || is_figure(role)))
        texts[i] = upper.texts[i];
    }
    while (texts.size() > header.texts.size() && texts.back().empty()) texts.pop_back();
    if (texts != header.texts) {
      Header merged = read_header(std::move(texts), desk_.fields);
      if (merged.games.size() == header.games.size() && merged.kind == header.kind) {
        header = std::move(merged);
        held_.pop_back();
      }
    }
    settle();
    return open(std::move(header), row);
  }
  // Beneath a header of something else, crosses mark attendance.
  const std::string text = joined(row);
  const std::string_view game = find_game(text, desk_.rules());
  const bool crosses =
      game.find_first_not_of("Xx, ") == game.npos && game.find("XX") == game.npos &&
      std::ranges::any_of(
          held_, [&](const Held& held) { return held.header.texts.size() >= row.cells.size(); });
  if (game.empty() ? !cards_in(row, desk_.options.game).empty() : !crosses) {
    if (find_card_header(row)) return read(row);
    for (const Held& held : held_) {
      const auto for_balls = [](const Heading& heading) {
        return heading.role >= Role::frame && heading.role <= Role::roll;
      };
      if (std::ranges::count_if(held.header.headings, for_balls) < game_frames - 2) continue;
      desk_.sink.report(report_unknown_layout(
          (*held.row)[0], "a heading for a frame or a ball is missing or mistyped"));
      found_ = true;
    }
    for (const Held& held : std::exchange(held_, {})) set_aside(*held.row);
    // What ended the last table was only a note.
    if (last_header_ && table_.emplace(*last_header_, desk_).read(row)) return;
    if (!std::exchange(found_, true) && desk_.options.layout) {
      desk_.sink.report(report_unknown_layout(row[0], "the table has no header"));
    }
    unknown_.reset();
    if (desk_.description.empty()) desk_.description = "rows with no header";
    return loose_.read(row);
  }
  if (held_.empty()) held_bytes_ = 0;
  held_bytes_ += row.text.size() + row.cells.size();
  held_.push_back({row.keep(), std::move(header)});
  if (held_.size() > desk_.options.max_held_lines || held_bytes_ > max_held_bytes) settle();
}

// Beneath `Frame 1` may stand `Ball 1` and `Ball 2`.
bool Tables::take_lower_headings(const Row& row) {
  const Header& upper = table_->header();
  if (!upper.games[0].merged) return false;
  std::vector<std::string> texts = headings_in(row);
  texts.resize(std::max(texts.size(), upper.texts.size()));
  for (std::size_t i = 0; i < upper.texts.size(); ++i) {
    if (!upper.texts[i].empty()) texts[i] = upper.texts[i];
  }
  for (const GameColumns& game : upper.games) {
    for (const BoxColumn& box : game.boxes) {
      if (box.column < texts.size())
        texts[box.column] = fmt::format("G{} F{} {}", game.number, box.frame, row[box.column].text);
    }
  }
  Header both = read_header(std::move(texts), desk_.fields);
  if (both.kind != Header::Kind::balls || both.games[0].merged ||
      std::ssize(both.games[0].boxes) < desk_.rules().longest_game())
    return false;
  open(std::move(both), row);
  return true;
}

void Tables::read(const Row& row) {
  if (desk_.refusal || row.blank()) return;
  if (const auto narrow = row.narrow()) return read(*narrow);
  if (table_ && std::exchange(first_row_, false) && take_lower_headings(row)) return;
  if (table_ && table_->read(row)) return;

  close();
  seek(row);
}

void Tables::finish() {
  settle();
  close();
  spares_aside_ = 0;
  titles_ = {};
  // The next sheet goes on with the same columns only if it repeats the header.
  last_headings_ = last_header_ ? std::exchange(last_header_, {})->texts : last_headings_;
}

}  // namespace tenpin
