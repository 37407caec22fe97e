#include <fmt/format.h>

#include <algorithm>
#include <tenpin/notation/match.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/rules/state.hpp>

namespace tenpin {
namespace {

void add_turn(Turns& turns, Piece word, bool strict) {
  const int pins = is_digits(word.text) ? parse_whole(word.text).value_or(-1) : -1;
  if ((pins < 0 || pins > rack_pins) && turns.findings.size() < max_tokens) {
    turns.findings.push_back(
        {.code = Code::bad_pin_count,
         .message = fmt::format("turn {} is {}", turns.pins.size() + 1,
                                word.text.empty() ? "blank" : quote(word.text)),
         .column = word.column,
         .label = "a turn is 0 to 10 pins"});
  }
  if (strict && turns.pins.size() == strict_turns) {
    turns.findings.push_back({Code::too_many_turns,
                              fmt::format("the list has more than {} turns", strict_turns),
                              word.column});
  }
  turns.pins.push_back(pins);
}

Turns read_turns(Piece list, bool strict) {
  Turns turns{.column = list.column, .end = list.end()};
  const auto skip_spaces = [&] {
    list = list.sub(std::min(list.text.find_first_not_of(" \t"), list.text.size()));
  };
  for (skip_spaces(); !list.text.empty(); skip_spaces()) {
    const Piece word = list.sub(0, list.text.find_first_of(", \t"));
    add_turn(turns, word, strict);
    list = list.sub(word.text.size());
    skip_spaces();
    if (list.text.starts_with(',')) list = list.sub(1);
  }
  if (turns.pins.empty()) {
    turns.findings.push_back({Code::empty_list, "the list has no turns", turns.column});
  }
  return turns;
}

// Takes `player1 =` from the front. The lists' order decides, so the label must agree with it.
int take_label(Piece& rest) {
  const std::size_t end = rest.text.find_first_of("=[");
  if (end == npos || rest.text[end] != '=') return 0;
  const std::string label = to_lower(trim(rest.text.substr(0, end)));
  // The original problem's examples start with "Input:".
  if (!label.ends_with("player1") && !label.ends_with("player2")) return 0;
  rest = rest.sub(end + 1).trimmed();
  return label.ends_with('1') ? 1 : 2;
}

}  // namespace

std::vector<Turns> read_lists(std::string_view line, bool strict) {
  std::vector<Turns> lists;
  Piece rest = Piece{line}.trimmed();
  do {
    const int player = take_label(rest);
    const bool bracketed = rest.text.starts_with('[');
    const std::size_t close = rest.text.find(']');
    if (bracketed && close == npos) {
      lists.push_back({.findings = {{Code::bad_match, "the list has no closing ]", rest.end()}}});
      break;
    }
    if (!bracketed && !lists.empty()) break;
    lists.push_back(read_turns(bracketed ? rest.sub(1, close - 1) : rest, strict));
    lists.back().player = player;
    rest = rest.sub(bracketed ? close + 1 : rest.text.size()).trimmed();
    if (rest.text.starts_with(',')) rest = rest.sub(1).trimmed();
  } while (!rest.text.empty() && lists.size() < 2);
  if (!rest.text.empty() && lists.back().findings.empty()) {
    lists.back().findings.push_back(
        {Code::bad_match, "a match is two lists, such as [2,3] [4,1]", rest.column});
  }
  return lists;
}

void check_match(Turns& player1, Turns& player2) {
  if (player1.player == 2 || player2.player == 1) {
    Turns& wrong = player1.player == 2 ? player1 : player2;
    wrong.findings.push_back(
        {Code::bad_match, "a match is player1's list, then player2's", wrong.column});
  }
  if (!player1.findings.empty() || !player2.findings.empty()) return;
  if (player1.pins.size() == player2.pins.size()) return;
  Turns& shorter = player1.pins.size() < player2.pins.size() ? player1 : player2;
  shorter.findings.push_back(
      {.code = Code::unequal_turns,
       .message = fmt::format("player 1 has {} and player 2 has {}",
                              plural(std::ssize(player1.pins), "turn"), player2.pins.size()),
       .column = shorter.end,
       .label = "this list is the shorter"});
}

}  // namespace tenpin
