// Every game, by walking the shipped scorer and the oracle's rule for one frame side by side and
// merging the games that neither can tell apart. docs/assurance.md gives the argument.
#include <gtest/gtest.h>

#include <climits>
#include <map>
#include <set>
#include <tenpin/rules/doubling.hpp>
#include <tests/support/checks.hpp>
#include <tests/support/each_rule_set.hpp>

namespace tenpin::testing {
namespace {

using oracle::Balls;
__extension__ using Count = unsigned __int128;  // Duckpin has more than 2^64 games.

// All that the oracle needs to know of the balls so far.
struct OracleView {
  int frame = 1;
  Balls frame_balls{};  // Of that frame.
  int scored = 0;       // Frames whose worth is known.
  int total = 0;        // Their sum.
  Balls unscored{};     // The balls from the next frame to score on.

  friend auto operator<=>(const OracleView&, const OracleView&) = default;
};

// Nothing if no legal frame goes on that way. Adds each new running total to `totals`.
std::optional<OracleView> oracle_step(OracleView view, int pins, oracle::Rules rules,
                                      std::vector<int>& totals) {
  if (view.frame > 10) return std::nullopt;
  view.frame_balls.push_back(pins);
  const auto& legal = oracle::legal_frames(view.frame, rules);
  const auto match = std::ranges::find_if(legal, [&](const oracle::Frame& frame) {
    return frame.balls.size() >= view.frame_balls.size() &&
           std::equal(view.frame_balls.begin(), view.frame_balls.end(), frame.balls.begin());
  });
  if (match == legal.end()) return std::nullopt;
  if (match->balls == view.frame_balls) {
    ++view.frame;
    view.frame_balls.clear();
  }
  view.unscored.push_back(pins);
  for (; view.scored < 10 && oracle::frame_worth(view.unscored, rules); ++view.scored) {
    totals.push_back(view.total += *oracle::frame_worth(view.unscored, rules));
    view.unscored = oracle::after_frame(view.unscored, rules);
  }
  return view;
}

// Two games are merged only if all of this is equal. It sorts by frame and ball first.
struct Key {
  State state;
  int points;  // As step() has counted them.
  OracleView view;

  friend auto operator<=>(const Key&, const Key&) = default;
};

struct Class {
  Game example;
  std::vector<int> totals;  // The oracle's, for the example.
  Count games = 0;
};

struct Outcome {
  Count games = 0;
  std::string counterexample;
};

std::string show(Game game, const std::string& fault) {
  const std::size_t balls = game.balls().size();
  while (!game.over()) (void)game.roll(0);
  return fault + ", by ball " + std::to_string(balls) + " of " + format_card(game);
}

Outcome prove(const Rules& rules,
              const std::function<std::optional<Step>(const State&, int)>& step_under_test) {
  const oracle::Rules same_rules = for_oracle(rules);
  Outcome outcome;
  std::map<Key, Class> classes{{Key{first_state(rules), 0, {}}, Class{Game(rules), {}, 1}}};
  for (; !classes.empty(); classes.erase(classes.begin())) {
    const auto& [key, found] = *classes.begin();
    if (key.state.over() != (key.view.frame > 10)) {
      return {0, show(found.example, "the end is wrong")};
    }
    if (Game at_once(rules); !at_once.roll_all(found.example.balls()) || at_once != found.example ||
                             at_once.state() != key.state ||
                             running_totals(at_once) != found.totals) {
      return {0, show(found.example, "the balls give another game when bowled at once")};
    }
    if (key.state.over()) {
      if (key.points != key.view.total || found.example.total() != key.view.total) {
        return {0, show(found.example, "the total is wrong")};
      }
      outcome.games += found.games;
    }
    for (const int pins :
         {INT_MIN, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 256, INT_MAX}) {
      Class next = found;
      const auto view = oracle_step(key.view, pins, same_rules, next.totals);
      const auto ball = step_under_test(key.state, pins);
      const bool refused = next.example.roll(pins).has_value();
      if (ball.has_value() != view.has_value() || refused == view.has_value() ||
          (refused && next.example != found.example)) {
        return {0, show(found.example, "a next ball of " + std::to_string(pins) + " is misjudged")};
      }
      if (refused) continue;
      if (next.example.state() != ball->next || running_totals(next.example) != next.totals) {
        return {0, show(next.example, "a running total is wrong")};
      }
      const auto [merged, added] =
          classes.try_emplace({ball->next, key.points + ball->points, *view}, next);
      if (!added) merged->second.games += found.games;
    }
  }
  return outcome;
}

constexpr Count nine_frames_of(Count ways) {
  return ways * ways * ways * ways * ways * ways * ways * ways * ways;
}

// Counted from the rules. In no-tap with s strikes of 11 first balls, p spares and o opens, the
// tenth has 11 s s + s (p + o) + 11 p + o ways.
const std::map<std::string_view, Count> games_under{
    {"tenpin", 5'726'805'883'325'784'576U},
    {"current-frame", nine_frames_of(66) * 66},
    {"no-tap-9", nine_frames_of(2 + 9 + 54) * (44 + 126 + 99 + 54)},
    {"no-tap-8", nine_frames_of(3 + 8 + 52) * (99 + 180 + 88 + 52)},
    {"duckpin", nine_frames_of(286) * 461},
    {"candlepin", nine_frames_of(286) * 461},
    {"five-pin", nine_frames_of(308) * 571}};

class ScoringProofUnder : public EachRuleSet {};
INSTANTIATE_TEST_SUITE_P(, ScoringProofUnder, ::testing::ValuesIn(rule_sets), EachRuleSet::name);

TEST_P(ScoringProofUnder, EveryGameGetsTheOraclesScoreAndEveryIllegalBallIsRefused) {
  const Outcome outcome =
      prove(rules(), [](const State& state, int pins) { return step(state, pins, rules()); });
  EXPECT_EQ(outcome.counterexample, "");
  EXPECT_TRUE(outcome.games == games_under.at(GetParam().name));
}

TEST(ScoringProof, FailsOnAFaultInOneStateAndShowsAGame) {
  const Outcome outcome = prove({}, [](const State& state, int pins) {
    auto ball = step(state, pins, {});
    if (state == State{7, 2, 10, false, 1, 0} && pins == 10) ++ball->points;
    return ball;
  });
  const std::string card = outcome.counterexample.substr(outcome.counterexample.rfind(' ') + 1);
  const Game game = parse_card(card).value();
  EXPECT_EQ(game.balls(6).size(), 1U) << card;
  EXPECT_EQ(Balls(game.balls(7).begin(), game.balls(7).end()), (Balls{0, 10})) << card;
}

// The most that any balls from here add to the score.
int best_gain(const State& state, const Rules& rules, std::map<State, int>& known) {
  if (const auto found = known.find(state); found != known.end()) return found->second;
  int best = 0;
  for (const int pins : legal_balls(state)) {
    const auto ball = step(state, pins, rules);
    best = std::max(best, ball->points + best_gain(ball->next, rules, known));
  }
  return known[state] = best;
}

TEST_P(ScoringProofUnder, NoBallsBeatTheHighestReachableScore) {
  std::map<State, int> gains;
  std::map<State, std::pair<Game, int>> reached{{first_state(rules()), {Game(rules()), 0}}};
  for (const auto& [state, path] : reached) {
    ASSERT_EQ(path.first.max_total(), path.second + best_gain(state, rules(), gains))
        << format_card(path.first);
    for (const int pins : legal_balls(state)) {
      const auto ball = step(state, pins, rules());
      Game next = path.first;
      ASSERT_FALSE(next.roll(pins));
      reached.try_emplace(ball->next, next, path.second + ball->points);
    }
    ASSERT_LT(reached.size(), 1000U);
  }
  EXPECT_EQ(std::ranges::count_if(reached, [](const auto& entry) { return entry.first.over(); }),
            1);
}

TEST(LeaveProof, EveryLeaveIsASplitJustIfTheOracleSaysSo) {
  int splits = 0;
  for (unsigned set = 1; set < 1024; ++set) {
    Balls pins;
    Leave leave;
    for (int pin = 1; pin <= 10; ++pin) {
      if ((set >> (pin - 1) & 1) == 0) continue;
      pins.push_back(pin);
      leave.add(pin);
    }
    ASSERT_EQ(leave.pins(), pins);
    ASSERT_EQ(leave.is_split(), oracle::is_split(pins)) << ::testing::PrintToString(pins);
    splits += leave.is_split() ? 1 : 0;
  }
  EXPECT_EQ(splits, 459);
  for (const Leave& split : {Leave{2, 7}, {4, 5}, {5, 10}, {7, 9}, {3, 10}, {5, 6}})
    EXPECT_TRUE(split.is_split());
  for (const Leave& none : {Leave{2, 8}, {2, 4, 5, 8}, {3, 6, 10}, {1, 2, 10}})
    EXPECT_FALSE(none.is_split());
}

// The oracle looks back two turns, so its state is those turns.
TEST(DoublingProof, EveryTurnInEveryStateGetsTheOraclesPoints) {
  std::vector<std::pair<DoublingState, Balls>> open{{}};
  std::set<std::pair<DoublingState, Balls>> seen;
  while (!open.empty()) {
    const auto [state, before] = open.back();
    open.pop_back();
    for (const int pins : {INT_MIN, -1, 11, INT_MAX}) ASSERT_FALSE(step(state, pins));
    for (int pins = 0; pins <= 10; ++pins) {
      Balls turns = before;
      turns.push_back(pins);
      const DoublingStep turn = step(state, pins).value();
      ASSERT_EQ(turn.points, oracle::doubling_total(turns) - oracle::doubling_total(before))
          << ::testing::PrintToString(turns);
      if (turns.size() > 2) turns.erase(turns.begin());
      if (seen.emplace(turn.next, turns).second) open.emplace_back(turn.next, turns);
    }
    ASSERT_LE(seen.size(), 11U + 11U * 11U);
  }
  EXPECT_EQ(seen.size(), 11U + 11U * 11U);
}

}  // namespace
}  // namespace tenpin::testing
