// The rules of bowling, written once: everything else in the library goes through step().
#pragma once

#include <compare>
#include <optional>
#include <tenpin/rules/rules.hpp>

namespace tenpin {

/// All that the balls so far mean for the rest of the game. The default is a new game.
struct State {
  int frame = 1;             ///< The next ball's frame; one past the last when the game is over.
  int ball = 1;              ///< The next ball's place in its frame, from 1.
  int standing = rack_pins;  ///< Pins that the next ball can knock down.
  bool fresh_rack = true;    ///< No ball has been bowled at this rack, not even a miss.
  int owed = 0;              ///< Earlier frames that take the next ball as a bonus.
  int owed_after = 0;        ///< Earlier frames that also take the ball after it.

  /// Whether the last ball has been bowled.
  [[nodiscard]] constexpr bool over() const { return frame > game_frames; }

  friend constexpr auto operator<=>(const State&, const State&) = default;
};

/// What one ball does.
struct Step {
  State next;      ///< The state after the ball.
  int points = 0;  ///< What it adds to the final score, bonuses included.
};

/// Bowls one ball. Returns nothing if the ball is impossible. A foul is a ball of no pins.
[[nodiscard]] std::optional<Step> step(const State& state, int pins, const Rules& rules);

/// What a legal ball counts as: its pins, or a full rack if it is a strike.
[[nodiscard]] int counted_pins(const State& state, int pins, const Rules& rules);

}  // namespace tenpin
