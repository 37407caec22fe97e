// Properties of the two scoring rules.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <props/generators.hpp>
#include <tenpin/rules/doubling.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {
namespace {

TEST(Generator, ReachesEveryShapeOften) {
  std::map<std::string, int> tenths;
  std::map<std::size_t, int> strikes_by_size;
  int spares = 0;
  for (std::uint64_t seed = 0; seed < 700; ++seed) {
    const Game game = any_game({})(rc::Random(seed), 1).value();
    const std::string card = format_card(game);
    std::string tenth = card.substr(card.rfind(',') + 1);
    std::erase_if(tenth, [](char mark) { return mark != 'X' && mark != '/'; });
    ++tenths[tenth];
    ++strikes_by_size[game.balls(1).size()];
    spares += card[1] == '/' ? 1 : 0;
  }
  EXPECT_EQ(tenths.size(), 7U);
  for (const auto& [shape, count] : tenths) EXPECT_GT(count, 60) << shape;
  EXPECT_GT(strikes_by_size[1], 180);
  EXPECT_GT(spares, 180);
}

RC_GTEST_PROP(Score, IsAtMostThreeRacksAFrameAndNeverFalls, ()) {
  const Rules rules = *any_rules();
  const Game game = *any_game(rules);
  int before = 0;
  for (const int total : running_totals(game)) {
    RC_ASSERT(total >= before && total <= before + (rules.five_pin ? 45 : 30));
    before = total;
  }
  RC_ASSERT(game.total() == before);
  RC_ASSERT(game.total() >= 0 && game.total() <= (rules.five_pin ? 450 : 300));
}

RC_GTEST_PROP(Score, IsPerfectOnlyWithNothingButStrikes, ()) {
  const Rules rules = *any_rules();
  // Mostly strikes, or 300 would never come up.
  Frames frames = *any_frames(rules);
  const auto kept = static_cast<std::size_t>(*between(0, 12));
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (i != kept) frames[i] = Balls(i == 9 && !rules.current_frame ? 3 : 1, rules.rack());
  }
  const Game game = game_of(rules, frames);
  const auto is_strike = [&](int pins) { return pins >= rules.strike_pins; };
  RC_ASSERT((game.total() == (rules.five_pin ? 450 : 300)) ==
            std::ranges::all_of(game.balls(), is_strike));
}

RC_GTEST_PROP(Score, RisesWithOneMorePin, ()) {
  const Rules rules = *any_rules();
  const Game game = *any_game(rules);
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    Balls balls = balls_of(game);
    ++balls[i];
    const auto better = make_game_under(rules, balls);
    bool same_shape = better && better->over();
    for (int frame = 1; frame <= 10; ++frame) {
      same_shape = same_shape && better->balls(frame).size() == game.balls(frame).size();
    }
    // One more pin adds nothing to a no-tap strike.
    if (same_shape)
      RC_ASSERT(better->total() > game.total() - (balls[i] > rules.strike_pins ? 1 : 0));
  }
}

RC_GTEST_PROP(Score, NeverFallsWhenAFrameBecomesAStrike, ()) {
  const Rules rules = *any_rules();
  Frames frames = *any_frames(rules);
  const int before = game_of(rules, frames).total();
  frames[static_cast<std::size_t>(*between(0, 8))] = {rules.rack()};
  RC_ASSERT(game_of(rules, frames).total() >= before);
}

RC_GTEST_PROP(Score, IsBracketedByEveryPrefix, ()) {
  const Rules rules = *any_rules();
  const Game game = *any_game(rules);
  Game prefix(rules);
  for (const int pins : game.balls()) {
    RC_ASSERT(prefix.total() <= game.total() && game.total() <= prefix.max_total());
    RC_ASSERT(oracle_agrees(prefix));
    RC_ASSERT(!prefix.roll(pins));
  }
  RC_ASSERT(prefix.max_total() == game.total());
}

rc::Gen<Balls> any_turns(int size) {
  return rc::gen::container<Balls>(
      static_cast<std::size_t>(size),
      rc::gen::map(between(0, 14), [](int n) { return std::min(n, 10); }));
}

RC_GTEST_PROP(Doubling, SwappingPlayersSwapsTheAnswer, ()) {
  const int size = *between(1, 6);
  const Balls a = *any_turns(size);
  const Balls b = *any_turns(size);
  const int winner = static_cast<int>(doubling_winner(a, b).value());
  RC_ASSERT(winner == oracle::doubling_winner(a, b));
  RC_ASSERT(static_cast<int>(doubling_winner(b, a).value()) == (3 - winner) % 3);
}

RC_GTEST_PROP(Doubling, AnExtraPinNeverLowersATotal, ()) {
  const Balls turns = *any_turns(*between(1, 30));
  for (std::size_t i = 0; i < turns.size(); ++i) {
    Balls more = turns;
    more[i] = std::min(more[i] + 1, 10);
    RC_ASSERT(doubling_total(more).value() >= doubling_total(turns).value());
  }
}

RC_GTEST_PROP(Doubling, TotalLiesBetweenThePinsAndTwiceThePins, ()) {
  const Balls turns = *any_turns(*between(1, 30));
  const int pins = std::accumulate(turns.begin(), turns.end(), 0);
  const auto total = doubling_total(turns).value();
  RC_ASSERT(total >= pins && total <= 2 * std::int64_t{pins});
}

}  // namespace
}  // namespace tenpin::testing
