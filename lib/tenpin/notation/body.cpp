#include <algorithm>
#include <tenpin/notation/body.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::size_t frames = game_frames;

// A game cut at its separators.
struct Cut {
  std::vector<Piece> pieces{};
  char separator = ',';  // One of ',', '|' and ' '.
  Findings findings{};
};

// What the pieces hold, which tells a piece a frame from a piece a ball.
struct Census {
  int strikes = 0;  // X
  int tens = 0;     // 10, or in five-pin 15
  int lone = 0;     // Any other single ball.
  int several = 0;
  int taps = 0;  // Those of the single balls that are no-tap strikes.
};

// Whether some ball is no pin count.
bool have_marks(std::span<const Piece> pieces) {
  static constexpr Chars marks("Xx/-");
  return std::ranges::any_of(pieces, [](const Piece& piece) { return marks.any_in(piece.text); });
}

bool is_one_mark(std::string_view text, const Rules& rules) {
  if (mark_chars.make_up(text) && !rules.five_pin) return text.size() == 1;
  Findings ignored;
  Tokens marks;
  return read_marks({text}, rules, marks, ignored).size == 1;
}

Census take_census(std::span<const Piece> pieces, const Rules& rules) {
  Census census;
  for (const Piece& piece : pieces) {
    const std::string_view text = trim(piece.text);
    const std::optional<int> pins = parse_whole(text);
    if (text == "X" || text == "x") {
      ++census.strikes;
    } else if (pins == rules.rack()) {
      ++census.tens;
    } else if (text.ends_with(".0") || is_one_mark(text, rules)) {
      ++census.lone;
      census.taps += pins >= rules.strike_pins ? 1 : 0;
    } else if (!text.empty()) {
      ++census.several;
    }
  }
  return census;
}

Cut cut_up(Piece body) {
  Cut cut;
  const Piece inner = body.trimmed();
  if (inner.text.size() != body.text.size()) {
    const int column = inner.column > body.column ? body.column : inner.end();
    cut.findings.push_back({Code::stray_space, "a strict card has no spaces", column});
  }
  std::string_view text = inner.text;
  text = text.substr(0, text.find_last_not_of(",;| \t") + 1);
  const Piece trailing = inner.sub(text.size()).trimmed();
  if (text.find(',') == npos && text.find(';') == npos)
    cut.separator = text.find('|') != npos ? '|' : ' ';
  if (!trailing.text.empty() && !(cut.separator == '|' && trailing.text == "||")) {
    cut.findings.push_back(
        {Code::trailing_separator, "a separator follows the last frame", trailing.column});
  }
  if (const auto other = std::min(text.find(';'), text.find('|'));
      cut.separator == ',' && other != npos) {
    cut.findings.push_back({Code::wrong_separator,
                            "frames are separated by commas, not " + quote(text.substr(other, 1)),
                            inner.sub(other).column});
  }
  cut.pieces = split({text, inner.column}, cut.separator == ' ' ? "" : separators);
  return cut;
}

Draft read_frames(const Cut& cut, const Context& context) {
  Findings findings = cut.findings;
  Tokens list;
  list.reserve(most_game_balls);
  std::vector<Group> groups;
  groups.reserve(cut.pieces.size());
  const bool hyphens = std::ranges::any_of(
      cut.pieces, [&](const Piece& piece) { return is_hyphened(piece, context.rules); });
  for (const Piece& piece : cut.pieces)
    groups.push_back(read_frame_marks(piece, context.rules, hyphens, list, findings));
  if (cut.separator == '|' && groups.size() == frames + 2 && groups[frames].size == 0) {
    const Group& tenth = groups[frames - 1];
    groups[frames - 1] = {list, tenth.first, tenth.column, groups.back().end};
    groups.erase(groups.begin() + frames, groups.end());
  }
  Draft reading = assemble_frames(groups, std::move(findings), context, Boxes::typed);
  if (context.typing && !reading.game) {
    // A lost separator can be told only in a whole game.
    Context whole = context;
    whole.partial = whole.typing = false;
    Draft mended = read_frames(cut, whole);
    if (!mended.game && !mended.doubt && !mended.diagnostics[0].fix.empty()) return mended;
  }
  if (cut.separator != ',') {
    reading.notation = cut.separator == '|' ? Notation::pipes : Notation::spaced;
  }
  return reading;
}

Draft read_compact(Cut cut, Context& context) {
  Tokens list;
  list.reserve(most_game_balls);
  const Group marks = read_marks(cut.pieces[0], context.rules, list, cut.findings);
  Draft reading = assemble_marks(marks, std::move(cut.findings), context);
  if (std::ssize(list) > context.rules.boxes(1)) reading.notation = Notation::compact;
  return reading;
}

// One word is a compact game, unless it is ten frames with hyphens between them.
Draft read_word(const Cut& cut, Context& context) {
  Draft compact = read_compact(cut, context);
  Cut hyphened{split(cut.pieces[0], "-"), ' ', cut.findings};
  if (compact.game || hyphened.pieces.size() != frames) return compact;
  hyphened.findings.push_back({Code::wrong_separator, "frames are separated by commas, not hyphens",
                               hyphened.pieces[0].end()});
  Draft draft = read_frames(hyphened, context);
  const bool too_long = std::ssize(cut.pieces[0].text) > context.rules.longest_game() + 3;
  return draft.game || too_long ? draft : compact;
}

Draft read_balls(Cut cut, bool counts, Context& context) {
  Tokens list;
  list.reserve(cut.pieces.size());
  const auto is_empty = [](const Piece& piece) { return trim(piece.text).empty(); };
  const bool blanks = std::ranges::any_of(cut.pieces, is_empty);
  for (BoxRow row(context.rules); const Piece& piece : cut.pieces) {
    if (!blanks || !row.is_unused(piece.text))
      list.push_back(read_ball(piece, context.rules, cut.findings));
  }
  const Group balls(list, 0, cut.pieces[0].column, cut.pieces.back().end());
  if (counts) return assemble_counts(balls, cut.findings, context);
  if (cut.separator != ' ') {
    report_once(cut.findings, {Code::wrong_separator, "single marks are separated by spaces",
                               cut.pieces[0].end()});
  }
  Draft reading = assemble_marks(balls, std::move(cut.findings), context);
  reading.notation = Notation::marks;
  return reading;
}

Draft read_cut(const Cut& cut, const Expectation& expected, Context& context) {
  const std::size_t size = cut.pieces.size();
  const bool digits = !have_marks(cut.pieces);
  const bool counts_likely = expected.likely && counts_pins(*expected.likely);
  // Marks between bars, or a few between commas, are frames however many of them lack a ball.
  const bool may_be_balls =
      digits || cut.separator == ' ' || (cut.separator == ',' && size > frames);
  if (!may_be_balls && !(counts_likely && expected.forced)) return read_frames(cut, context);

  Census census = take_census(cut.pieces, context.rules);
  // Among single marks, a third ball may be `10`.
  if (context.rules.third_ball && census.several == 0 && census.lone > 0)
    census.lone += std::exchange(census.tens, 0);
  const bool counts = (digits && expected.likely != Notation::marks) || census.tens > 0;
  if (counts_likely &&
      (expected.forced || (digits && census.lone + census.tens > census.several))) {
    return read_balls(cut, counts, context);
  }
  if (context.typing && digits && !expected.forced && census.several == 0 &&
      (size > 1 || census.tens > 0))
    return read_balls(cut, true, context);
  // In a notation of frames, `0010` is a first frame of three balls.
  const bool one_frame = context.rules.third_ball &&
                         cut.pieces[0].text == "00" + std::to_string(context.rules.rack()) &&
                         expected.forced.value_or(Notation::compact) != Notation::compact;
  if (size == 1) return one_frame ? read_frames(cut, context) : read_word(cut, context);

  // Beside an X, or in a notation of marks, `10` is two balls.
  if (census.tens > 0 && (census.strikes > 0 || expected.forced)) return read_frames(cut, context);
  // Beside whole frames, a no-tap strike is one too.
  if (size <= frames && census.several > 0) census.lone -= census.taps;
  const bool mostly_balls = census.lone > census.several || (size > frames && census.several == 0);
  if (!mostly_balls) return read_frames(cut, context);

  // Ten frames and two fill balls may fit as well, though `X X X ...` is more plainly marks.
  const bool plainly_marks = cut.separator == ' ' && census.several + census.tens == 0 &&
                             expected.likely != Notation::spaced;
  const bool plainly_counts =
      digits && census.several == 0 && size > frames && cut.separator != '|';
  if (plainly_marks || plainly_counts) return read_balls(cut, counts, context);
  Draft as_frames = read_frames(cut, context);
  return as_frames.game ? as_frames : read_balls(cut, counts, context);
}

// Frames in brackets, or with commas inside them; nothing if the text has neither.
std::vector<Piece> cut_listed_frames(const Piece& body) {
  std::vector<Piece> pieces;
  Piece rest = body.text.starts_with("[[") && body.text.ends_with("]]")
                   ? body.sub(1, body.text.size() - 2)
                   : body;
  for (std::size_t kind = 0; pieces.size() < max_tokens && !rest.text.empty() &&
                             (kind = std::string_view("([{").find(rest.text[0])) != npos;) {
    const std::size_t close = rest.text.find(")]}"[kind]);
    if (close == npos) break;
    pieces.push_back(rest.sub(1, close - 1));
    rest = rest.sub(std::min(rest.text.find_first_not_of(",;| \t", close + 1), rest.text.size()));
  }
  if (rest.text.empty() && pieces.size() > 1) return pieces;

  // Most of a game's frames must be there, or this is a card with a few other separators.
  static constexpr Chars is_gap(" \t;|");
  const auto gaps = std::ranges::count_if(body.text, std::cref(is_gap));
  if (gaps < game_frames - 2 || body.text.find(',') == npos) return {};
  const bool barred = body.text.find_first_of(";|") != npos;
  if (!barred && body.text.find(", ") != npos) return {};
  pieces = split(body, barred ? ";|" : "");
  const auto loose_comma = [](const Piece& piece) {
    return piece.text.empty() || piece.text.starts_with(',') || piece.text.ends_with(',');
  };
  const bool fits = pieces.size() + 1 >= frames && pieces.size() <= frames + 1 &&
                    std::ranges::none_of(pieces, loose_comma);
  return fits ? pieces : std::vector<Piece>();
}

Draft read_listed_frames(std::span<const Piece> pieces, Context& context) {
  const auto is_list = [](const Piece& piece) {
    return trim(piece.text).find_first_of(frame_gaps) != npos;
  };
  const bool lists = std::ranges::any_of(pieces, is_list);
  Findings findings;
  Tokens list;
  std::vector<Group> groups;
  for (const Piece& piece : pieces) {
    const bool listed = is_list(piece) || (lists && trim(piece.text) == "10");
    const Group& frame =
        groups.emplace_back(listed ? read_listed_balls(piece, context.rules, list, findings)
                                   : read_marks(piece, context.rules, list, findings));
    const bool boxed = listed && std::cmp_equal(frame.size, context.rules.boxes(1));
    for (std::size_t box = 1; boxed && box < frame.size; ++box)
      list[frame.first + box].may_pad = true;
  }
  Draft reading = assemble_frames(groups, std::move(findings), context, Boxes::typed);
  reading.notation = lists && !have_marks(pieces) ? Notation::rolls : Notation::spaced;
  return reading;
}

}  // namespace

bool BoxRow::is_unused(std::string_view text) {
  if (trim(text).empty()) return blanks_-- > 0;
  Findings ignored;
  const Token ball = read_ball({text}, game_.rules(), ignored);
  follow(game_, ball);
  // Some sheets leave one after each strike in the tenth as well.
  const bool all_ten = ball.kind == Token::Kind::strike || ball.is_number(game_.rules().rack());
  blanks_ = empty_boxes(game_);
  if (all_ten && !game_.rules().third_ball) blanks_ = 1;
  return false;
}

Draft read_body(Piece body, const Expectation& expected, Context& context) {
  const Piece inner = body.trimmed();
  if (const auto listed = cut_listed_frames(inner); !listed.empty()) {
    return read_listed_frames(listed, context);
  }
  const bool list = (inner.text.starts_with('[') && inner.text.ends_with(']')) ||
                    (inner.text.starts_with('{') && inner.text.ends_with('}'));
  const Cut cut = cut_up(list ? inner.sub(1, inner.text.size() - 2) : body);
  if (cut.pieces.empty()) {
    return {{.diagnostics = {{Code::no_game, "there are no balls here", body.column}}}};
  }
  return list ? read_balls(cut, true, context) : read_cut(cut, expected, context);
}

Draft read_pieces(std::span<const Piece> pieces, Context& context) {
  const Cut cut{{pieces.begin(), pieces.end()}, ' '};
  return read_cut(cut, {}, context);
}

}  // namespace tenpin
