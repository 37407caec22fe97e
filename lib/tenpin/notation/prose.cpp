#include <algorithm>
#include <tenpin/notation/body.hpp>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/five_pin.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr Chars is_gap(" \t\r\n,;|()[]\"'");

constexpr Chars digits("0123456789");

bool is_leave(std::string_view text) {
  int last = 0;
  return std::ranges::all_of(split({text}, "-, "), [&](const Piece& pin) {
    const int number = parse_whole(pin.text).value_or(0);
    return pin.text.empty() || (number > std::exchange(last, number) && number <= rack_pins);
  });
}

// Words of marks with only separators between them.
struct Run {
  std::string_view text{};
  std::size_t words = 0;
  std::size_t counts = 0;  // Words that are 0 to 10.
  std::size_t open_frames = 0;
  std::size_t taps = 0;  // Strikes in digits, where so few counts can be a game.

  bool misses = false;

  void add(std::string_view word, const Rules& rules) {
    text = {words++ == 0 ? word.begin() : text.begin(), word.end()};
    const bool tap = word.size() == 1 ? parse_whole(word) >= rules.strike_pins
                                      : word == "10" && !rules.has_fill_balls(game_frames);
    taps += tap ? 1U : 0U;
    open_frames += word.size() == 2 || std::ssize(word) == rules.boxes(1) ? 1U : 0U;
    misses |= word.size() > 1 && word.find('-') != npos;
    counts += is_digits(word) && parse_whole(word) <= rules.rack() ? 1U : 0U;
  }

  // Plain numbers may be scores, ids or lists of pins, so they must show more than marks need to.
  [[nodiscard]] bool is_game(const Rules& rules) const {
    const bool packed = words == 1;
    // Pins that were left standing are listed in order.
    if (!is_game_sized(text) || is_leave(text) || (!packed && words < game_frames - 2))
      return false;
    const auto clears = std::ranges::count_if(text, [](char c) { return c == 'X' || c == '/'; });
    if (clears > (packed ? 2 : 0) || (open_frames + taps >= game_frames - 2 && misses)) return true;
    if (counts >= shortest_game || 2 * taps > words) return true;
    if (text.find_first_of("23456789x") == npos) return false;
    const auto game_in = [&](std::string_view balls) {
      Context context({.rules = rules});
      return read_body({balls}, {}, context).game;
    };
    if (game_in(text)) return true;
    // The cell before may have run into a card, and the total may follow the frames.
    if (packed) return !is_digits(text.substr(1)) && game_in(text.substr(1));
    const std::size_t last = text.find_last_not_of("0123456789");
    const auto game = game_in(text.substr(0, last));
    return game && game->total() == parse_whole(text.substr(last + 1));
  }
};

}  // namespace

int count_name_letters(std::string_view text) {
  // Most texts are games.
  static constexpr Chars no_letters(" ,-/0123456789Xx");
  if (no_letters.make_up(text)) return 0;
  int letters = 0;
  while (!text.empty()) letters += is_name_letter(take_char(text)) ? 1 : 0;
  return letters;
}

int count_name_letters(std::string_view text, const Rules& rules) {
  if (!rules.five_pin) return count_name_letters(text);
  int letters = 0;
  for (const Piece& word : split({text}, " \t,;|"))
    letters += is_five_pin_word(word.text) ? 0 : count_name_letters(word.text);
  return letters;
}

bool is_date_or_time(std::string_view word) {
  const std::size_t first = digits.take(word).size();
  if (first == 0 || word.empty()) return false;
  const char mark = word[0];
  word.remove_prefix(1);
  const std::size_t second = digits.take(word).size();
  if (mark == ':') return first <= 2 && second == 2;
  if (std::string_view("-/.").find(mark) == npos || !word.starts_with(mark)) return false;
  word.remove_prefix(1);
  const std::size_t third = digits.take(word).size();
  const bool year_first = first == 4 && (third == 1 || third == 2);
  const bool year_last = first <= 2 && (third == 2 || third == 4);
  return (year_first || year_last) && (second == 1 || second == 2) &&
         (word.empty() || word[0] == 'T');
}

std::string_view day_of(std::string_view date) {
  if (const std::size_t colon = date.find(':'); colon != npos) {
    const std::size_t gap = date.find_last_of(" T", colon);
    return gap == npos ? "" : date.substr(0, date.find_last_not_of(" ,", gap - 1) + 1);
  }
  // As in `19h10` or `19.10`, after the numbers of a day.
  const std::size_t gap = date.rfind(' ');
  if (gap == npos || std::ranges::count_if(date.substr(0, gap), is_digit) < 4) return date;
  const std::string_view time = digits_of(date.substr(gap));
  const auto digits = std::ranges::count_if(time, is_digit);
  const bool is_time =
      (digits == 3 || digits == 4) && !is_digits(time) && time.find_first_of("/-") == npos;
  return is_time ? date.substr(0, gap) : date;
}

bool is_month(std::string_view word) {
  return word.size() >= 3 && word[0] >= 'A' &&
         is_among(to_lower(word),
                  "jan feb mar apr may jun jul aug sep sept oct nov dec january february march "
                  "april june july august september october november december");
}

bool is_weekday(std::string_view word, bool cut) {
  return is_among(to_lower(word), "monday tuesday wednesday thursday friday saturday sunday") ||
         (cut && is_among(to_lower(word), "mon tue tues wed thu thur thurs fri sat sun"));
}

bool spreadsheet_converts(std::string_view text) {
  return (is_month(text.substr(0, 3)) && std::ranges::any_of(text, is_digit)) ||
         is_among(to_lower(text), "true false");
}

std::string_view note_in(std::string_view text) {
  const std::size_t open = text.find_last_of("([");
  if (open != npos && (text.ends_with(')') || text.ends_with(']')))
    return trim(text.substr(open + 1, text.size() - open - 2));
  const std::size_t first = text.find_first_of("0123456789");
  if (first == npos) return {};
  return trim(first > 0 ? text.substr(0, first) : text.substr(text.find_last_of("0123456789") + 1));
}

bool is_mostly_marks(std::string_view body, const Rules& rules) {
  const auto gap = [](char c) { return c == ' ' || c == ',' || c == ';' || c == '\t'; };
  std::size_t marks = 0;
  for (auto start = body.begin(); start != body.end();) {
    const std::string_view word(start, std::find_if(start + 1, body.end(), gap));
    start = word.end();
    if (is_date_or_time(word.substr(gap(word[0]) ? 1 : 0))) continue;
    marks += static_cast<std::size_t>(std::ranges::count_if(word, std::cref(mark_chars)));
  }
  const auto letters = static_cast<std::size_t>(count_name_letters(body, rules));
  if (marks < shortest_game) return letters == 0 && body.find('X') != npos;
  return letters * 3 < marks;
}

std::string_view find_game(std::string_view text, const Rules& rules) {
  if (!is_game_sized(text)) return {};
  // A split or a foul is part of a word, but only beside a mark.
  static constexpr Chars in_word("0123456789-/XxSsFG");
  static constexpr Chars in_five_pin("0123456789-/XxSFGHPCOALR");
  const std::string_view whole = text;
  Run run;
  while (!text.empty()) {
    is_gap.take(text);
    const std::string_view word = (rules.five_pin ? in_five_pin : in_word).take(text);
    const bool letter = rules.five_pin && !word.empty() && run.words > 0 && is_five_pin_word(word);
    if (word.size() <= (rules.five_pin ? 5 : 4) && (mark_chars.any_in(word) || letter)) {
      run.add(word, rules);
      while (const std::size_t leave = bracket_size(whole, whole.size() - text.size()))
        text.remove_prefix(leave);
      // Exports write 9.0 for 9.
      if (text.starts_with(".0") && (text.size() == 2 || is_gap(text[2]))) text.remove_prefix(2);
      continue;
    }
    if (run.is_game(rules)) return run.text;
    if (Run{word, 1}.is_game(rules)) return word;
    run = {};
    if (!text.empty()) text.remove_prefix(1);
  }
  return run.is_game(rules) ? run.text : std::string_view();
}

}  // namespace tenpin
