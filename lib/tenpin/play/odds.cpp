#include <algorithm>
#include <cmath>
#include <map>
#include <tenpin/play/odds.hpp>

namespace tenpin {
namespace {

// Carries a value from a new game to the end. States sort by frame and ball, so each is complete
// before it is left. `carry` adds what one ball passes from a state's value to the next state's.
template <class Value>
Value walk(const Rules& rules, const Value& start, const auto& carry) {
  std::map<State, Value> reached{{State{}, start}};
  for (const auto& [state, value] : reached) {
    for (int pins = 0; const auto ball = step(state, pins, rules); ++pins) {
      carry(state, pins, ball->points, value, reached[ball->next]);
    }
  }
  return reached.rbegin()->second;
}

template <class T>
ByScore<T> distribution(const Rules& rules, const auto& weight) {
  return walk(
      rules, ByScore<T>{1},
      [&](const State& state, int pins, int points, const ByScore<T>& from, ByScore<T>& to) {
        const T share = weight(state, pins);
        const auto gain = static_cast<std::size_t>(points);
        for (std::size_t score = gain; score < to.size(); ++score) {
          to[score] += from[score - gain] * share;
        }
      });
}

}  // namespace

ByScore<GameCount> count_games(const Rules& rules) {
  return distribution<GameCount>(rules, [](const State&, int) { return 1U; });
}

ByScore<double> score_chances(const Bowler& bowler, const Rules& rules) {
  return distribution<double>(
      rules, [&](const State& state, int pins) { return bowler.chance(state, pins); });
}

double expected_score(const Bowler& bowler, const Rules& rules) {
  double mean = 0;
  walk(rules, 1.0, [&](const State& state, int pins, int points, double from, double& to) {
    const double chance = from * bowler.chance(state, pins);
    to += chance;
    mean += chance * points;
  });
  return mean;
}

Moments moments(const ByScore<double>& chances) {
  double mean = 0;
  double square = 0;
  double score = 0;
  for (const double chance : chances) {
    mean += chance * score;
    square += chance * score * score;
    ++score;
  }
  return {mean, std::sqrt(square - mean * mean),
          static_cast<int>(std::ranges::max_element(chances) - chances.begin())};
}

}  // namespace tenpin
