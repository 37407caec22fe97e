// Exact distributions of the final score, found by walking the rules' own states.
#pragma once

#include <array>
#include <cstdint>
#include <tenpin/play/bowler.hpp>

namespace tenpin {

/// A figure for each score from 0 to 300.
template <class T>
using ByScore = std::array<T, max_score + 1>;

/// Duckpin has more games than 64 bits can count.
using GameCount = __uint128_t;

/// How many of all legal games give each score.
[[nodiscard]] ByScore<GameCount> count_games(const Rules& rules = {});

/// The probability that a bowler makes each score.
[[nodiscard]] ByScore<double> score_chances(const Bowler& bowler, const Rules& rules = {});

/// A bowler's mean score.
[[nodiscard]] double expected_score(const Bowler& bowler, const Rules& rules = {});

/// The figures that sum up a distribution.
struct Moments {
  double mean = 0;
  double deviation = 0;  ///< The standard deviation.
  int mode = 0;
};

[[nodiscard]] Moments moments(const ByScore<double>& chances);

}  // namespace tenpin
