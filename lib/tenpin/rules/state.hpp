// The rules of bowling, written once: everything else in the library goes through step().
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <tenpin/rules/rules.hpp>
#include <vector>

namespace tenpin {

/// All that the balls so far mean for the rest of the game. The default is a new game
/// with a rack of ten.
struct State {
  int frame = 1;             ///< The next ball's frame; one past the last when the game is over.
  int ball = 1;              ///< The next ball's place in its frame, from 1.
  int standing = rack_pins;  ///< Pins, or points, that the next ball can knock down.
  bool fresh_rack = true;    ///< No ball has been bowled at this rack, not even a miss.
  int owed = 0;              ///< Earlier frames that take the next ball as a bonus.
  int owed_after = 0;        ///< Earlier frames that also take the ball after it.
  /// In five-pin, points do not always say which pins fell. Bit `n` is set if the pins that stand
  /// may
  /// be those of the bits of `n`. It is 0 under other rules.
  std::uint32_t racks = 0;

  /// Whether the last ball has been bowled.
  [[nodiscard]] constexpr bool over() const { return frame > game_frames; }

  friend constexpr auto operator<=>(const State&, const State&) = default;
};

/// A new game.
[[nodiscard]] constexpr State first_state(const Rules& rules) {
  return {.standing = rules.rack(), .racks = rules.five_pin ? 1U << 0b11111 : 0};
}

/// Whether the next ball can knock down so much.
[[nodiscard]] bool can_bowl(const State& state, int pins);

/// All that the next ball can knock down, from the least.
[[nodiscard]] std::vector<int> legal_balls(const State& state);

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
