#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tenpin/play/lane.hpp>
#include <tenpin/play/odds.hpp>

namespace tenpin {
namespace {

TEST(Odds, CountsMatchOeisA060853) {
  const auto games = count_games();
  EXPECT_EQ(std::accumulate(games.begin(), games.end(), __uint128_t{}), 5'726'805'883'325'784'576U);
  EXPECT_EQ(std::ranges::max_element(games) - games.begin(), 77);
  EXPECT_EQ(games[77], 172'542'309'343'731'946U);
  EXPECT_EQ(std::vector(games.begin(), games.begin() + 4),
            (std::vector<__uint128_t>{1, 20, 210, 1540}));
  EXPECT_EQ(std::vector(games.begin() + 288, games.end()),
            (std::vector<__uint128_t>{12, 11, 11, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}));
}

TEST(Odds, TheHouseBowlerHasTheStatedMeanAndSpread) {
  const auto chances = score_chances(Bowler());
  EXPECT_NEAR(moments(chances).mean, 111.504739, 5e-7);
  EXPECT_NEAR(moments(chances).deviation, 20.0903, 5e-5);
  EXPECT_NEAR(chances[300] / std::pow(3.0 / 22, 12), 1, 1e-12);
}

TEST(Bowler, AnyAverageInRangeIsMet) {
  for (const double average : {30.0, 111.5, 190.0, 290.0}) {
    EXPECT_NEAR(moments(score_chances(Bowler::with_average(average).value())).mean, average, 0.01);
  }
  for (const double average : {29.9, 290.1, std::nan("")}) {
    EXPECT_FALSE(Bowler::with_average(average));
  }
}

TEST(Bowler, SkillMultipliesBothBallsWeights) {
  EXPECT_DOUBLE_EQ(Bowler(2).chance({}, 7) / Bowler(2).chance({}, 0), 3 * 128);
  EXPECT_DOUBLE_EQ(Bowler(2).chance({.ball = 2, .standing = 2, .fresh_rack = false}, 2), 4.0 / 7);
}

// Pearson's test, with rare outcomes pooled. The bound is five standard deviations above the
// statistic's mean.
void expect_fit(const std::vector<double>& seen, const std::vector<double>& weights) {
  const double scale = std::accumulate(seen.begin(), seen.end(), 0.0) /
                       std::accumulate(weights.begin(), weights.end(), 0.0);
  double statistic = 0;
  double freedom = -1;
  double observed = 0;
  double expected = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    observed += seen[i];
    expected += weights[i] * scale;
    if (expected < 10) continue;
    statistic += (observed - expected) * (observed - expected) / expected;
    ++freedom;
    observed = expected = 0;
  }
  ASSERT_GE(freedom, 1);
  EXPECT_LT(statistic, freedom + 5 * std::sqrt(2 * freedom));
}

TEST(Simulator, FitsTheExactFigures) {
  for (const double skill : {1.0, 1.25}) {
    std::vector<std::vector<double>> balls(
        11, std::vector<double>(11));  // By pins standing; 0 is fresh.
    std::vector<double> totals(301);
    const std::array bowlers{Bowler(skill)};
    Random random(2660);
    for (int game = 0; game < 20'000; ++game) {
      Lane lane(1);
      simulate(lane, bowlers, random);
      ++totals[static_cast<std::size_t>(lane[0].game.total())];
      State state;
      for (const Pins pins : lane[0].game.balls()) {
        ++balls[state.fresh_rack ? 0 : static_cast<std::size_t>(state.standing)][pins];
        state = step(state, pins, {})->next;
      }
    }
    for (std::size_t standing = 0; standing <= 10; ++standing) {
      std::vector<double> weights = standing == 0
                                        ? std::vector<double>{1, 1, 1, 1, 1, 1, 2, 3, 4, 4, 3}
                                        : std::vector<double>(standing + 1, 1);
      for (std::size_t pins = 0; pins < weights.size(); ++pins) {
        weights[pins] *= std::pow(skill, pins);
      }
      expect_fit(balls[standing], weights);
    }
    const auto chances = score_chances(bowlers[0]);
    expect_fit(totals, {chances.begin(), chances.end()});
  }
}

TEST(Lane, PlayersTakeTurnsFrameByFrame) {
  Lane lane(2);
  for (const auto& [player, ball] :
       {std::pair{0U, "X"}, {1U, "F"}, {1U, "/"}, {0U, "S7"}, {0U, "2"}, {1U, "10"}}) {
    EXPECT_EQ(next_player(lane), player);
    EXPECT_EQ(bowl_written(lane, {"11"}).size(), 1U);
    EXPECT_TRUE(bowl_written(lane, {ball}).empty());
  }
  EXPECT_EQ(lane[0].game.total(), 28);
  EXPECT_EQ(lane[0].annotations.splits, 0b10);
  EXPECT_EQ(lane[1].annotations.fouls, 0b1);
}

}  // namespace
}  // namespace tenpin
