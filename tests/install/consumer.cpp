// Uses each public header, as a user would.
#include <iostream>
#include <tenpin/judge.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/reading.hpp>
#include <tenpin/rules/doubling.hpp>

int main() {
  const auto score = [](const std::string& card) {
    return tenpin::parse_card(card).value().total();
  };
  const tenpin::Reading reading = tenpin::read_game("X 13 X 81 5/ X 18 33 X X36");
  const tenpin::Judgement judgement = tenpin::judge(score, {.illegal = true, .small = true});
  std::cout << judgement;
  const bool right =
      reading.game.value().total() == 142 && tenpin::doubling_total(std::vector{10, 1}) == 12;
  return right && tenpin::passed(judgement) ? 0 : 1;
}
