#include <array>
#include <tenpin/notation/assembler.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// What a byte means as a mark. A table, since a branch on each kind of mark cannot be predicted.
struct Mark {
  bool known;  // No default values: g++ 12 loses them in a constant array.
  int pins;
  bool strike;
  bool spare;
  bool dash;
  bool foul;
};

constexpr auto marks = [] {
  std::array<Mark, 256> table{};
  for (const char c : std::string_view("0123456789Xx/-GgFf")) {
    const bool strike = c == 'X' || c == 'x';
    table[static_cast<unsigned char>(c)] = {
        true,     strike ? rack_pins : is_digit(c) ? c - '0' : 0,
        strike,   c == '/',
        c == '-', c == 'F' || c == 'f'};
  }
  return table;
}();

bool take(std::string_view& text, char wanted) {
  const bool there = text.starts_with(wanted);
  text.remove_prefix(there ? 1 : 0);
  return there;
}

void skip_spaces(std::string_view& text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
}

}  // namespace

Plain::Plain(Draft& draft, const Rules& rules) : draft_(draft), game_(draft.game.emplace(rules)) {
  draft.annotations.name.clear();
  draft.annotations.fouls = draft.annotations.splits = {};
  draft.annotations.late_fouls = draft.annotations.late_splits = {};
  draft.diagnostics.clear();
  draft.habits = {};
  draft.doubt.reset();
}

bool Plain::take_mark(std::string_view& text) {
  const State& state = game_.state();
  if (text.empty() || state.over()) return false;
  const bool bracketed = text.size() > 2 && text[0] == '(' && text[2] == ')';
  if (bracketed || text[0] == 'S' || text[0] == 's') {
    if (text.size() < 2 || text[1] < '1' || text[1] > '9' || !state.fresh_rack) return false;
    draft_.annotations.note(game_.balls().size(), false, true);
    const int pins = text[1] - '0';
    text.remove_prefix(bracketed ? 3 : 2);
    return !game_.roll(pins);
  }
  const Mark& mark = marks[static_cast<unsigned char>(text[0])];
  const bool misplaced = state.fresh_rack ? mark.spare : mark.strike;
  if (!mark.known || misplaced || (text.starts_with("10") && state.standing == rack_pins))
    return false;
  if (state.ball == 3 && mark.spare && game_.clearance(state.standing) == Clearance::ten)
    return false;
  text.remove_prefix(1);
  draft_.habits.strikes_as_x |= mark.strike && state.frame < game_frames;
  draft_.habits.misses_as_dash |= mark.dash;
  if (mark.foul) draft_.annotations.note(game_.balls().size(), true, false);
  return !game_.roll(mark.spare ? state.standing : mark.pins);
}

bool Plain::take_frame(std::string_view& text) {
  do {
    if (!take_mark(text)) return false;
  } while (game_.state().ball > 1);
  return true;
}

bool Plain::take_ball(std::string_view text) {
  if (text == "10") return !game_.roll(rack_pins);
  return take_mark(text) && text.empty();
}

bool Plain::take_counts(std::string_view text, bool padded) {
  const std::size_t gap = text.starts_with("10") ? 2 : 1;
  const char separator = text.size() > gap ? text[gap] : '\0';
  if (separator != ' ' && separator != ',' && separator != ';' && separator != '\t') return false;
  while (!text.empty() && is_digit(text[0])) {
    const bool ten = text.starts_with("10");
    if (game_.roll(ten ? rack_pins : text[0] - '0')) return false;
    text.remove_prefix(ten ? 2 : 1);
    if (text.empty()) return game_.over();
    if (!take(text, separator)) return false;
    skip_spaces(text);
    for (int pads = padded ? empty_boxes(game_) : 0; pads > 0; --pads) {
      if (!take(text, '0') || !take(text, separator)) return false;
      skip_spaces(text);
    }
  }
  return false;
}

bool Plain::take_game(std::string_view text, Notation notation) {
  draft_.notation = notation;
  if (counts_pins(notation)) return take_counts(text, notation == Notation::padded);
  if (notation == Notation::marks || notation == Notation::pipes) return false;
  while (take_frame(text)) {
    if (game_.over()) return text.empty();
    if (notation == Notation::compact) continue;
    if (!take(text, notation == Notation::spaced ? ' ' : ',')) return false;
    skip_spaces(text);
  }
  return false;
}

std::string_view take_plain_name(std::string_view& line) {
  // Every word of the name needs a letter that no mark uses, or it could be a ball.
  std::size_t end = 0;
  std::size_t last_word = 0;
  for (std::string_view rest = line; end == 0 || take(rest, ' ');) {
    const std::size_t start = line.size() - rest.size();
    bool named = false;
    for (std::string_view next = rest; !next.empty(); rest = next) {
      const char32_t c = take_char(next);
      if (!is_letter(c) && !(named && (c == '\'' || c == '-' || c == '.'))) break;
      named = named || is_name_letter(c);
    }
    if (!named) break;
    last_word = start;
    end = line.size() - rest.size();
  }
  const std::string_view name = line.substr(0, end);
  std::string_view rest = line.substr(end);
  if (name.empty()) return {};
  if (!take(rest, ':')) {
    const bool before_count = rest.size() > 1 && rest[0] == ' ' && is_digit(rest[1]) &&
                              !takes_number(name.substr(last_word));
    if (count_chars(name) < 2 || name.find_first_of("'-.") != name.npos) return {};
    if (!before_count && !take(rest, ',') && !take(rest, '\t')) return {};
  }
  skip_spaces(rest);
  line = rest;
  return name;
}

}  // namespace tenpin
