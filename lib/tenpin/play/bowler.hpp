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
  static constexpr double greatest_average = 290;

  /// The house bowler, with the weight of k pins multiplied by skill^k.
  explicit Bowler(double skill = 1);

  /// The bowler whose expected score is this average; nothing outside the range above.
  [[nodiscard]] static std::optional<Bowler> with_average(double average, const Rules& rules = {});

  /// The probability of a legal ball.
  [[nodiscard]] double chance(const State& state, int pins) const;
  /// Draws a ball.
  [[nodiscard]] int bowl(const State& state, Random& random) const;

 private:
  // Running sums of whole-number weights, so that a draw needs no floating point.
  using Sums = std::array<std::uint64_t, rack_pins + 1>;

  [[nodiscard]] const Sums& sums(const State& state) const;

  std::array<Sums, rack_pins + 1> sums_{};  // Later balls by pins standing; 0 is a fresh rack.
};

}  // namespace tenpin
