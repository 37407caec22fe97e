// The first byte picks which games fail, and the others are the balls of a game, finished or not,
// under a rule set that the second also picks.
// Shrinking must go through legal games of the same kind, and end at one that fails and is minimal.
#include <fuzz/harness.hpp>
#include <tenpin/judge/lab.hpp>
#include <tests/support/checks.hpp>

using namespace tenpin;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const Rules rules = rules_for(size)[data[1] / 128U];
  Game game(rules);
  for (const std::uint8_t byte : std::span(data, size).subspan(1)) {
    (void)game.roll(std::min(byte % 16, game.standing()));
  }
  const auto fails = [&](const Case& question) {
    const Game& other = std::get<Game>(question);
    const auto pins = data[0] % 11;
    return data[0] < 128
               ? other.total() >= game.total() * pins / 10
               : std::ranges::count(other.balls(), pins) >= std::ranges::count(game.balls(), pins);
  };
  const auto ask = [&](std::span<const Case> cases, bool /*experiment*/) {
    std::vector<Answer> answers;
    for (const Case& question : cases) {
      const Game& other = std::get<Game>(question);
      const oracle::Balls balls = testing::balls_of(other);
      REQUIRE(!balls.empty() && oracle::can_be_bowled(balls, testing::for_oracle(rules)) &&
              other.over() == game.over());
      REQUIRE(complexity(other) < complexity(game));
      REQUIRE(std::get<Game>(parse_case(case_card(other), true, rules).value()) == other);
      answers.push_back({Answer::Kind::value, "", fails(other) ? -1 : other.total()});
    }
    return answers;
  };
  const Scorer scorer{ask, {}};
  Lab lab(scorer, std::chrono::hours(1), 8);
  const Trial smallest = lab.shrink({game, {Answer::Kind::value, "", -1}}, &Trial::failed);
  REQUIRE(fails(smallest.question));
  REQUIRE(std::ranges::none_of(simpler_cases(smallest.question), fails));
  return 0;
}
