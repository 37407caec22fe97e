// A solution only names the winner, so a wrong total shows only in a close match. Each list is
// therefore played against opponents who tie with it, and who miss by one pin either way.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/judge/suite.hpp>
#include <tenpin/notation/match.hpp>
#include <tenpin/play/random.hpp>
#include <tenpin/rules/doubling.hpp>

namespace tenpin {
namespace {

// The opponent never hits ten, so that any reading of the rule gives the same total for them.
Duel against(Balls turns, int margin, bool swapped) {
  Balls opponent;
  for (auto left = *doubling_total(turns) + margin; left > 0; left -= rack_pins - 1) {
    opponent.push_back(static_cast<int>(std::min<std::int64_t>(left, rack_pins - 1)));
  }
  opponent.resize(std::max(opponent.size(), turns.size()));
  turns.resize(opponent.size());
  return swapped ? Duel{opponent, turns} : Duel{turns, opponent};
}

void add_close_matches(const Balls& turns, std::vector<Case>& cases) {
  for (const bool swapped : {false, true}) {
    for (const int margin : {0, -1, 1}) cases.emplace_back(against(turns, margin, swapped));
  }
}

Part every_turn(bool small) {
  Part part{"turns", "every count after each pattern of tens in the three turns before"};
  for (int tens = 0; tens < 8; ++tens) {
    for (int pins = 0; pins <= rack_pins; ++pins) {
      const Balls turns{tens & 4 ? 10 : 2, tens & 2 ? 10 : 0, tens & 1 ? 10 : 1, pins};
      if (!small) add_close_matches(turns, part.cases);
      for (int margin = 0; small && margin <= 1; ++margin) {
        part.cases.emplace_back(against(turns, margin, (pins + tens) % 2 == 0));
      }
    }
  }
  return part;
}

Part short_lists(std::size_t longest) {
  Part part{"lists", fmt::format("every list of 0, 9 and 10 of up to {} turns", longest)};
  std::vector<Balls> lists{{}};
  for (std::size_t i = 0; lists[i].size() < longest; ++i) {
    for (const int pins : {0, 9, 10}) {
      Balls longer = lists[i];
      longer.push_back(pins);
      add_close_matches(longer, part.cases);
      lists.push_back(longer);
    }
  }
  return part;
}

Part long_lists() {
  Part part{"long", fmt::format("wide margins, and matches of {} turns", strict_turns)};
  const Balls tens(strict_turns, rack_pins);
  Balls nearly = tens;
  nearly.back() -= 1;
  part.cases = {Duel{tens, tens}, Duel{tens, nearly}, Duel{nearly, tens},
                Duel{tens, Balls(strict_turns, 0)}};
  // Close totals overflow together, so only a wide margin shows it.
  for (std::size_t turns = 2; turns <= 30; turns += 2) {
    part.cases.emplace_back(Duel{Balls(turns, rack_pins), Balls(turns, 3)});
    part.cases.emplace_back(Duel{Balls(turns, 3), Balls(turns, rack_pins)});
  }
  return part;
}

Part random_matches(const JudgeOptions& options) {
  Part part{"random", fmt::format("ten-heavy matches from seed {}", options.seed)};
  Random random(options.seed);
  for (std::uint64_t i = 0; i < random_cases(options); ++i) {
    Balls turns(1 + draw_below(random, 12));
    for (int& pins : turns) pins = std::min(static_cast<int>(draw_below(random, 15)), rack_pins);
    // The same pins backwards differ only by what is doubled.
    part.cases.emplace_back(Duel{turns, {turns.rbegin(), turns.rend()}});
  }
  return part;
}

}  // namespace

Suite doubling_suite(const JudgeOptions& options) {
  Suite suite{short_lists(options.small ? 3 : 6), every_turn(options.small), long_lists()};
  if (random_cases(options) > 0) suite.push_back(random_matches(options));
  return suite;
}

}  // namespace tenpin
