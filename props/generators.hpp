// Games for properties. Frames are drawn independently, so that shrinking one leaves the rest
// alone.
#pragma once

#include <rapidcheck.h>

#include <string>
#include <tenpin/rules/game.hpp>
#include <vector>

namespace tenpin::testing {

using Balls = std::vector<int>;

/// A legal game as its ten frames. Each shrinks towards `--`.
using Frames = std::vector<Balls>;

/// Ten-pin twice as often as each other rule set.
rc::Gen<Rules> any_rules();
rc::Gen<Frames> any_frames(const Rules& rules);
rc::Gen<Game> any_game(const Rules& rules);

/// From `low` to `high`, both included, evenly at any test size.
rc::Gen<int> between(int low, int high);

/// The text with one character inserted, removed or replaced.
rc::Gen<std::string> one_edit(const std::string& text);

Game game_of(const Rules& rules, const Frames& frames);

}  // namespace tenpin::testing

namespace tenpin {

void showValue(const Rules& rules, std::ostream& out);
void showValue(const Game& game, std::ostream& out);

}  // namespace tenpin
