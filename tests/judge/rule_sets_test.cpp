// The judge under each rule set, against the oracle and against scorers that misread the rules.
#include <gtest/gtest.h>

#include <set>
#include <tenpin/judge.hpp>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/judge/suite.hpp>
#include <tests/support/checks.hpp>

namespace tenpin {
namespace {

using testing::for_oracle;
using Conditions = std::multiset<std::string>;

int total_under(const Rules& rules, const Balls& balls) {
  if (!oracle::can_be_bowled(balls, for_oracle(rules))) throw std::invalid_argument("impossible");
  return oracle::running_totals(balls, for_oracle(rules)).at(9);
}

// The oracle, with an error added for each frame: of its number, and of its balls and all later
// ones.
Judgement judge_with_error(std::string_view name, int (*error)(int, const Balls&)) {
  const Rules rules = find_rules(name).value();
  const auto scorer = [&](Balls balls) {
    int total = total_under(rules, balls);
    for (int frame = 1; frame <= 10; ++frame) {
      Balls rest = balls;
      rest.resize(5);
      total += error(frame, rest);
      if (frame < 10) balls = oracle::after_frame(balls, for_oracle(rules));
    }
    return total;
  };
  return judge(scorer, {.small = true, .rules = rules});
}

Conditions conditions(const Judgement& judgement) {
  Conditions all;
  for (const Cause& cause : judgement.causes) all.insert(cause.when);
  return all;
}

TEST(RuleSets, AScorerPassesUnderItsOwnAndNoOther) {
  for (const RuleSet& own : rule_sets) {
    for (const RuleSet& asked : rule_sets) {
      if (own.rules != Rules() && own.rules != asked.rules) continue;
      const Judgement judgement =
          judge([&](const Balls& balls) { return total_under(own.rules, balls); },
                {.illegal = true, .small = true, .rules = asked.rules});
      EXPECT_EQ(passed(judgement), own.rules == asked.rules) << asked.name << judgement;
      if (!passed(judgement)) {
        EXPECT_EQ(judgement.causes[0].diagnosis, "tenpin-rules");
      }
    }
  }
}

TEST(RuleSets, SuitesHaveTheOraclesAnswersAndEveryBall) {
  for (const auto& [name, rules] : rule_sets) {
    std::set<std::pair<State, int>> made;
    for (const Part& part :
         tenpin_suite({.illegal = true, .small = true, .partial = true, .rules = rules})) {
      EXPECT_GE(part.cases.size(), 25U) << name << ' ' << part.name;
      for (const Case& question : part.cases) {
        const std::string card = case_card(question);
        EXPECT_EQ(right_answer(parse_case(card, true, rules).value()), right_answer(question));
        const auto* game = std::get_if<Game>(&question);
        EXPECT_EQ(oracle::read_card(card, for_oracle(rules)).has_value(), game && game->over());
        if (game == nullptr) continue;
        EXPECT_TRUE(testing::oracle_agrees(*game)) << name << ' ' << card;
        for (const Delivery& ball : deliveries(*game)) made.emplace(ball.before, ball.pins);
      }
    }
    for (const auto& [state, pins] : made) {
      const State next = step(state, pins, rules)->next;
      for (const int more : legal_balls(next)) EXPECT_TRUE(made.contains({next, more}));
    }
    const Suite small = tenpin_suite({.small = true, .rules = rules});
    std::size_t size = 0;
    for (const Part& part : small) size += part.cases.size();
    EXPECT_LE(size, rules.five_pin ? 700U : 500U) << name;
  }
}

TEST(RuleSets, TenInThreeBallsIsNoSpare) {
  const Judgement judgement = judge_with_error("duckpin", [](int frame, const Balls& b) {
    return frame < 10 && b[0] + b[1] < 10 && b[0] + b[1] + b[2] == 10 ? b[3] : 0;
  });
  ASSERT_EQ(conditions(judgement), Conditions{"ten pins in three balls, in frames 1 to 9"});
  EXPECT_TRUE(judgement.causes[0].miscounted.ends_with("2 times, and should be counted 1 time"));
}

TEST(RuleSets, AThirdBallThatIsDroppedIsCounted) {
  const Judgement judgement = judge_with_error("candlepin", [](int frame, const Balls& b) {
    return frame < 10 && b[0] + b[1] < 10 ? -b[2] : 0;
  });
  ASSERT_EQ(conditions(judgement),
            Conditions{"ten pins in three balls or an open frame, in frames 1 to 9"});
  EXPECT_EQ(judgement.causes[0].miscounts.size(), 9U);
  for (const auto& [frame, ball, counted, right] : judgement.causes[0].miscounts) {
    EXPECT_EQ(std::tuple(ball, counted, right), std::tuple(3, 0, 1)) << frame;
  }
}

TEST(RuleSets, FifteenInThreeBallsIsNoSpare) {
  const Judgement judgement = judge_with_error("five-pin", [](int frame, const Balls& b) {
    return frame < 10 && b[0] + b[1] < 15 && b[0] + b[1] + b[2] == 15 ? b[3] : 0;
  });
  EXPECT_EQ(conditions(judgement), Conditions{"fifteen in three balls, in frames 1 to 9"});
}

TEST(RuleSets, ANoTapStrikeCountsAsTen) {
  const Judgement judgement =
      judge_with_error("no-tap-8", [](int, const Balls& b) { return b[0] >= 8 ? b[0] - 10 : 0; });
  EXPECT_EQ(conditions(judgement), Conditions{"a strike of 8 or 9 pins, in any frame"});
}

TEST(RuleSets, ACurrentFrameSpareRepeatsItsFirstBall) {
  const Judgement judgement = judge_with_error("current-frame", [](int, const Balls& b) {
    return b[0] < 10 && b[0] + b[1] == 10 ? -b[0] : 0;
  });
  ASSERT_EQ(conditions(judgement), Conditions{"a spare, in any frame"});
  EXPECT_EQ(judgement.causes[0].miscounted,
            "ball 1 of frame 10 is counted 1 time, and should be counted 2 times");
}

TEST(RuleSets, WhatCannotBeJudgedIsRefused) {
  const auto scorer = [](const std::string&) { return 0; };
  EXPECT_THROW((void)judge(scorer, {.rules = {.strike_pins = 0}}), std::invalid_argument);
  EXPECT_THROW(
      (void)judge(scorer, {.write = {Notation::compact, '0'}, .rules = *find_rules("duckpin")}),
      std::invalid_argument);
}

}  // namespace
}  // namespace tenpin
