#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/leaves.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::string_view text_cells_help =
    "format the columns as text, or type an apostrophe first, and enter the cell again";

// A number and the name of a month in any language: `08. Mai`, `5-août`, `Aug-81`, `8月5日`.
bool is_short_date(std::string_view text) {
  std::string shape;  // A 9 for each number, an a for each word, and a - for punctuation.
  int letters = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t c = take_char(rest);
    letters += is_letter(c) ? 1 : 0;
    const char kind = c >= '0' && c <= '9' ? '9' : is_letter(c) ? 'a' : c == ' ' ? ' ' : '-';
    if (!shape.ends_with(kind)) shape += kind;
  }
  if (shape.ends_with('-')) shape.pop_back();
  if (count_name_letters(text) < 2) return false;
  if (shape == "9a9a" || shape == "9a 9a") return std::ssize(text) > count_chars(text);
  return letters >= 3 && (is_among(shape, "9-a 9-a-9 a-9") ||
                          (letters <= 4 && (shape == "9- a" || shape == "9 a" || shape == "a- 9")));
}

// What a spreadsheet has made of a cell, or nothing.
std::string_view mangled_into(std::string_view text) {
  if (text.size() < 4) return {};
  if (text[0] == '#' || (text.starts_with("Err:") && is_digits(text.substr(4)))) return "an error";
  if (text.find("E+") != npos) return "a rounded number";
  if (text.size() > 19) return {};
  const std::vector<Piece> parts = split({text}, "-/. ");
  if (is_short_date(text)) return "a date";
  // A two-digit day and month, or a day's serial number.
  const bool short_date = text.size() == 5 && text.find_first_of(". ") == npos &&
                          parts.size() < 3 && std::ranges::all_of(parts, is_digits, &Piece::text);
  return short_date || is_date_or_time(text.substr(0, text.find(' '))) ? "a date" : "";
}

bool is_zero(std::string_view text) { return text == "0" || text == "-"; }

// Whether a zero in this box of its frame, counted from 0, may be padding.
bool may_pad(const Box& box, std::size_t place, const Rules& rules) {
  return box.spare || (box.one_ball && std::cmp_less(place, rules.boxes(box.frame)));
}

// Each call in its loop would cost as much as the work that it does.
[[gnu::flatten]] bool accept_frames(Play& play, const Rules& rules) {
  Plain plain(play.draft, rules);
  const State& state = plain.game().state();
  std::span<const Box> rest = play.boxes;
  if (rules == Rules() && rest.size() == game_frames && !rest[0].one_ball) {
    const PlainFrames front([&](std::size_t i) -> const PlainFrame& {
      return PlainFrame::of(std::cmp_equal(rest[i].frame, i + 1) ? rest[i].cell.text : "");
    });
    if (!plain.take_front(front)) return false;
    rest = rest.subspan(front.size());
  }
  for (const Box& box : rest) {
    const std::string_view text = box.cell.text;
    if (state.frame == box.frame) {
      if (box.one_ball ? !plain.take_ball(text) : !plain.take_frame(text)) return false;
      continue;
    }
    const auto place = [&] {
      return &box - &*std::ranges::find(play.boxes, box.frame, &Box::frame);
    };
    if (text.empty()) continue;
    if (!is_zero(text) || !may_pad(box, static_cast<std::size_t>(place()), rules)) return false;
  }
  return state.over();
}

bool accept_rolls(Play& play, bool padded, const Rules& rules) {
  Plain plain(play.draft, rules);
  const State& state = plain.game().state();
  int pads = 0;
  for (const Box& box : play.boxes) {
    const std::string_view text = box.cell.text;
    const bool pad = pads > 0;
    if (pad || state.over() ? text != "0" || !(pad || box.spare) : !plain.take_ball(text))
      return false;
    pads = pad ? pads - 1 : padded ? empty_boxes(plain.game()) : 0;
  }
  return state.over();
}

// The boxes as pieces of one line, which is how Play::locate() finds them again.
std::vector<Piece> pieces_of(const Play& play) {
  std::vector<Piece> pieces;
  pieces.reserve(play.boxes.size());
  for (int column = 1; const Box& box : play.boxes) {
    Piece& piece = pieces.emplace_back();
    piece = {box.cell.text, column};
    column = piece.end() + static_cast<int>(box_gap.size());
    if (piece.text.starts_with('\'')) piece = piece.sub(1);
  }
  return pieces;
}

bool report_mangled(const Piece& cell, Findings& findings) {
  auto fault = find_mangled(cell.text);
  if (fault) findings.emplace_back(std::move(*fault)).column = cell.column;
  return fault.has_value();
}

Token read_ball_cell(const Piece& cell, const Rules& rules, Findings& findings) {
  if (cell.text.size() == 1) return read_ball(cell, rules, findings);
  if (report_mangled(cell, findings)) return {.column = cell.column, .end = cell.end()};
  // A cell cannot have lost a separator, so 09 is nine.
  const bool zero_in_front = cell.text.size() == 2 && cell.text[0] == '0' && is_digits(cell.text);
  return read_ball(zero_in_front ? cell.sub(1) : cell, rules, findings);
}

bool lists_balls(const Piece& cell) {
  static constexpr Chars gaps(frame_gaps);
  return gaps.any_in(cell.text);
}

// How a game's frames have their balls apart: as in `7 3`, so that `10` is one ball, or as in
// `7-0-2`.
struct Apart {
  bool lists;
  bool hyphens;
};

void read_frame_cell(Piece cell, Apart apart, const Rules& rules, Tokens& list,
                     Findings& findings) {
  // In five-pin, `10/11` is a tenth frame.
  if (!(rules.five_pin && is_tenth(cell.text, rules)) && report_mangled(cell, findings)) {
    list.emplace_back();
  } else if (lists_balls(cell) || (apart.lists && cell.text == "10")) {
    read_listed_balls(cell, rules, list, findings);
  } else {
    if (cell.text.ends_with(".0")) cell.text.remove_suffix(2);
    read_frame_marks(cell, rules, apart.hyphens, list, findings);
  }
}

Group read_frame(std::span<const Box> boxes, std::span<const Piece> cells, Apart apart,
                 const Rules& rules, Tokens& list, Findings& findings) {
  const std::size_t first = list.size();
  int end = cells[0].column;
  // A zero after a blank is as unused as the blank, unless it is a frame's second ball.
  // Programs write -1.
  const auto is_unused = [&](std::size_t i) {
    return is_blank(cells[i].text) || (boxes[i].one_ball && cells[i].text == "-1") ||
           (is_zero(cells[i].text) && (i > 1 || boxes[i].spare) && may_pad(boxes[i], i, rules) &&
            std::ranges::any_of(cells.first(i), is_blank, &Piece::text));
  };
  std::size_t used = cells.size();
  while (used > 0 && is_unused(used - 1)) --used;
  // Score sheets put a strike in a frame's second box.
  const bool late_strike = used == 2 && !rules.has_fill_balls(boxes[0].frame) &&
                           is_blank(cells[0].text) && to_lower(cells[1].text) == "x";
  for (std::size_t i = late_strike ? 1 : 0; i < used; ++i) {
    const std::size_t before = list.size();
    // A frame that is blank before its fill ball is a ball that is missing.
    if (boxes[i].one_ball || is_blank(cells[i].text)) {
      list.push_back(read_ball_cell(cells[i], rules, findings));
    } else {
      read_frame_cell(cells[i], apart, rules, list, findings);
    }
    for (Token& token : std::span(list).subspan(before))
      token.may_pad = may_pad(boxes[i], i, rules);
    end = i + 1 < cells.size() ? cells[i + 1].column : cells[i].end();
  }
  return {list, first, cells[0].column, end};
}

Draft read_frames(const Play& play, const Context& context) {
  const std::vector<Piece> cells = pieces_of(play);
  const Apart apart{std::ranges::any_of(cells, lists_balls),
                    std::ranges::any_of(cells, [&](const Piece& cell) {
                      return is_hyphened(cell, context.rules);
                    })};
  Findings findings;
  Tokens list;
  list.reserve(most_game_balls);
  std::vector<Group> frames;
  frames.reserve(game_frames);
  for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
    while (end < cells.size() && play.boxes[end].frame == play.boxes[start].frame) ++end;
    const std::size_t before = findings.size();
    frames.push_back(read_frame(std::span(play.boxes).subspan(start),
                                std::span(cells).subspan(start, end - start), apart, context.rules,
                                list, findings));
    for (Diagnostic& finding : std::span(findings).subspan(before))
      finding.frame = static_cast<int>(frames.size());
  }
  while (frames.size() > 1 && frames.back().size == 0) frames.pop_back();
  Draft draft = assemble_frames(frames, std::move(findings), context, Boxes::fixed);
  // A spreadsheet stores the frame 05 as the number 5.
  for (Diagnostic& finding : draft.diagnostics) {
    const auto box = std::ranges::find(play.boxes, finding.frame, &Box::frame);
    if (finding.code != Code::missing_ball || box == play.boxes.end() || box->one_ball ||
        !parse_whole(box->cell.text))
      continue;
    finding.label = "a spreadsheet probably changed this cell, dropping a 0 or a -";
    finding.help = text_cells_help;
  }
  return draft;
}

Draft read_rolls(const Play& play, Context& context) {
  const std::vector<Piece> cells = pieces_of(play);
  Findings findings;
  Tokens list;
  list.reserve(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    list.emplace_back(read_ball_cell(cells[i], context.rules, findings)).may_pad =
        play.boxes[i].spare;
  }
  return assemble_counts({list, 0, 1, cells.back().end()}, findings, context);
}

Draft read_card(std::string_view text, GameReader& games) {
  if (const auto fault = find_mangled(text)) return {{.diagnostics = {*fault}}};
  const std::size_t apostrophe = text.starts_with("'X") || text.starts_with("'x") ? 1 : 0;
  Draft draft = games.read(text.substr(apostrophe));
  for (Diagnostic& finding : draft.diagnostics) finding.column += static_cast<int>(apostrophe);
  return draft;
}

}  // namespace

bool accept_boxes(Play& play, Shape shape, GameReader& games) {
  if (play.boxes.empty() || play.boxes[0].standing) return false;
  const auto counts = games.context().counts;
  const Rules& rules = games.context().rules;
  if (shape == Shape::card) return games.accept(play.boxes[0].cell.text, false, play.draft);
  if (shape == Shape::frames) return accept_frames(play, rules);
  if (shape == Shape::throws) return accept_rolls(play, false, rules);
  return shape == Shape::rolls && counts && accept_rolls(play, counts == Notation::padded, rules);
}

void read_boxes(Play& play, Shape shape, GameReader& games, const Desk& desk) {
  Context& context = games.context();
  if (desk.options.shortcuts && accept_boxes(play, shape, games)) return;
  if (shape != Shape::card && !lift_leaves(play, context.rules)) return;
  Context unpadded({Notation::rolls, context.partial, context.rules});
  switch (shape) {
    case Shape::card:
      play.draft = read_card(play.boxes[0].cell.text, games);
      break;
    case Shape::frames:
      play.draft = read_frames(play, context);
      break;
    case Shape::rolls:
    case Shape::throws:
      play.draft = read_rolls(play, shape == Shape::rolls ? context : unpadded);
      break;
    case Shape::pieces:
      play.draft = read_pieces(pieces_of(play), context);
  }
  drop_spellings(play.draft);
}

void drop_spellings(Draft& draft) {
  std::erase_if(draft.diagnostics, is_spelling);
  if (draft.doubt) std::erase_if(draft.doubt->findings, is_spelling);
}

bool says_nothing(std::string_view text) {
  return is_among(to_lower(text), "na n/a nan null none");
}

bool is_ball(std::string_view text, const Rules& rules) {
  Findings ignored;
  return text.size() <= 4 && read_ball({text}, rules, ignored).kind != Token::Kind::unreadable;
}

bool is_tenth(std::string_view text, const Rules& rules) {
  if (rules.five_pin)
    return read_game("XXXXXXXXX" + std::string(text), {Notation::compact, false, rules})
        .game.has_value();
  Draft draft;
  return text.size() <= 4 &&
         Plain(draft, rules).take_game("XXXXXXXXX" + std::string(text), Notation::compact);
}

std::optional<Diagnostic> find_mangled(std::string_view text) {
  const std::string_view into = mangled_into(text);
  if (into.empty()) return std::nullopt;
  return Diagnostic{.code = Code::mangled_cell,
                    .message = fmt::format("a spreadsheet probably changed this cell into {}: {}",
                                           into, quote(text)),
                    .help = std::string(text_cells_help)};
}

bool is_yes(std::string_view text) {
  return !is_blank(text) &&
         !is_among(fold_case(text), "0 - n no false nein non nee nej ei nie não falsch faux falso");
}

void report_junk(Play& play) {
  const Findings& faults = play.draft.diagnostics;
  if (play.kind != Play::Kind::bowled || faults.size() < game_frames / 2) return;
  std::set<int> frames;
  for (const Diagnostic& fault : faults) frames.insert(fault.frame);
  if (frames.size() < game_frames / 2) return;
  Finding first = play.locate(faults[0]);
  if (first.code != Code::mangled_cell) {
    first.code = Code::unknown_layout;
    first.message = fmt::format("most of these frames cannot be bowled: {}", first.message);
    first.help = fmt::format("if they are something else, {}", mend_layout);
  }
  play.spoil(std::move(first));
}

std::optional<Finding> find_unread(const Cell& cell, const Field& field,
                                   std::span<const Play> plays, const Rules& rules) {
  const std::string_view text = field.role == Role::ignore ? "" : find_game(cell.text, rules);
  if (text.empty()) return std::nullopt;
  const auto game = read_game(text, {.rules = rules}).game;
  bool beside_game = false;
  for (const Play& play : plays) {
    const bool bowled = play.kind == Play::Kind::bowled;
    if (bowled && game && play.draft.game == game && field.role != Role::player)
      return std::nullopt;
    beside_game |= bowled && play.draft.game;
  }
  const bool second = game && beside_game && text == cell.text;
  const std::string where =
      field.name.empty() ? "with no heading" : fmt::format("under {}", quote(field.name));
  return cell.locate(
      {.code = second ? Code::second_game : Code::unread_balls,
       .message = fmt::format("{} stands {}, and is not read",
                              second ? "a second game" : "what looks like a game", where),
       .help = fmt::format("put each game in its own place, with its player; or pass --ignore {}",
                           quote(field.name.substr(field.name.rfind('/') + 1)))},
      count_chars({cell.text.begin(), text.begin()}));
}

}  // namespace tenpin
