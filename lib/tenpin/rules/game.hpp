// One player's game, finished or not. It only ever holds legal balls.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <tenpin/rules/state.hpp>

namespace tenpin {

/// The pins that one legal ball knocked down.
using Pins = std::uint8_t;

/// Why a ball cannot be bowled.
enum class BallError : std::uint8_t { game_over, negative_pins, too_many_pins };

/// How a ball leaves its rack.
enum class Clearance : std::uint8_t {
  none,    ///< Pins still stand.
  strike,  ///< Cleared by its first ball.
  spare,   ///< Cleared by its second.
  ten,     ///< Cleared by its third, which earns no bonus.
};

/// A game that takes one ball at a time. Frames are numbered from 1.
class Game {
 public:
  /// A new game of ten-pin.
  Game() = default;
  /// A new game under other rules.
  constexpr explicit Game(const Rules& rules) : rules_(rules) {}

  /// Bowls a ball, or says why it is impossible and stays unchanged.
  [[nodiscard]] std::optional<BallError> roll(int pins);

  /// The rules that it is played under.
  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// Where the game stands.
  [[nodiscard]] const State& state() const { return state_; }
  /// Whether the last ball has been bowled.
  [[nodiscard]] bool over() const { return state_.over(); }
  /// The pins that the next ball faces; none once the game is over.
  [[nodiscard]] int standing() const { return over() ? 0 : state_.standing; }
  /// What the next ball would make, if it knocked down these pins.
  [[nodiscard]] Clearance clearance(int pins) const;

  /// Every ball so far. The view lasts as long as this object.
  [[nodiscard]] std::span<const Pins> balls() const { return {balls_.data(), count_}; }
  /// The balls so far of one frame, fill balls included; none if there is no such frame.
  [[nodiscard]] std::span<const Pins> balls(int frame) const;

  /// The score up to and including a frame; nothing while that frame is pending.
  [[nodiscard]] std::optional<int> running_total(int frame) const;
  /// The last running total that is settled: the final score once the game is over.
  [[nodiscard]] int total() const;
  /// The highest final score still reachable.
  [[nodiscard]] int max_total() const;

  friend constexpr bool operator==(const Game& a, const Game& b) {
    return a.rules_ == b.rules_ && a.state_ == b.state_ && a.worth_ == b.worth_ &&
           a.sizes_ == b.sizes_ && a.balls_ == b.balls_ && a.count_ == b.count_;
  }

 private:
  // A state, and what step() says of each ball there. Looking a ball up is several times as fast as
  // working it out, since no processor can predict a strike.
  struct Node {
    struct Ball {
      const Node* next = nullptr;   // Null if the ball is impossible.
      std::array<Pins, 3> gains{};  // Of the two frames before its own, and of that one.
    };
    State state;
    std::array<Ball, rack_pins + 1> balls{};
  };
  class Table;

  [[nodiscard]] const Node* first_node() const;
  [[nodiscard]] int settled_frames() const { return state_.frame - state_.owed - 1; }

  Rules rules_;
  State state_;
  const Node* node_ = nullptr;  // That state in the rules' table, once a ball has been tried.
  std::array<std::uint8_t, 2 + game_frames> worth_{};  // Two zeros, then each frame's points.
  std::array<std::uint8_t, game_frames> sizes_{};      // Each frame's number of balls.
  std::array<Pins, most_game_balls> balls_{};
  std::uint8_t count_ = 0;
};

inline std::optional<BallError> Game::roll(int pins) {
  if (node_ == nullptr) node_ = first_node();
  const auto index = static_cast<std::size_t>(pins);
  if (index >= node_->balls.size() || node_->balls[index].next == nullptr) {
    if (over()) return BallError::game_over;
    return pins < 0 ? BallError::negative_pins : BallError::too_many_pins;
  }
  const auto& [next, gains] = node_->balls[index];
  const auto frame = static_cast<std::size_t>(state_.frame - 1);
  for (std::size_t i = 0; i < gains.size(); ++i) worth_[frame + i] += gains[i];
  ++sizes_[frame];
  balls_[count_++] = static_cast<Pins>(pins);
  node_ = next;
  state_ = next->state;
  return std::nullopt;
}

/// The game, finished or not, that these balls make; nothing if one of them is impossible.
[[nodiscard]] std::optional<Game> make_game(std::span<const int> balls);
/// The same, under any rules.
[[nodiscard]] std::optional<Game> make_game_under(const Rules& rules, std::span<const int> balls);

}  // namespace tenpin
