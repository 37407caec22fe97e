#include <fmt/core.h>

#include <algorithm>
#include <array>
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

const MarkSpelling* find_spelling(char32_t c) {
  for (const MarkSpelling& spelling : spellings) {
    if (std::ranges::count(spelling.characters, c) > 0) return &spelling;
  }
  return nullptr;
}

bool is_pin_digit(char32_t c) { return c >= '1' && c <= '9'; }

// Takes the rest of a split that starts with `first`: S8, (8) or a circled digit.
std::optional<int> take_split(char32_t first, std::string_view& rest, int& end) {
  for (const char32_t one : {U'①', U'❶', U'➀'}) {
    if (first >= one && first < one + 9) return static_cast<int>(first - one) + 1;
  }
  if (rest.empty() || !is_pin_digit(static_cast<char32_t>(rest[0]))) return std::nullopt;
  const bool bracketed = first == '(' && rest.substr(1).starts_with(')');
  if (!bracketed && first != 'S' && first != 's') return std::nullopt;
  const int pins = rest[0] - '0';
  const std::size_t length = bracketed ? 2 : 1;
  rest.remove_prefix(length);
  end += static_cast<int>(length);
  return pins;
}

// Fills in the token whose first character, `c`, has just been taken.
void take_mark(char32_t c, std::string_view& rest, Token& token, Findings& findings) {
  if (is_pin_digit(c)) {
    token.kind = Kind::number;
    token.pins = static_cast<int>(c - '0');
    token.starts_ten = c == '1' && rest.starts_with('0');
  } else if (c == 'X' || c == '/' || c == '-') {
    token.kind = c == 'X' ? Kind::strike : c == '/' ? Kind::spare : Kind::dash;
  } else if (const MarkSpelling* spelling = find_spelling(c)) {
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
bool take_split_tenth(std::string_view& rest, Group& group, Findings& findings) {
  const std::size_t strikes = rest.find_first_not_of("Xx");
  if (strikes == 0 || strikes > 2 || rest.size() != 3) return false;
  if (!is_pin_digit(static_cast<char32_t>(rest[strikes]))) return false;
  findings.push_back({Code::split_mark, "a strict card does not mark splits", group.end - 1});
  Group tenth = read_marks({std::exchange(rest, {}), group.end}, findings);
  tenth.tokens[strikes].split = true;
  group.tokens.insert(group.tokens.end(), tenth.tokens.begin(), tenth.tokens.end());
  group.end = tenth.end;
  return true;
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

Group read_marks(const Piece& piece, Findings& findings, std::pmr::memory_resource* memory) {
  Group group{std::pmr::vector<Token>(memory), piece.column, piece.column};
  group.tokens.reserve(std::min(piece.text.size(), max_tokens));
  bool unreadable = false;
  for (std::string_view rest = piece.text; !rest.empty() && group.tokens.size() < max_tokens;) {
    const char* start = rest.data();
    const char32_t c = take_char(rest);
    const int column = group.end++;
    if (is_space(c)) {
      report_once(findings, {Code::stray_space, "a strict card has no spaces", column});
      continue;
    }
    if ((c == 'S' || c == 's') && take_split_tenth(rest, group, findings)) continue;
    Token& token = group.tokens.emplace_back();
    token.column = column;
    token.end = group.end;
    take_mark(c, rest, token, findings);
    group.end = token.end;
    // A run of unknown characters is one fault.
    const bool in_run = std::exchange(unreadable, token.kind == Kind::unreadable);
    if (unreadable && !in_run) findings.push_back(unknown_mark(c, {{start, rest.data()}, column}));
  }
  return group;
}

Token read_ball(Piece piece, Findings& findings) {
  piece = piece.trimmed();
  const std::string_view text = piece.text;
  const bool digits = is_digits(text) && text.size() > 1;
  const auto count = parse_whole(text);
  // `1.` is the number of an item in a list.
  if (count && *count <= rack_pins && !(digits && text[0] == '0') && is_digit(text.back())) {
    return {Kind::number, *count, piece.column, piece.end()};
  }
  Findings spelling;
  const Group marks = read_marks(piece, spelling);
  if (marks.tokens.size() == 1 && marks.tokens[0].kind != Kind::unreadable) {
    findings.insert(findings.end(), spelling.begin(), spelling.end());
    return marks.tokens[0];
  }
  findings.push_back(
      {.code = Code::bad_pin_count,
       .message = text.empty() ? "a ball is left blank" : quote(text) + " is no pin count",
       .column = piece.column,
       .label = "a ball is 0 to 10 pins, or one mark",
       .help = digits ? "a separator is probably missing between two balls" : ""});
  return {.column = piece.column, .end = piece.end() + 1};
}

Group read_listed_balls(const Piece& piece, Findings& findings) {
  Group frame{.column = piece.column, .end = piece.end()};
  for (const Piece& word : split(piece, frame_gaps)) {
    if (!word.text.empty()) frame.tokens.push_back(read_ball(word, findings));
  }
  return frame;
}

std::vector<Piece> split(Piece piece, std::string_view separators, std::size_t most) {
  const Chars is_separator(separators);
  std::vector<Piece> pieces;
  pieces.reserve(std::min<std::size_t>(piece.text.size() / 2 + 1, most_game_balls));
  std::string_view rest = piece.text;
  const char* start = rest.data();
  int start_column = piece.column;
  const auto cut = [&](const char* end) {
    if (end != start || !separators.empty()) pieces.emplace_back() = {{start, end}, start_column};
  };
  for (int column = piece.column; !rest.empty() && pieces.size() < most; ++column) {
    const char* at = rest.data();
    const char32_t c = take_char(rest);
    if (separators.empty() ? !is_space(c) : !is_separator(*at)) continue;
    cut(at);
    start = rest.data();
    start_column = column + 1;
  }
  cut(rest.data());
  return pieces;
}

}  // namespace tenpin
