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

/// Why a ball cannot be bowled. In five-pin, it may also be that no pins are worth so much.
enum class BallError : std::uint8_t { game_over, negative_pins, too_many_pins, no_such_pins };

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
  constexpr explicit Game(const Rules& rules) : rules_(rules), state_(first_state(rules)) {}

  /// Bowls a ball, or says why it is impossible and stays unchanged.
  [[nodiscard]] std::optional<BallError> roll(int pins);
  /// Bowls several balls, which is faster. If one is impossible, returns false and stays unchanged.
  [[nodiscard]] bool roll_all(std::span<const Pins> balls);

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
    return a.rules_ == b.rules_ && a.count_ == b.count_ && a.balls_ == b.balls_;
  }

 private:
  // A state, and what step() says of each ball there. Looking a ball up is several times as fast as
  // working it out, since no processor can predict a strike. Ten-pin needs a node's first cache
  // line alone.
  struct alignas(64) Node {
    static constexpr int gain_bits = 18;

    const State* state = nullptr;
    std::uint64_t worth_unit = 0;  // One, in the place of the first frame that can gain.
    std::uint32_t size_unit = 0;
    // 0 if the ball is impossible. Its low bits are the gains of three frames in a row, up to its
    // own, and the rest say how many nodes further on it leads.
    std::array<std::int32_t, five_pin_rack + 1> balls{};
  };
  class Table;

  // What the balls so far come to. The frames' numbers are packed, the first frame's lowest.
  struct Progress {
    static constexpr int worth_bits = 6;
    static constexpr int size_bits = 2;

    const Node* node = nullptr;  // Null until the first ball.
    std::uint64_t worths = 0;    // Each frame's points.
    std::uint32_t sizes = 0;     // Each frame's number of balls.

    [[nodiscard]] bool roll(std::size_t pins) {
      if (pins > five_pin_rack || node->balls[pins] == 0) return false;
      const std::int32_t ball = node->balls[pins];
      worths += static_cast<std::uint64_t>(ball & ((1 << Node::gain_bits) - 1)) * node->worth_unit;
      sizes += node->size_unit;
      node += ball >> Node::gain_bits;
      return true;
    }
  };

  [[nodiscard]] static const Node* first_node(Rules rules);
  [[nodiscard]] int settled_frames() const { return state_.frame - state_.owed - 1; }
  [[nodiscard]] std::size_t size_of(int frame) const;

  Rules rules_;
  State state_;
  Progress progress_;
  std::array<Pins, most_game_balls> balls_{};
  std::uint8_t count_ = 0;
};

inline std::optional<BallError> Game::roll(int pins) {
  if (progress_.node == nullptr) progress_.node = first_node(rules_);
  if (!progress_.roll(static_cast<std::size_t>(pins))) {
    if (over()) return BallError::game_over;
    if (pins < 0) return BallError::negative_pins;
    return pins > state_.standing ? BallError::too_many_pins : BallError::no_such_pins;
  }
  state_ = *progress_.node->state;
  balls_[count_++] = static_cast<Pins>(pins);
  return std::nullopt;
}

/// The game, finished or not, that these balls make; nothing if one of them is impossible.
[[nodiscard]] std::optional<Game> make_game_under(const Rules& rules, std::span<const int> balls);

}  // namespace tenpin
