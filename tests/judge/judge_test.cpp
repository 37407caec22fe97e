// The judge, tested by wrong scorers whose mistakes are known.
#include <gtest/gtest.h>

#include <cmath>
#include <oracle/oracle.hpp>
#include <set>
#include <sstream>
#include <tenpin/judge.hpp>
#include <tenpin/judge/baseline.hpp>
#include <tenpin/judge/examine.hpp>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/judge/mistakes.hpp>
#include <tenpin/programs/output.hpp>
#include <tests/support/checks.hpp>

namespace tenpin {
namespace {

int right_scorer(const std::string& card) {
  return oracle::running_totals(oracle::read_card(card).value()).back();
}

Judgement judge_mistake(const Mistake& mistake, const Suite& suite) {
  const auto ask = [&](std::span<const Case> cases, bool /*experiment*/) {
    std::vector<Answer> answers;
    for (const Case& question : cases) {
      answers.push_back({Answer::Kind::value, "", mistake.answer(question)});
    }
    return answers;
  };
  return examine(suite, {ask, {}}).judgement;
}

const JudgeOptions small{.small = true};

std::vector<std::string> diagnoses(const Judgement& judgement) {
  std::vector<std::string> names;
  for (const Cause& cause : judgement.causes) names.push_back(cause.diagnosis);
  std::ranges::sort(names);
  return names;
}

using Names = std::vector<std::string>;

TEST(Judge, PassesTheOracle) { EXPECT_PRED1(passed, judge(right_scorer, {.illegal = true})); }

TEST(Judge, CatchesAndNamesEveryKnownMistake) {
  const std::array suites{tenpin_suite(small), doubling_suite(small)};
  EXPECT_GE(known_mistakes().size(), 20U);
  for (const Mistake& mistake : known_mistakes()) {
    const Judgement judgement = judge_mistake(mistake, suites[mistake.doubling ? 1 : 0]);
    EXPECT_EQ(judgement.verdict, Verdict::wrong);
    EXPECT_EQ(diagnoses(judgement), Names{std::string(mistake.name)});
  }
}

TEST(Judge, ShrinksToTheSmallestGame) {
  const auto mistake = std::ranges::find(known_mistakes(), "zero-ten-is-strike", &Mistake::name);
  const Cause cause = judge_mistake(*mistake, tenpin_suite(small)).causes.at(0);
  // A gutter spare, and one pin on the ball that only a strike would take.
  EXPECT_EQ(complexity(parse_case(cause.card).value()), std::tuple(2, 11, 0)) << cause.card;
  EXPECT_EQ(cause.expected, 11);
  EXPECT_EQ(cause.number, 12);
}

TEST(Judge, NamesTwoMistakesAtOnce) {
  const auto scorer = [](const std::vector<int>& balls) {
    int total = 0;
    for (std::size_t i = 0, frame = 1; frame <= 10; i += balls[i] == 10 ? 1U : 2U, ++frame) {
      const auto at = [&](std::size_t ahead) {
        return i + ahead < balls.size() ? balls[i + ahead] : 0;
      };
      total += at(0) + at(1) + (at(0) + at(1) >= 10 && frame < 10 ? at(2) : 0) +
               (at(0) == 0 && at(1) == 10 ? at(3) : 0);
    }
    return total;
  };
  EXPECT_EQ(diagnoses(judge(scorer, small)), (Names{"third-ball-dropped", "zero-ten-is-strike"}));
}

TEST(Judge, NamesNoMistakeThatDoesNotExplainTheAnswers) {
  const auto capped = [](const std::string& card) { return std::min(right_scorer(card), 255); };
  EXPECT_EQ(diagnoses(judge(capped, small)), Names{""});
  const auto both = [](const std::string& card) {
    return right_scorer(card) == 20 ? 21 : right_scorer(card) % 256;
  };
  EXPECT_EQ(diagnoses(judge(both, small)), (Names{"", "byte-overflow"}));
}

TEST(Judge, ReportsThePairWhenStateLeaks) {
  bool strike_before = false;
  const auto scorer = [&](const std::string& card) {
    return right_scorer(card) + (std::exchange(strike_before, card.ends_with('X')) ? 1 : 0);
  };
  const Judgement judgement = judge(scorer, small);
  ASSERT_EQ(diagnoses(judgement), Names{"state-leak"});
  EXPECT_TRUE(judgement.causes[0].previous_card.ends_with('X'));
  EXPECT_EQ(judgement.causes[0].expected, 0);
}

TEST(Judge, ReportsIllegalGamesThatAreAccepted) {
  const auto scorer = [](const std::vector<int>& balls) {
    if (!oracle::can_be_bowled(balls)) throw 1;
    return oracle::running_totals(balls).back();
  };
  const Judgement judgement = judge(scorer, {.illegal = true, .small = true});
  EXPECT_EQ(diagnoses(judgement),
            (Names{"accepts-missing-ball", "accepts-missing-fill-ball", "accepts-too-few-frames"}));
  std::ostringstream report;
  report << judgement;
  EXPECT_NE(report.str().find("expected:  a rejection"), std::string::npos) << report.str();
}

TEST(Suite, HasIllegalPinCountsThatNoCardCanShow) {
  for (const Notation notation : {Notation::rolls, Notation::padded}) {
    std::set<std::string> texts;
    for (const Case& game : illegal_games({notation}, true)) {
      texts.insert(write_case(game, {{notation}}));
      // A report finds the fault again from the game's name.
      EXPECT_EQ(fault_of(std::get<Illegal>(parse_case(case_card(game)).value())).code,
                fault_of(std::get<Illegal>(game)).code)
          << case_card(game);
    }
    for (const char* tenth : {"-1 5", "5 5 11", "10 6 10", "5 5 10 3", "10 3 4 0"}) {
      EXPECT_TRUE(texts.contains(std::string("1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 ") + tenth))
          << tenth;
    }
  }
}

struct Coverage {
  std::set<std::pair<State, int>> balls;
  std::set<std::tuple<State, int, int>> pairs;
  std::set<int> totals;
  std::set<std::string> patterns;
  std::size_t games = 0;

  explicit Coverage(const Suite& suite) {
    for (const Part& part : suite) {
      for (const Case& question : part.cases) add(std::get<Game>(question));
    }
  }

  void add(const Game& game) {
    ++games;
    totals.insert(game.total());
    std::string pattern(10, 'o');
    State state;
    for (std::size_t i = 0; i < game.balls().size(); ++i) {
      const int pins = game.balls()[i];
      balls.emplace(state, pins);
      if (i + 1 < game.balls().size()) pairs.emplace(state, pins, game.balls()[i + 1]);
      char& kind = pattern[static_cast<std::size_t>(state.frame - 1)];
      if (pins == state.standing && kind == 'o') kind = state.fresh_rack ? 'X' : '/';
      state = step(state, pins, {})->next;
    }
    patterns.insert(pattern);
  }
};

TEST(Suite, CoversWhatItsReportSays) {
  const Coverage full(tenpin_suite({.random = 0}));
  const Coverage few(tenpin_suite(small));
  EXPECT_LE(few.games, 500U);
  EXPECT_EQ(few.balls, full.balls);
  EXPECT_EQ(full.totals.size(), 301U);
  EXPECT_EQ(full.patterns.size(), 59049U);
  // The first ball is covered, and so is each legal ball after a covered one: so all are.
  for (int pins = 0; pins <= 10; ++pins) EXPECT_TRUE(full.balls.contains({{}, pins}));
  for (const auto& [state, first] : full.balls) {
    for (int second = 0; step(step(state, first, {})->next, second, {}); ++second) {
      ASSERT_TRUE(full.pairs.contains({state, first, second}));
    }
  }
}

TEST(Suite, HasTheOraclesAnswers) {
  for (const Suite& suite :
       {tenpin_suite({.illegal = true, .small = true}), doubling_suite(small)}) {
    std::size_t size = 0;
    for (const Part& part : suite) {
      size += part.cases.size();
      for (const Case& question : part.cases) {
        if (const auto* duel = std::get_if<Duel>(&question)) {
          EXPECT_EQ(right_answer(question), oracle::doubling_winner(duel->player1, duel->player2));
        } else {
          const auto balls = oracle::read_card(case_card(question));
          EXPECT_EQ(right_answer(question),
                    balls ? std::optional(oracle::running_totals(*balls).back()) : std::nullopt);
        }
      }
    }
    EXPECT_LE(size, 500U);
  }
}

TEST(Suite, HasUnfinishedGamesWithTheOraclesSettledTotals) {
  const Suite suite = tenpin_suite({.illegal = true, .random = 0, .partial = true});
  std::set<State> stops;
  for (const Case& question : suite[suite.size() - 2].cases) {
    const Game& game = std::get<Game>(question);
    const std::vector<int> totals = oracle::running_totals(testing::balls_of(game));
    EXPECT_EQ(settled_totals(game), totals);
    EXPECT_EQ(right_answer(question), totals.empty() ? 0 : totals.back());
    EXPECT_EQ(std::get<Game>(parse_case(case_card(question), true).value()), game);
    stops.insert(game.state());
  }
  EXPECT_EQ(stops.size(), 237U);  // Every state but those before and after a first miss.
  for (const Case& question : suite.back().cases) {
    EXPECT_TRUE(std::holds_alternative<Illegal>(parse_case(case_card(question), true).value()));
  }
}

TEST(Baseline, AGameThatWasNotRunIsNotMended) {
  const Case game = parse_case("X,X,X,X,X,X,X,X,X,XXX").value();
  const auto said = [&](int total) {
    return std::vector{Trial{game, {Answer::Kind::value, "", total}}};
  };
  const Baseline baseline = baseline_of(said(44));
  EXPECT_TRUE(compare(said(44), baseline).holds);
  EXPECT_FALSE(compare(said(45), baseline).holds);
  EXPECT_EQ(compare(said(300), baseline).mended.size(), 1U);
  const Comparison unasked = compare(std::vector{Trial{game, {}}}, baseline);
  EXPECT_TRUE(unasked.mended.empty());
  EXPECT_FALSE(unasked.holds);
}

TEST(Answer, IsTheLastNumberUnlessTheLineRejects) {
  const auto read = [](std::string_view line, const char* pattern = nullptr) -> std::string {
    const auto answer =
        read_answer(line, pattern == nullptr ? std::nullopt : std::optional(Regex(pattern)));
    if (!answer) return "none";
    if (answer->kind == Answer::Kind::rejection) return "rejection";
    return answer->number ? std::to_string(std::lround(*answer->number * 10)) : "no number";
  };
  for (const char* line :
       {"142", "Game 1: 142.0", "Score: 142.", "1-142", "\x1b[32m142\x1b[0m", "142 points"}) {
    EXPECT_EQ(read(line), "1420") << line;
  }
  EXPECT_EQ(read("total -5"), "-50");
  EXPECT_EQ(read("ValueError Game already has 10 frames"), "rejection");
  for (const char* line :
       {"INVALID", R"({"total":0,"errors":["x"]})", "error: KeyError(0)", "KeyError: 0",
        "ValueError: None", "error: None", "error: 0", "error: 0 frames", "error: null is no game",
        R"({"invalid":true})", "10 errors"}) {
    EXPECT_EQ(read(line), "rejection") << line;
  }
  for (const char* line :
       {R"({"total":142,"errors":[]})", R"({"total": 142, "error": null})",
        "{'error': None, 'total': 142}", R"({"total":142,"errorCount":0,"invalid":false})",
        "total=142 errors=0", "142, no errors", "142 (0 errors)", "{ total: 142, error: null }"}) {
    EXPECT_EQ(read(line), "1420") << line;
    EXPECT_EQ(read(line, "(14\\d)"), "1420") << line;
  }
  EXPECT_EQ(read("total 142", R"(\u0074otal[^](\d+)\2?()$)"), "1420");  // ECMAScript's own.
  EXPECT_THROW(read(std::string(60, 'a') + "!", "(a|aa)+$"), std::runtime_error);
  EXPECT_EQ(read("Game 3: NaN"), "no number");
  EXPECT_EQ(read("Welcome!"), "none");
  EXPECT_EQ(read("total 142 in 10 frames", "total (\\S+)"), "1420");
  EXPECT_EQ(read("frame 3", "total (\\S+)"), "none");
}

}  // namespace
}  // namespace tenpin
