// Fuzzes your scorer against tenpin. Put your own function in the place of my_score.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <tenpin/rules/game.hpp>
#include <vector>

int my_score(const std::vector<int>& balls) {
  int total = 0;
  for (std::size_t i = 0, frame = 0; frame < 10; ++frame) {
    const bool strike = balls[i] == 10;
    const bool bonus = strike || balls[i] + balls[i + 1] == 10;
    total += balls[i] + balls[i + 1] + (bonus ? balls[i + 2] : 0);
    i += strike ? 1 : 2;
  }
  return total;
}

// Bytes become balls as they do in corpus/fuzz/balls. Impossible ones are passed over, and misses
// finish the game, so that every input is a legal game.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tenpin::Game game;
  for (std::size_t i = 0; !game.over(); ++i) {
    const int code = i < size ? data[i] % 16 : 1;
    (void)game.roll(code < 13 ? code - 1 : game.standing());
  }
  const std::vector<int> balls(game.balls().begin(), game.balls().end());
  if (my_score(balls) == game.total()) return 0;
  for (const int pins : balls) std::cerr << pins << ' ';
  std::cerr << "is " << game.total() << ", not " << my_score(balls) << '\n';
  std::abort();
}
