// A simulated bowler: how likely each ball is in each state.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tenpin/play/random.hpp>
#include <tenpin/rules/state.hpp>

namespace tenpin {

class Bowler {
 public:
  static constexpr double least_average = 30;
  [[nodiscard]] static double greatest_average(const Rules& rules) {
    return rules.perfect_game() - 10;
  }

  /// The house bowler, with the weight of k pins multiplied by skill^k.
  explicit Bowler(double skill = 1);

  /// The bowler whose expected score is this average; nothing outside the range above.
  [[nodiscard]] static std::optional<Bowler> with_average(double average, const Rules& rules = {});

  /// The probability of a legal ball.
  [[nodiscard]] double chance(const State& state, int pins) const;
  /// Draws a ball.
  [[nodiscard]] int bowl(const State& state, Random& random) const;

 private:
  // Whole numbers, so that a draw needs no floating point.
  using Weights = std::array<std::uint64_t, five_pin_rack + 1>;

  /// Running sums of the weights of the legal balls.
  [[nodiscard]] Weights sums(const State& state) const;

  std::array<Weights, 2> first_{};                  // At a fresh rack of ten, and of five.
  std::array<Weights, five_pin_rack + 1> later_{};  // By what stands.
};

}  // namespace tenpin
