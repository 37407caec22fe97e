#include <fmt/core.h>

#include <algorithm>
#include <tenpin/files/audit.hpp>
#include <tenpin/files/cells.hpp>
#include <tenpin/files/table.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Shape = Header::Shape;

// A spreadsheet stores the frame 05 as the number 5.
void blame_spreadsheet(Diagnostic& finding, const Piece& cell) {
  if (finding.code != Code::missing_ball || !parse_whole(cell.text)) return;
  finding.label = "a spreadsheet probably changed this cell, dropping a 0 or a -";
  finding.help = text_cells_help;
}

// Whether a row's first cell says that it is about the rows above.
bool is_footer(const Piece& first) {
  constexpr std::array labels{"total",    "totals", "subtotal", "sum",      "average",
                              "averages", "avg",    "mean",     "handicap", "hdcp"};
  return std::ranges::count(labels, to_lower(first.text.substr(first.text.rfind(' ') + 1))) > 0;
}

}  // namespace

Table::Table(Header header, Line header_line, const FileOptions& options, RecordSink sink)
    : options_(options), games_(options.game, "table,"), sink_(std::move(sink)) {
  adopt(std::move(header), header_line);
}

void Table::adopt(Header header, Line line) {
  header_ = std::move(header);
  header_text_ = line.text;
  Row headings;
  headings.parse(line.text, header_.delimiter);
  total_heading_ = header_.total ? quote(headings.cells[*header_.total].text) : "";
  second_reported_ = false;
  if (header_.shape == Shape::no_balls) {
    Record record = make_remark(
        {.code = Code::no_balls,
         .message = "the table has no balls or frames, so nothing can be checked",
         .column = 1,
         .help = "head the columns f1_t1, f1_t2, ... for balls, F1 to F10 for frames, or card"},
        line);
    sink_(record);
  } else if (const Column second = second_game(header_, headings)) {
    Record record = make_remark(report_second_game(headings.cells[*second]), line);
    sink_(record);
  }
}

Diagnostic Table::report_second_game(const Piece& at) {
  second_reported_ = true;
  return {.code = Code::second_game,
          .message = "the columns of another game start here, and are not read",
          .column = at.column,
          .help =
              "give each game its own row; head the column to read card, and running totals F1 "
              "Score to F10 Score"};
}

// Where no heading names the card column, any other column of games has as good a claim.
void Table::look_for_second_game(const std::optional<Game>& read) {
  for (std::size_t i = 0; i < row_.cells.size() && !second_reported_; ++i) {
    const auto game =
        i == header_.card ? read : game_in_cell(row_.cells[i].text, options_.game.from);
    if (!game || game == read) continue;
    Record record{.kind = Record::Kind::remark,
                  .line = line_,
                  .reading = {.diagnostics = {report_second_game(row_.cells[i])}}};
    locate(record);
    sink_(record);
  }
}

Piece Table::cell(Column column) const {
  if (!column) return {"", 0};
  return *column < row_.cells.size() ? row_.cells[*column] : Piece{"", text_end_};
}

std::string Table::player() const {
  Piece bowler{""};
  for (const std::size_t column : header_.bowlers) {
    const Piece named = cell(column);
    if (named.text.empty()) continue;
    if (!bowler.text.empty() && named.text != bowler.text) {
      return unescape(cell(header_.team ? header_.team : header_.name));
    }
    bowler = named;
  }
  if (const Piece surname = cell(header_.surname); bowler.text.empty() && !surname.text.empty()) {
    return std::string(trim(unescape(cell(header_.name)) + ' ' + unescape(surname)));
  }
  if (bowler.text.empty()) bowler = cell(header_.name);
  return unescape(bowler.text.empty() ? cell(header_.team) : bowler);
}

// A column of fill balls is only read while the tenth has earned more than it holds.
void Table::add_fill_balls(Group& tenth, Findings& findings) const {
  const auto clears = [](const Token& ball) {
    return ball.kind == Token::Kind::strike || ball.kind == Token::Kind::spare;
  };
  for (const Column column : header_.fills) {
    if (!column || tenth.tokens.size() >= 3 || std::ranges::none_of(tenth.tokens, clears)) return;
    const Group fill = read_frame_cell(cell(column), findings);
    tenth.tokens.insert(tenth.tokens.end(), fill.tokens.begin(), fill.tokens.end());
    tenth.end = fill.end;
  }
}

std::optional<Reading> Table::read_frames() {
  const bool by_ball = header_.shape == Shape::ball_columns;
  Findings findings;
  frames_.clear();
  for (std::size_t i = 0; i < game_frames; ++i) {
    const auto& columns = header_.balls[i];
    const std::size_t before = findings.size();
    if (by_ball) {
      const std::array cells{cell(columns[0]), cell(columns[1]), cell(columns[2])};
      frames_.push_back(read_ball_cells(std::span(cells).first(columns[2] ? 3 : 2), findings));
    } else {
      frames_.push_back(read_frame_cell(cell(header_.frames[i]), findings));
      if (i + 1 == game_frames) add_fill_balls(frames_.back(), findings);
    }
    for (Diagnostic& finding : std::span(findings).subspan(before)) {
      finding.frame = static_cast<int>(i) + 1;
    }
  }
  while (!frames_.empty() && frames_.back().tokens.empty()) frames_.pop_back();
  if (frames_.empty()) return std::nullopt;
  std::erase_if(findings, is_spelling);
  Reading reading =
      assemble_frames(frames_, findings, games_.context(), by_ball ? Boxes::padded : Boxes::fixed);
  for (Diagnostic& finding : reading.diagnostics) {
    if (!by_ball) {
      blame_spreadsheet(finding, cell(header_.frames[static_cast<std::size_t>(finding.frame - 1)]));
    }
  }
  return reading;
}

std::optional<Reading> Table::read_rolls() {
  Findings findings;
  Group balls{.column = cell(header_.rolls[0]).column};
  for (const Column column : header_.rolls) {
    const Piece ball = cell(column);
    if (ball.text.empty()) continue;
    balls.tokens.push_back(read_ball_cell(ball, findings));
    balls.end = ball.end();
  }
  if (balls.tokens.empty()) return std::nullopt;
  games_.context().zero_tail = true;
  return assemble_counts(balls, findings, games_.context());
}

std::optional<Reading> Table::read_card() {
  Piece card = cell(header_.card);
  if (card.text.empty()) return std::nullopt;
  // A card in the last column is often left unquoted.
  if (*header_.card + 1 == header_.width && row_.cells.size() >= *header_.card + game_frames) {
    card.text = {card.text.data(), text_.data() + text_.size()};
  }
  Reading reading;
  if (report_mangled(card, reading.diagnostics)) return reading;
  reading = games_.read(card.text);
  for (Diagnostic& finding : reading.diagnostics) finding.column += card.column - 1;
  return reading;
}

std::optional<Reading> Table::read_balls() {
  if (row_.bad_quote != 0) {
    return Reading{
        .diagnostics = {{.code = Code::bad_quoting,
                         .message = "this quoted cell is not properly closed",
                         .column = row_.bad_quote,
                         .help = "end it with a quote, and double any quote inside it"}}};
  }
  if (header_.shape == Shape::no_balls) return std::nullopt;
  if (header_.shape == Shape::card_column) return read_card();
  return header_.shape == Shape::roll_columns ? read_rolls() : read_frames();
}

// Columns so far count through the whole row, which may span lines.
void Table::locate(Record& record) const {
  for (Diagnostic& finding : record.reading.diagnostics) {
    std::string_view rest = text_;
    finding.line = line_;
    for (auto end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
      const int length = count_chars(rest.substr(0, end)) + 1;
      if (finding.column <= length) break;
      finding.column -= length;
      ++finding.line;
      rest.remove_prefix(end + 1);
    }
    record.source.try_emplace(finding.line, rest.substr(0, rest.find('\n')));
  }
}

void Table::read_row() {
  const auto blank = [](const Piece& cell) { return cell.text.empty(); };
  if (text_ == header_text_ || (row_.bad_quote == 0 && std::ranges::all_of(row_.cells, blank))) {
    return;
  }
  text_end_ = count_chars(text_) + 1;
  Recorded recorded{.total = cell(header_.total), .handicap = cell(header_.handicap)};
  if (header_.running[0]) {
    std::ranges::transform(header_.running, recorded.running.begin(),
                           [&](Column column) { return cell(column); });
  }

  Record record{.line = line_};
  auto reading = read_balls();
  if (!reading || !reading->game) {
    // Tables that were joined need not have their columns in the same order.
    Header next = read_header(text_, header_.delimiter, options_);
    if (next.shape != Shape::no_balls && text_.find('\n') == std::string::npos) {
      return adopt(std::move(next), {line_, text_});
    }
  }
  if (header_.card_guessed) look_for_second_game(reading ? reading->game : std::nullopt);
  if (reading && (reading->game || !is_footer(row_.cells[0]))) {
    record.reading = std::move(*reading);
    std::erase_if(record.reading.diagnostics, is_spelling);
    if (report_mangled(recorded.total, record.reading.diagnostics)) recorded.total = {};
    audit(recorded, record.reading);
  } else {
    record.kind = Record::Kind::skipped;
    if (!is_footer(row_.cells[0])) record.recorded_total = possible_total(recorded);
  }
  if (std::string name = player(); !name.empty()) record.reading.annotations.name = std::move(name);
  locate(record);
  sink_(record);
}

Refusal Table::read(Line line) {
  if (row_.open) {
    text_.append("\n").append(line.text);
    if (text_.size() > max_line_bytes) {
      return fmt::format(
          "the row at line {} is longer than the limit of 1 MiB; is a quote left open?", line_);
    }
    // Looking at the new line alone keeps a long cell from being parsed over and over.
    const std::string continuation = '"' + std::string(line.text);
    row_.parse(continuation, header_.delimiter);
    if (row_.open) return std::nullopt;
  } else {
    if (line.text.starts_with("# ")) return std::nullopt;
    text_ = line.text;
    line_ = line.number;
  }
  row_.parse(text_, header_.delimiter);
  if (!row_.open) read_row();
  return std::nullopt;
}

void Table::finish() {
  if (!row_.open) return;
  row_.parse(text_, header_.delimiter);
  read_row();
}

std::string Table::description() const {
  constexpr std::array shapes{"no balls", "a column per ball", "a column per frame",
                              "a column per ball", "a column of cards"};
  return fmt::format("table with {}{}", shapes[static_cast<std::size_t>(header_.shape)],
                     total_heading_.empty() ? "" : " and totals under " + total_heading_);
}

}  // namespace tenpin
