// Each byte is a ball, legal or not. Game must take just the ones that the oracle does, and every
// notation must carry the result there and back.
#include <fuzz/harness.hpp>
#include <tests/support/checks.hpp>

using namespace tenpin;

namespace {

void check_balls(const std::uint8_t* data, std::size_t size, const Rules& rules) {
  Game game(rules);
  for (const std::uint8_t byte : std::span(data, std::min<std::size_t>(size, 40))) {
    // -1 to one more than a rack, or whatever clears the rack, so that strikes and spares are
    // common.
    const int drawn = byte % (rules.rack() + 6) - 1;
    const int pins = drawn <= rules.rack() + 1 ? drawn : game.standing();
    oracle::Balls balls = testing::balls_of(game);
    balls.push_back(pins);
    const Game before = game;
    const bool refused = game.roll(pins).has_value();
    REQUIRE(refused != oracle::can_be_bowled(balls, testing::for_oracle(rules)));
    REQUIRE(refused ? game == before : testing::balls_of(game) == balls);
    REQUIRE(testing::oracle_agrees(game));
    REQUIRE(before.total() <= game.total() && game.total() <= game.max_total() &&
            game.max_total() <= before.max_total());
  }
  if (game.balls().empty()) return;
  for (const Notation notation : notations) {
    const WriteOptions options{notation, size % 2 == 0 ? '-' : '0'};
    if (!can_write(game, options)) continue;
    const std::string text = write_game(game, options);
    REQUIRE(read_game(text, {notation, !game.over(), rules}).game == game);
    const auto detected = read_game(text, {.rules = rules}).game;
    REQUIRE(!detected || detected == game || !game.over());
  }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const Rules& rules : rules_for(size)) check_balls(data, size, rules);
  return 0;
}
