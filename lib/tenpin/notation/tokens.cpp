#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tenpin/notation/five_pin.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/rules/state.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Token::Kind;

// A mark that is not as a strict card has it.
struct MarkSpelling {
  std::u32string_view characters;
  Kind kind;
  Code code;
  std::string_view message;
};

constexpr auto spellings = std::to_array<MarkSpelling>({
    {U"x", Kind::strike, Code::lower_case, "a strike is written X, not x"},
    {U"0", Kind::number, Code::zero_for_miss, "a miss is written -, not 0"},
    {U"Gg", Kind::miss, Code::gutter_mark, "a gutter ball is written -, not G"},
    {U"Ff", Kind::miss, Code::foul_mark, "a foul is written - on a strict card"},
    {U"‐‑‒–—―−", Kind::dash, Code::typographic_dash, "a miss is written with a plain hyphen"},
});

// The kind of each mark of a strict card. A table, since no processor can predict the next.
constexpr auto strict_kinds = [] {
  std::array<Kind, 256> kinds{};
  kinds.fill(Kind::unreadable);
  for (std::size_t digit = '1'; digit <= '9'; ++digit) kinds[digit] = Kind::number;
  kinds['X'] = Kind::strike;
  kinds['/'] = Kind::spare;
  kinds['-'] = Kind::dash;
  return kinds;
}();

inline bool add_strict_mark(char c, int column, Tokens& list) {
  const Kind kind = strict_kinds[static_cast<unsigned char>(c)];
  if (kind == Kind::unreadable) return false;
  Token& token = list.emplace_back();
  token.kind = kind;
  token.pins = static_cast<int>(kind == Kind::number) * (c - '0');
  token.column = column;
  token.end = column + 1;
  return true;
}

const MarkSpelling* find_spelling(char32_t c) {
  for (const MarkSpelling& spelling : spellings) {
    if (std::ranges::count(spelling.characters, c) > 0) return &spelling;
  }
  return nullptr;
}

bool is_pin_digit(char c) { return c >= '1' && c <= '9'; }

// Takes the rest of a split that starts with `first`: S8, (8) or a circled digit.
std::optional<int> take_split(char32_t first, std::string_view& rest, int& end) {
  for (const char32_t one : {U'①', U'❶', U'➀'}) {
    if (first >= one && first < one + 9) return static_cast<int>(first - one) + 1;
  }
  if (rest.empty() || !is_pin_digit(rest[0])) return std::nullopt;
  const bool bracketed = first == '(' && rest.substr(1).starts_with(')');
  if (!bracketed && first != 'S' && first != 's') return std::nullopt;
  const int pins = rest[0] - '0';
  const std::size_t length = bracketed ? 2 : 1;
  rest.remove_prefix(length);
  end += static_cast<int>(length);
  return pins;
}

// Fills in the token whose first character, `c`, has just been taken and is no strict mark.
void take_mark(char32_t c, std::string_view& rest, Token& token, Findings& findings) {
  if (const MarkSpelling* spelling = find_spelling(c)) {
    token.kind = spelling->kind;
    token.foul = spelling->code == Code::foul_mark;
    findings.push_back({spelling->code, std::string(spelling->message), token.column});
  } else if (const auto pins = take_split(c, rest, token.end)) {
    token.kind = Kind::number;
    token.pins = *pins;
    token.split = true;
    findings.push_back({Code::split_mark, "a strict card does not mark splits", token.column});
  }
}

// Some programs put the S in front of the tenth frame, though the split follows a strike there.
// Takes those strikes and the split, if nothing but the split's second ball follows.
bool take_split_tenth(std::string_view& rest, int& end, Tokens& list, Findings& findings) {
  const std::size_t strikes = rest.find_first_not_of("Xx");
  if (strikes == 0 || strikes > 2 || rest.size() != 3) return false;
  if (!is_pin_digit(rest[strikes])) return false;
  findings.push_back({Code::split_mark, "a strict card does not mark splits", end - 1});
  const Group tenth = read_marks({std::exchange(rest, {}), end}, {}, list, findings);
  list[tenth.first + strikes].split = true;
  end = tenth.end;
  return true;
}

// The balls between a frame's hyphens; none unless each is one.
std::vector<Piece> cut_at_hyphens(const Piece& piece, const Rules& rules) {
  const Piece frame = piece.trimmed();
  const auto is_ball = [&](const Piece& part) {
    const auto ball = rules.five_pin ? five_pin_ball(part.text) : std::nullopt;
    return part.text == "10" || (part.text.size() == 1 && part.text != " ") ||
           (ball && std::cmp_equal(ball->end, part.text.size()));
  };
  std::vector<Piece> parts = frame.text.size() > 2 ? split(frame, "-") : std::vector<Piece>();
  if (!std::ranges::all_of(parts, is_ball)) parts.clear();
  return parts;
}

Diagnostic unknown_mark(char32_t c, Piece at) {
  std::string shown = quote(at.text);
  // A look-alike, such as a Cyrillic X, gives itself away by its number.
  if (is_name_letter(c) && c > 0x7F) shown += fmt::format(" (U+{:04X})", std::uint32_t{c});
  return {.code = Code::unknown_mark,
          .message = shown + " is not a bowling mark",
          .column = at.column,
          .help = "the marks are 1 to 9, - for a miss, X for a strike and / for a spare"};
}

// Takes what is no strict mark from the front of a text, and returns the rest. The group's tokens
// start at `first`.
[[gnu::noinline]] Piece take_other(Piece text, const Rules& rules, Tokens& list, std::size_t first,
                                   Findings& findings) {
  std::string_view rest = text.text;
  const char32_t c = take_char(rest);
  int end = text.column + 1;
  const bool s = c == 'S' || c == 's';
  const bool suffix =
      s && list.size() > first && list.back().pins > 0 && list.back().end == text.column;
  if (is_space(c)) {
    if (std::ranges::count(findings, Code::stray_space, &Diagnostic::code) == 0)
      findings.push_back({Code::stray_space, "a strict card has no spaces", text.column});
  } else if (suffix && (rest.empty() || !is_pin_digit(rest[0])) && !list.back().split) {
    list.back().split = true;
    list.back().end = end;
    findings.push_back(
        {Code::split_mark, "a strict card does not mark splits", list.back().column});
  } else if (!s || !take_split_tenth(rest, end, list, findings)) {
    // A run of unknown characters is one fault.
    const bool in_run = list.size() > first && list.back().kind == Kind::unreadable;
    Token& token = list.emplace_back(Token{.column = text.column, .end = end});
    take_mark(c, rest, token, findings);
    if (rules.five_pin && token.foul) {
      findings.back() = {
          .code = Code::unknown_mark,
          .message = "tenpin cannot score a foul in five-pin",
          .column = token.column,
          .help = "write the points that fell, and apply your league's penalty to the total"};
      token.kind = Kind::unreadable;
      return {rest, end};
    }
    if (rules.five_pin && token.split) {
      findings.pop_back();
      token.kind = Kind::unreadable;
    }
    token.after_s = suffix && token.split;
    end = token.end;
    if (token.kind == Kind::unreadable && !in_run)
      findings.push_back(unknown_mark(c, {{text.text.begin(), rest.begin()}, text.column}));
  }
  return {rest, end};
}

}  // namespace

bool is_name_letter(char32_t c) {
  static constexpr Chars names("ABCDEHIJKLMNOPQRTUVWYZabcdehijklmnopqrtuvwyz");  // No F, G, S or X.
  return c < 0x80 ? names(static_cast<char>(c)) : is_letter(c);
}

void report_once(Findings& findings, Diagnostic finding) {
  if (std::ranges::count(findings, finding.code, &Diagnostic::code) == 0) {
    findings.push_back(std::move(finding));
  }
}

Group read_marks(const Piece& piece, const Rules& rules, Tokens& list, Findings& findings) {
  const std::size_t first = list.size();
  Piece rest = piece;
  while (!rest.text.empty() && list.size() < first + max_tokens) {
    if (auto ball = rules.five_pin ? five_pin_ball(rest.text) : std::nullopt) {
      if (!ball->leave.empty())
        findings.push_back({Code::first_ball_mark,
                            fmt::format("a strict card has {} for this ball", ball->pins),
                            rest.column});
      ball->column = rest.column;
      rest = rest.sub(static_cast<std::size_t>(ball->end));
      ball->end = rest.column;
      list.push_back(*ball);
    } else if (add_strict_mark(rest.text[0], rest.column, list)) {
      list.back().starts_ten = rest.text.starts_with("10");
      rest.text.remove_prefix(1);
      ++rest.column;
    } else {
      rest = take_other(rest, rules, list, first, findings);
    }
  }
  return {list, first, piece.column, rest.column};
}

Token read_ball(Piece piece, const Rules& rules, Findings& findings) {
  if (piece.text.size() == 1 && is_digit(piece.text[0]))
    return {Kind::number, piece.text[0] - '0', piece.column, piece.column + 1};
  piece = piece.trimmed();
  const std::string_view text = piece.text;
  const bool digits = is_digits(text);
  const auto count = parse_whole(text);
  // `1.` is the number of an item in a list.
  if (count && *count <= rules.rack() && !(digits && text[0] == '0') && is_digit(text.back())) {
    return {Kind::number, *count, piece.column, piece.end()};
  }
  Findings spelling;
  Tokens marks;
  const bool one = read_marks(piece, rules, marks, spelling).size == 1;
  if (one && (marks[0].foul || marks[0].kind != Kind::unreadable)) {
    findings.insert(findings.end(), spelling.begin(), spelling.end());
    return marks[0];
  }
  findings.push_back(
      {.code = Code::bad_pin_count,
       .message = text.empty() ? "a ball is left blank" : quote(text) + " is no pin count",
       .column = piece.column,
       .label = rules.five_pin ? "a ball is 0 to 15 points, or one mark"
                               : "a ball is 0 to 10 pins, or one mark",
       .help = digits ? "a separator is probably missing between two balls" : ""});
  return {.column = piece.column, .end = piece.end() + 1};
}

Group read_listed_balls(const Piece& piece, const Rules& rules, Tokens& list, Findings& findings) {
  const std::size_t first = list.size();
  for (const Piece& word : split(piece, frame_gaps)) {
    if (!word.text.empty()) list.push_back(read_ball(word, rules, findings));
  }
  return {list, first, piece.column, piece.end()};
}

bool is_hyphened(const Piece& frame, const Rules& rules) {
  return std::ranges::count(frame.text, '-') == 2 && cut_at_hyphens(frame, rules).size() == 3;
}

Group read_frame_marks(const Piece& piece, const Rules& rules, bool hyphens, Tokens& list,
                       Findings& findings) {
  const std::vector<Piece> parts = cut_at_hyphens(piece, rules);
  // After a strike, or where a frame has three balls, `9-5` has a miss in it.
  const bool two =
      parts.size() == 2 &&
      (rules.third_ball ? hyphens
                        : parse_whole(parts[0].text).value_or(rack_pins) < rules.strike_pins);
  if (parts.size() != 3 && !two) return read_marks(piece, rules, list, findings);
  // No frame of two balls has a strike, so `8-X` has lost a separator.
  if (parts.size() == 2 && piece.text.find_first_of("Xx") != npos)
    return read_marks(piece, rules, list, findings);
  const std::size_t first = list.size();
  findings.push_back(
      {Code::wrong_separator, "a hyphen stands between the balls of a frame", parts[0].end()});
  for (const Piece& part : parts) list.push_back(read_ball(part, rules, findings));
  return {list, first, piece.column, piece.end()};
}

std::vector<Piece> split(Piece piece, std::string_view separators, std::size_t most) {
  const bool at_spaces = separators.empty();
  const Chars is_separator(at_spaces ? " \t" : separators);
  std::vector<Piece> pieces;
  pieces.reserve(std::min<std::size_t>(piece.text.size() / 2 + 1, most_game_balls));
  const char* start = piece.text.data();
  const char* const end = start + piece.text.size();
  int start_column = piece.column;
  const auto cut = [&](const char* at) {
    if (at != start || !at_spaces) pieces.emplace_back() = {{start, at}, start_column};
  };
  const char* at = start;
  for (int column = piece.column + 1; at != end; ++column) {
    const char* const here = at++;
    if (*here & 0x80) {
      const auto [c, size] = first_wide_char({here, end});
      at = here + size;
      if (!at_spaces || !is_space(c)) continue;
    } else if (!is_separator(*here)) {
      continue;
    }
    cut(here);
    start = at;
    start_column = column;
    if (pieces.size() >= most) break;
  }
  cut(at);
  return pieces;
}

}  // namespace tenpin
