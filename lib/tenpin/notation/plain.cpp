#include <algorithm>
#include <array>
#include <tenpin/notation/assembler.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// What a byte means as a mark. A table, since a branch on each kind of mark cannot be predicted.
struct Mark {
  // No default values: g++ 12 loses them in a constant array.
  std::uint8_t pins;
  std::uint8_t rest;    // 1 if the ball before has taken some of those pins.
  std::uint8_t places;  // Where it may stand with no closer look.
  std::uint8_t shows;   // Of its writer's habits.
};

constexpr std::uint8_t at_fresh_rack = 1;
constexpr std::uint8_t on_second_ball = 2;
constexpr std::uint8_t anywhere = 7;
constexpr std::uint8_t shows_x = PlainFrame::shows_x;
constexpr std::uint8_t shows_dash = PlainFrame::shows_dash;

constexpr auto marks = [] {
  std::array<Mark, 256> table{};
  for (std::uint8_t pins = 0; pins < rack_pins; ++pins)
    table['0' + std::size_t{pins}] = {pins, 0, anywhere, 0};
  table['0'].shows = PlainFrame::shows_zero;
  table['-'] = {0, 0, anywhere, shows_dash};
  table['/'] = {rack_pins, 1, on_second_ball, 0};
  table['X'] = table['x'] = {rack_pins, 0, at_fresh_rack, shows_x};
  return table;
}();

const Mark& mark_of(char c) { return marks[static_cast<unsigned char>(c)]; }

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
  draft.annotations.leaves = {};
  draft.diagnostics.clear();
  draft.habits = {};
  draft.doubt.reset();
}

// A gutter ball, a foul, a split, or a mark on a third ball.
std::size_t Plain::take_rare_mark(std::string_view text) {
  const bool bracketed = text.size() > 2 && text[0] == '(' && text[2] == ')';
  const bool split = (bracketed || (text[0] | 0x20) == 's') && text.size() > 1 && text[1] >= '1' &&
                     text[1] <= '9' && game_.state().fresh_rack;
  const bool foul = (text[0] | 0x20) == 'f';
  const bool clears = text.starts_with(next_mark(game_, game_.standing()));
  if (!split && !foul && !clears && (text[0] | 0x20) != 'g') return 0;
  if (game_.roll(split ? text[1] - '0' : clears ? game_.standing() : 0)) return 0;
  draft_.annotations.fouls[game_.balls().size() - 1] = foul;
  draft_.annotations.splits[game_.balls().size() - 1] = split;
  return !split ? 1 : bracketed ? 3 : 2;
}

// Neither a ball's pins nor the end of the loop waits for the ball before to be looked up.
std::size_t Plain::take_marks(std::string_view text) {
  if (game_.rules().five_pin) return 0;
  Game& game = game_;
  const State& state = game.state();
  unsigned shown = 0;
  int last = rack_pins - state.standing;
  std::size_t size = 0;
  while (size < text.size()) {
    const Mark& mark = mark_of(text[size]);
    // The first ball at a rack, the second of a frame, or its third.
    const int place = static_cast<int>(!state.fresh_rack) * (state.ball - 1);
    if ((mark.places >> place & 1) == 0) {
      const std::size_t taken = take_rare_mark(text.substr(size));
      if (taken == 0) break;
      size += taken;
      last = rack_pins - state.standing;
      continue;
    }
    // `10` may be one ball or two.
    if (text[size] == '0' && size > 0 && text[size - 1] == '1') break;
    shown |= mark.shows & (state.frame < game_frames ? ~0U : ~unsigned{shows_x});
    last = mark.pins - mark.rest * last;
    if (game.roll(last)) break;
    ++size;
  }
  draft_.habits.strikes_as_x |= (shown & shows_x) != 0;
  draft_.habits.misses_as_dash |= (shown & shows_dash) != 0;
  draft_.habits.misses_as_zero |= (shown & PlainFrame::shows_zero) != 0;
  return size;
}

bool Plain::take_front(const PlainFrames& front) {
  draft_.habits = front.habits();
  return game_.roll_all(front.balls());
}

bool Plain::take_card(std::string_view text, char separator) {
  skip_spaces(text);
  const auto cut_frame = [&](std::size_t) -> const PlainFrame& {
    if (text.size() <= 2) return PlainFrame::of({});
    const std::size_t size = text[1] == separator ? 1 : 2;
    const PlainFrame& frame = PlainFrame::of({text.data(), size});
    if (frame.size == 0 || text[size] != separator) return PlainFrame::of({});
    text.remove_prefix(size + 1);
    skip_spaces(text);
    return frame;
  };
  if (game_.rules() == Rules()) (void)take_front(PlainFrames(cut_frame));
  for (; game_.state().frame < game_frames; skip_spaces(text)) {
    const std::string_view frame(text.data(), find_after_frame(text, 0, separator));
    text.remove_prefix(frame.size());
    if (!take_frame(frame) || !take(text, separator)) return false;
  }
  return take_frame(text);
}

std::span<const Pins> read_plain_counts(std::string_view text, Counts& balls) {
  const std::size_t gap = text.starts_with("10") ? 2 : 1;
  const char separator = text.size() > gap ? text[gap] : '\0';
  if (separator != ' ' && separator != ',' && separator != ';' && separator != '\t') return {};
  std::size_t count = 0;
  for (; count < balls.size() && !text.empty() && is_digit(text[0]); skip_spaces(text)) {
    const bool ten = text.starts_with("10");
    balls[count++] = static_cast<Pins>(ten ? rack_pins : text[0] - '0');
    text.remove_prefix(ten ? 2 : 1);
    if (text.empty()) return {balls.data(), count};
    if (!take(text, separator)) break;
  }
  return {};
}

bool Plain::take_padded(std::span<const Pins> boxes) {
  int pads = 0;
  for (const Pins pins : boxes) {
    if (pads > 0 ? pins != 0 : game_.roll(pins).has_value()) return false;
    pads = pads > 0 ? pads - 1 : game_.over() ? 0 : empty_boxes(game_);
  }
  draft_.habits.misses_as_zero = std::ranges::count(game_.balls(), 0) > 0;
  return game_.over();
}

bool Plain::take_game(std::string_view text, Notation notation) {
  draft_.notation = notation;
  if (Counts balls; counts_pins(notation)) {
    const std::span<const Pins> counts = read_plain_counts(text, balls);
    return notation == Notation::padded ? take_padded(counts) : take_pins(counts);
  }
  if (notation == Notation::marks || notation == Notation::pipes) return false;
  if (notation == Notation::compact) return take_marks(text) == text.size() && game_.over();
  return take_card(text, notation == Notation::spaced ? ' ' : ',');
}

std::string_view take_plain_name(std::string_view& line) {
  if (line.empty() || is_digit(line[0])) return {};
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
