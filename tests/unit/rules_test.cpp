#include <gtest/gtest.h>

#include <tenpin/rules/doubling.hpp>
#include <tenpin/rules/game.hpp>
#include <vector>

namespace tenpin {
namespace {

using Balls = std::vector<int>;

Game bowl(const Balls& balls) { return make_game_under({}, balls).value(); }

Game tenth(const Balls& balls) {
  Balls all(18, 0);
  all.insert(all.end(), balls.begin(), balls.end());
  return bowl(all);
}

Balls frame_of(const Game& game, int frame) {
  return {game.balls(frame).begin(), game.balls(frame).end()};
}

TEST(Scoring, StrikeWaitsForTwoBalls) {
  EXPECT_EQ(bowl({10, 3}).running_total(1), std::nullopt);
  EXPECT_EQ(bowl({10, 3, 4}).running_total(1), 17);
  EXPECT_EQ(bowl({10, 3, 4}).total(), 24);
}

TEST(Scoring, SpareWaitsForOneBall) {
  EXPECT_EQ(bowl({6, 4}).total(), 0);
  EXPECT_EQ(bowl({6, 4, 3}).total(), 13);
}

TEST(Scoring, ZeroThenTenIsASpare) { EXPECT_EQ(bowl({0, 10, 3, 4}).total(), 20); }

TEST(Scoring, TwelveStrikesArePerfect) {
  const Game game = bowl(Balls(12, 10));
  EXPECT_TRUE(game.over());
  EXPECT_EQ(game.total(), 300);
  EXPECT_EQ(max_score, 300);
}

TEST(TenthFrame, OpenFrameEndsTheGame) { EXPECT_TRUE(tenth({4, 5}).over()); }

TEST(TenthFrame, SpareEarnsOneFillBall) {
  EXPECT_EQ(tenth({4, 6}).standing(), 10);
  EXPECT_TRUE(tenth({4, 6, 10}).over());
  EXPECT_EQ(tenth({4, 6, 10}).total(), 20);
}

TEST(TenthFrame, RackResetsOnlyWhenCleared) {
  EXPECT_EQ(tenth({10, 10}).standing(), 10);
  EXPECT_EQ(tenth({10, 6}).standing(), 4);
  EXPECT_EQ(tenth({10, 6, 1}).standing(), 0);
}

TEST(Game, RefusesABallWithAReasonAndStaysUnchanged) {
  Game game = bowl({7});
  EXPECT_EQ(game.roll(4), BallError::too_many_pins);
  EXPECT_EQ(game.roll(-1), BallError::negative_pins);
  EXPECT_EQ(game, bowl({7}));
  EXPECT_NE(game, bowl({6}));
  EXPECT_NE(bowl({1, 2}), bowl({2, 1}));
  EXPECT_EQ(tenth({0, 0}).roll(0), BallError::game_over);
  EXPECT_EQ(make_game_under({}, Balls{7, 4}), std::nullopt);
}

TEST(Game, TakesSeveralBallsOrNone) {
  Game game = bowl({7});
  EXPECT_FALSE(game.roll_all(std::vector<Pins>(100, 0)));
  EXPECT_FALSE(game.roll_all(std::vector<Pins>{11}));
  EXPECT_FALSE(game.roll_all(std::vector<Pins>{3, 5, 6}));
  EXPECT_EQ(game, bowl({7}));
  EXPECT_EQ(game.standing(), 3);
  EXPECT_TRUE(game.roll_all(std::vector<Pins>{3, 5, 4}));
  EXPECT_EQ(game, bowl({7, 3, 5, 4}));
  EXPECT_EQ(game.total(), 24);
}

TEST(Game, HasNoBallsOutsideItsFrames) {
  const Game game = tenth({1, 2});
  for (const int frame : {-31, 0, 11, 33}) EXPECT_EQ(frame_of(game, frame), Balls()) << frame;
  EXPECT_EQ(game.clearance(10), Clearance::none);
}

TEST(Game, KeepsEachFramesBalls) {
  const Game game = bowl({10, 3, 4, 5});
  EXPECT_EQ(frame_of(game, 1), Balls{10});
  EXPECT_EQ(frame_of(game, 2), (Balls{3, 4}));
  EXPECT_EQ(frame_of(game, 3), Balls{5});
  EXPECT_EQ(frame_of(game, 4), Balls{});
  EXPECT_EQ(frame_of(tenth({10, 1, 2}), 10), (Balls{10, 1, 2}));
}

TEST(Game, HasNoFramesOutsideOneToTen) {
  const Game game = bowl(Balls(12, 10));
  for (const int frame : {-1, 0, 11}) {
    EXPECT_TRUE(game.balls(frame).empty());
    EXPECT_EQ(game.running_total(frame), std::nullopt);
  }
}

TEST(Game, KnowsTheHighestScoreStillReachable) {
  EXPECT_EQ(Game().max_total(), 300);
  EXPECT_EQ(bowl({9}).max_total(), 290);
  EXPECT_EQ(bowl({0, 0}).max_total(), 270);
}

TEST(Doubling, DecidesThePublishedExamples) {
  EXPECT_EQ(doubling_total(Balls{5, 10, 3, 2}), 25);
  EXPECT_EQ(doubling_total(Balls{8, 10, 10, 2}), 42);
  EXPECT_EQ(doubling_winner(Balls{5, 10, 3, 2}, Balls{6, 5, 7, 3}), Winner::player1);
  EXPECT_EQ(doubling_winner(Balls{3, 5, 7, 6}, Balls{8, 10, 10, 2}), Winner::player2);
  EXPECT_EQ(doubling_winner(Balls{2, 3}, Balls{4, 1}), Winner::tie);
}

TEST(Doubling, RefusesWhatIsNoMatch) {
  EXPECT_EQ(doubling_winner(Balls{}, Balls{}), std::nullopt);
  EXPECT_EQ(doubling_winner(Balls{1}, Balls{1, 2}), std::nullopt);
  EXPECT_EQ(doubling_winner(Balls{11}, Balls{1}), std::nullopt);
  EXPECT_EQ(doubling_winner(Balls{1}, Balls{-1}), std::nullopt);
}

}  // namespace
}  // namespace tenpin
