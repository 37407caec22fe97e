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
  std::map<State, Value> reached{{first_state(rules), start}};
  for (const auto& [state, value] : reached) {
    for (const int pins : legal_balls(state)) {
      const Step ball = step(state, pins, rules).value();
      carry(state, pins, ball.points, value, reached[ball.next]);
    }
  }
  return reached.rbegin()->second;
}

template <class T>
ByScore<T> distribution(const Rules& rules, const auto& weight) {
  ByScore<T> start(static_cast<std::size_t>(rules.perfect_game()) + 1);
  start[0] = 1;
  return walk(
      rules, start,
      [&](const State& state, int pins, int points, const ByScore<T>& from, ByScore<T>& to) {
        to.resize(from.size());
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
