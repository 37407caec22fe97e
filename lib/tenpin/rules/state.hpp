// The rules of ten-pin bowling, written once: everything else in the library goes through step().
#pragma once

#include <compare>
#include <optional>

namespace tenpin {

/// Pins in a full rack.
inline constexpr int rack_pins = 10;
/// Frames in a game.
inline constexpr int game_frames = 10;
/// Balls in the longest game: two a frame and one fill ball.
inline constexpr int max_balls = 2 * game_frames + 1;
/// The score of twelve strikes.
inline constexpr int max_score = 3 * rack_pins * game_frames;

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
[[nodiscard]] std::optional<Step> step(const State& state, int pins);

}  // namespace tenpin
