// Explanations, tested on a plain scorer with faults planted in it, none taken from the catalogue.
// Each stated count and condition is checked against that scorer.
#include <gtest/gtest.h>

#include <numeric>
#include <set>
#include <tenpin/judge.hpp>
#include <tenpin/judge/examine.hpp>
#include <tests/support/checks.hpp>

namespace tenpin {
namespace {

using Names = std::multiset<std::string>;

// A frame's balls and all that follow, with misses after the end.
struct View {
  int frame;
  const int* b;

  [[nodiscard]] bool strike() const { return b[0] == 10; }
  [[nodiscard]] bool spare() const { return !strike() && b[0] + b[1] == 10; }
};

// It adds `error` to the worth of each frame from `first` to `last` that `applies` to.
struct Plant {
  std::string when;  // What the judge should say.
  bool (*applies)(View);
  int first;
  int last;
  int (*error)(View);
};

int plain_score(Balls balls, const std::vector<Plant>& plants) {
  balls.resize(30);
  int total = 0;
  for (View at{1, balls.data()}; at.frame <= 10; at.b += at.strike() ? 1 : 2, ++at.frame) {
    total += at.b[0] + at.b[1] + (at.strike() || at.spare() ? at.b[2] : 0);
    for (const Plant& plant : plants) {
      if (at.frame >= plant.first && at.frame <= plant.last && plant.applies(at)) {
        total += plant.error(at);
      }
    }
  }
  return total;
}

bool spare(View f) { return f.spare(); }
bool strike(View f) { return f.strike(); }
bool twice(View f) { return f.strike() && f.b[1] == 10; }
bool thrice(View f) { return twice(f) && f.b[2] == 10; }
bool then_open(View f) { return f.strike() && f.b[1] + f.b[2] < 10; }
bool then_spare(View f) { return f.strike() && f.b[1] < 10 && f.b[1] + f.b[2] == 10; }
bool spare_strike(View f) { return f.spare() && f.b[2] == 10; }
bool fives(View f) { return f.b[0] == 5 && f.b[1] == 5; }
bool nine(View f) { return f.b[0] + f.b[1] == 9; }
bool any(View /*f*/) { return true; }
template <int Ball, int Times>
int counts(View f) {
  return Times * f.b[Ball];
}
template <int Points>
int adds(View /*f*/) {
  return Points;
}

const std::vector<Plant> plants{
    {"a spare in frame 7", spare, 7, 7, counts<3, 1>},
    {"a spare in frame 10", spare, 10, 10, counts<2, 1>},
    {"a spare, in frames 1 to 4", spare, 1, 4, counts<2, -1>},
    {"a spare, in frames 1 to 9", spare, 1, 9, counts<2, 2>},
    {"a strike in frame 1", strike, 1, 1, counts<1, -1>},
    {"a strike in frame 10", strike, 10, 10, counts<1, 1>},
    {"a strike, in frames 3 to 9", strike, 3, 9, counts<2, 2>},
    {"two strikes in a row, in frames 1 to 9", twice, 1, 8, counts<2, 1>},
    {"two strikes in a row, in frames 4 and 5", twice, 4, 4, adds<-10>},
    {"three strikes in a row, in frames 1 to 10", thrice, 1, 8, adds<-1>},
    {"a strike, then an open frame, in frames 1 to 10", then_open, 1, 9, counts<2, 1>},
    {"a strike, then a spare, in frames 1 to 10", then_spare, 1, 9, counts<2, -1>},
    {"a spare, then a strike, in frames 1 to 10", spare_strike, 1, 9, counts<3, 1>},
    {"5 then 5, in frames 1 to 9", fives, 1, 9, counts<2, -1>},
    {"an open frame of 9 pins, in frames 1 to 9", nine, 1, 9, counts<2, 1>},
    {"a frame with pins in frame 5", any, 5, 5, counts<0, 1>},
};

constexpr int refused = -1000;
using Function = std::function<int(const Balls&)>;

Judgement judged(const Function& scorer) {
  static const Suite suite = tenpin_suite({.small = true});
  const auto ask = [&](std::span<const Case> cases, bool /*experiment*/) {
    std::vector<Answer> answers;
    for (const Case& game : cases) {
      const int total = scorer(testing::balls_of(std::get<Game>(game)));
      answers.push_back(total == refused ? Answer{Answer::Kind::rejection}
                                         : Answer{Answer::Kind::value, "", total});
    }
    return answers;
  };
  return examine(suite, {ask, {}}).judgement;
}

Names conditions(const Judgement& judgement) {
  Names all;
  for (const Cause& cause : judgement.causes) all.insert(cause.when);
  return all;
}

int error_of(const Function& scorer, const Balls& balls) {
  return scorer(balls) - oracle::running_totals(balls).back();
}

// The stated counts must give the scorer's answer, to the card and to its neighbours in an open
// frame.
void check_counts(const Function& scorer, const Cause& cause) {
  const Balls balls = oracle::read_card(cause.card).value();
  const Game game = *make_game_under({}, balls);
  std::vector<int> extra(balls.size());
  for (const Miscount& miscount : cause.miscounts) {
    const auto at = game.balls(miscount.frame).data() - game.balls().data() + miscount.ball - 1;
    extra.at(static_cast<std::size_t>(at)) = miscount.counted - miscount.right;
    Balls more = balls;
    ++more[static_cast<std::size_t>(at)];
    const auto frame = game.balls(miscount.frame);
    if (frame[0] + (frame.size() > 1 ? frame[1] : 0) >= 8 && miscount.ball < 3) continue;
    EXPECT_EQ(scorer(more) - scorer(balls), miscount.counted) << cause.card;
    EXPECT_EQ(oracle::running_totals(more).back() - game.total(), miscount.right) << cause.card;
  }
  const int stated = std::inner_product(extra.begin(), extra.end(), balls.begin(), 0);
  const bool left_over = cause.miscounted.find("no one ball") != std::string::npos;
  EXPECT_EQ(stated != error_of(scorer, balls), left_over) << cause.card << ": " << cause.miscounted;
}

TEST(Explain, GivesThePlantedConditionAndCount) {
  for (const Plant& plant : plants) {
    const Function scorer = [&](const Balls& balls) { return plain_score(balls, {plant}); };
    const Judgement judgement = judged(scorer);
    ASSERT_EQ(conditions(judgement), Names{plant.when}) << judgement;
    check_counts(scorer, judgement.causes[0]);
  }
}

TEST(Explain, TwoFaultsAreTwoCauses) {
  int exact = 0;
  for (std::size_t i = 0; i < plants.size(); ++i) {
    for (std::size_t k = 0; k < i; ++k) {
      const Function scorer = [&](const Balls& b) {
        return plain_score(b, {plants[i], plants[k]});
      };
      const Judgement judgement = judged(scorer);
      const bool as_planted = conditions(judgement) == Names{plants[i].when, plants[k].when};
      exact += as_planted ? 1 : 0;
      std::size_t unowned = 0;
      for (const PartResult& part : judgement.parts) unowned += part.failed;
      for (const Cause& cause : judgement.causes) {
        check_counts(scorer, cause);
        unowned -= cause.games;
      }
      EXPECT_EQ(unowned, 0U);
    }
  }
  // In seven others the faults overlap or cancel, and the causes are another true account of their
  // sum. Two are split into more causes than they need.
  EXPECT_GE(exact, 111);
}

TEST(Explain, StatesConditionsOnTheWholeGame) {
  const auto right = [](const Balls& balls) { return plain_score(balls, {}); };
  const std::vector<std::pair<Function, std::string>> scorers{
      {[&](const Balls& b) { return std::min(right(b), 199); }, "a total of at least 200"},
      {[&](const Balls& b) { return right(b) + 1; }, "every game"},
      {[&](const Balls& b) { return b.size() > 20 ? refused : right(b); }, "21 balls"},
      {[&](const Balls& b) { return std::ranges::count(b, 0) > 0 ? refused : right(b); },
       "a ball of no pins"},
      {[&](const Balls& b) {
         return make_game_under({}, b)->balls(10).size() == 2 ? refused : right(b);
       },
       "an open frame in frame 10"}};
  for (const auto& [scorer, when] : scorers) {
    EXPECT_EQ(conditions(judged(scorer)), Names{when});
  }
}

TEST(Explain, SeesPastAScorerThatRejectsEveryOpenTenth) {
  for (const Plant& plant : {plants[0], plants[7]}) {
    const Judgement judgement = judged([&](const Balls& b) {
      return make_game_under({}, b)->balls(10).size() == 2 ? refused : plain_score(b, {plant});
    });
    EXPECT_EQ(conditions(judgement), (Names{"an open frame in frame 10", plant.when}));
  }
}

TEST(Explain, FindsASpareThatIsSeenAcrossTwoFrames) {
  const Plant across{"the last ball of one frame and the first of the next make 10",
                     [](View f) { return !f.strike() && f.b[1] < 10 && f.b[1] + f.b[2] == 10; }, 1,
                     9, counts<3, 1>};
  EXPECT_EQ(conditions(judged([&](const Balls& b) { return plain_score(b, {across}); })),
            Names{across.when});
}

TEST(Explain, AFrameThatIsDroppedIsOneCause) {
  const Plant dropped{"a frame with pins in frame 5", any, 5, 5, [](View f) {
                        return -f.b[0] - f.b[1] - (f.strike() || f.spare() ? f.b[2] : 0);
                      }};
  EXPECT_EQ(conditions(judged([&](const Balls& b) { return plain_score(b, {dropped}); })),
            Names{dropped.when});
}

// Counting every third ball twice, and then dropping a strike's, would give the same answers.
TEST(Explain, NamesNoPairOfMistakesThatUndoEachOther) {
  const Judgement judgement = judged([](const Balls& b) { return plain_score(b, {plants[1]}); });
  EXPECT_EQ(judgement.causes.at(0).diagnosis, "");
}

}  // namespace
}  // namespace tenpin
