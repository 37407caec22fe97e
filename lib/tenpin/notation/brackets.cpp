#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/leaves.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr Chars is_blank_char(" \n");

// Of the brackets at the front of a text, with any space before them.
std::size_t size_of_brackets(std::string_view text) {
  const std::size_t open = !text.empty() && is_blank_char(text[0]) ? 1 : 0;
  if (open == text.size() || (text[open] != '(' && text[open] != '[')) return 0;
  return text.substr(0, max_tokens).find(text[open] == '(' ? ')' : ']') + 1;
}

}  // namespace

std::size_t bracket_size(std::string_view text, std::size_t at, Within within) {
  const std::size_t size = size_of_brackets(text.substr(at));
  if (at == 0 || size == 0) return 0;
  const bool spaced = is_blank_char(text[at]);
  const std::string_view pins = text.substr(at, size - 1).substr(spaced ? 2 : 1);
  const std::string_view after = text.substr(at + size);
  // A frame has a leave for each ball at most. More brackets in a row are frames themselves.
  int in_a_row = 1;
  std::string_view word = text.substr(0, at).substr(at - std::min(at, 2 * max_tokens));
  for (; (word.ends_with(')') || word.ends_with(']')) && word.find_first_of("([") != npos;
       ++in_a_row)
    word = trim(word.substr(0, word.find_last_of("([")));
  for (std::string_view rest = after;
       in_a_row <= most_frame_balls + 1 && size_of_brackets(rest) > 0; ++in_a_row)
    rest.remove_prefix(size_of_brackets(rest));
  word.remove_prefix(word.find_last_of(" \t,;|:[") + 1);
  const auto numbers = read_pin_list(pins);
  if (word.empty() || (numbers && numbers->size() > rack_pins + 1) ||
      count_name_letters(word) > 0 || after.starts_with(':') || pins.find_first_of(":([") != npos ||
      in_a_row > most_frame_balls + 1)
    return 0;
  if (pins.empty()) return after.starts_with(" (") ? size : 0;
  // Before another frame of a card, it is no total and no remark.
  const bool sure = within == Within::cell;
  const bool inside =
      within != Within::line || (after.size() > 1 && after[0] == ',' && mark_chars(after[1]));
  if (pins.size() > 1)
    return inside || pins == "10" || (numbers && !is_digits(pins) && numbers->size() > 1) ? size
                                                                                          : 0;

  const bool ends = after.empty() || std::string_view(" \t,;|([").find(after[0]) != npos;
  const bool fill_ball =
      !spaced && (word == "XX" || word.ends_with('/')) && !mark_chars.any_in(after.substr(0, 2));
  const bool one_ball = word.size() == 1 && text[at - 1] != ')';
  const bool whole =
      one_ball ? spaced && (sure || (is_digit(word[0]) && (after.empty() || after[0] == ',')))
               : sure || !fill_ball;
  return ends && whole && numbers && numbers->size() == 1 ? size : 0;
}

std::vector<Bracket> find_brackets(std::string_view text, Within within) {
  std::vector<Bracket> brackets;
  for (std::size_t open = 0;
       brackets.size() < max_tokens && (open = text.find_first_of("([", open + 1)) != npos;) {
    const std::size_t at = open - (is_blank_char(text[open - 1]) ? 1 : 0);
    const std::size_t size = bracket_size(text, at, within);
    if (size == 0) continue;
    brackets.push_back(
        {Piece{text}.sub(at, size), Piece{text}.sub(open + 1, at + size - open - 2)});
    open = at + size - 1;
  }
  return brackets;
}

std::string write_leaves(const Game& game, const Annotations& annotations, int frame) {
  if (game.rules().five_pin || std::ranges::all_of(annotations.leaves, &Leave::empty)) return "";
  std::string text;
  std::size_t known = 0;
  Game so_far(game.rules());
  for (const int pins : game.balls()) {
    const Leave& leave = annotations.leaves[so_far.balls().size()];
    if (so_far.state().frame == frame && pins < so_far.standing()) {
      text += fmt::format(" ({})", leave_text(leave));
      if (!leave.empty()) known = text.size();
    }
    (void)so_far.roll(pins);
  }
  return text.substr(0, known);
}

void add_brackets(Reading& reading, std::span<const Bracket> brackets,
                  std::span<const int> frames) {
  if (!reading.game) return;
  LeaveChecker checker(*reading.game, reading.annotations);
  Findings& findings = reading.diagnostics;
  findings.push_back(
      {Code::leave_mark, "a strict card has no leaves", brackets[0].pins.column - 1});
  for (const Bracket& bracket : brackets) {
    const auto frame = std::ranges::count_if(
        frames, [&](int start) { return start > 0 && start < bracket.whole.column; });
    if (frame == 0) continue;
    const auto pins = read_pin_list(bracket.pins.text);
    auto fault = pins ? checker.add(*pins, static_cast<int>(frame), 0)
                      : Diagnostic{Code::wrong_leave,
                                   quote(bracket.pins.text) + " is no list of pins, as 7-10 is"};
    if (!fault) continue;
    fault->column = bracket.pins.column;
    findings.push_back(std::move(*fault));
    reading.game.reset();
  }
  std::ranges::stable_sort(findings, {}, &Diagnostic::column);
}

}  // namespace tenpin
