// Uses only the rules, and so must build with no other package.
#include <tenpin/rules/game.hpp>

int main() {
  tenpin::Game game;
  while (!game.roll(5)) {
  }
  return game.total() == 150 ? 0 : 1;
}
