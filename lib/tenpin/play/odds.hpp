// Exact distributions of the final score, found by walking the rules' own states.
#pragma once

#include <cstdint>
#include <tenpin/play/bowler.hpp>
#include <vector>

namespace tenpin {

/// A figure for each score from 0 to a perfect game.
template <class T>
using ByScore = std::vector<T>;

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
