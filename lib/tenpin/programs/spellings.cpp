#include <algorithm>
#include <numeric>
#include <tenpin/judge/condition.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/programs/spellings.hpp>

namespace tenpin {
namespace {

using Cases = std::vector<Case>;

// The frames of ten-pin cards, bowled under any rules. `tenth` stands in for each card's own.
Cases bowled(std::initializer_list<const char*> cards, const Rules& rules,
             const char* tenth = nullptr) {
  Cases cases;
  for (const char* card : cards) {
    Game game(rules);
    for (int frame = 1; frame <= game_frames; ++frame) {
      const Game model = *parse_card(tenth != nullptr && frame == game_frames ? tenth : card);
      game = after_frame(game, Balls(model.balls(frame).begin(), model.balls(frame).end()));
    }
    cases.emplace_back(game);
  }
  return cases;
}

}  // namespace

std::vector<Spelling> spellings(const Program& given, const Unknowns& unknown) {
  if (!unknown.notation) return {given.spelling};
  std::vector<Spelling> all;
  if (given.doubling) {
    for (const ListStyle& style : list_styles) all.push_back({.lists = style});
    return all;
  }
  using enum Notation;
  const auto add = [&](Notation notation, char separator) {
    Spelling& spelling = all.emplace_back(given.spelling);
    spelling.game.notation = notation;
    spelling.separator = separator;
    if (unknown.zero && !counts_pins(notation))
      all.emplace_back(Spelling(spelling)).game.zero = '0';
  };
  for (const Notation notation : {card, rolls, spaced, marks, compact, pipes, padded})
    add(notation, ' ');
  add(rolls, ',');
  add(spaced, '|');
  add(rolls, '\n');
  std::erase_if(all, [&](const Spelling& spelling) { return !can_spell(given.rules, spelling); });
  return all;
}

std::vector<Spelling> variants(const Spelling& spelling, const Unknowns& unknown) {
  std::vector<Spelling> all{spelling};
  const auto written = [](const Spelling& one) {
    std::string text;
    for (const Case& game : tenth_cases({})) text += write_case(game, one);
    return text;
  };
  for (const char strike : {'X', 'x'}) {
    for (const Fill fill : {Fill::tenth, Fill::after_strike, Fill::frames, Fill::box}) {
      Spelling other = spelling;
      other.strike = strike;
      other.fill = fill;
      if (unknown.notation && unknown.variant &&
          std::ranges::count(all, written(other), written) == 0)
        all.push_back(other);
    }
  }
  return {all.begin() + 1, all.end()};
}

// The first two need no bonus. Each later one tells some notations apart.
Cases easy_cases(const Program& program, bool fill_balls) {
  Cases cases;
  for (const char* lists : {"[5,3] [1,2]", "[1,2,3] [4,4,4]", "[2,3] [4,1]", "[9] [2]",
                            "[0,1] [7,8]", "[10,4,1] [3,3,3]"}) {
    if (program.doubling) cases.push_back(*parse_case(lists));
  }
  const char* spare_last = "21,13,22,31,12,41,23,11,32,4/5";
  return program.doubling
             ? cases
             : bowled({"12,34,53,21,42,61,23,14,32,71", "33,42,11,25,36,44,18,27,52,63",
                       "3-,-4,--,21,5-,-2,33,41,--,62", "4/,23,11,32,14,21,33,12,22,13",
                       "X,34,12,21,33,14,22,31,11,23", spare_last},
                      program.rules, fill_balls ? spare_last : nullptr);
}

Cases tenth_cases(const Rules& rules) {
  return bowled({"12,34,53,21,42,61,23,14,32,71", "12,34,53,21,42,61,23,14,32,4/5",
                 "12,34,53,21,42,61,23,14,32,X45", "12,34,53,21,42,61,23,14,32,XX7",
                 "12,34,53,21,42,61,23,14,32,6/X", "X,X,X,X,X,X,X,X,X,XXX"},
                rules);
}

// One that takes `10` for a strike does not read 0 as a miss.
Cases miss_cases(const Rules& rules) {
  return bowled({"3-,-4,--,21,5-,-2,33,41,--,62", "1-,23,-7,1-,--,9-,-1,44,2-,1-"}, rules);
}

Cases probes(const Program& program) {
  Cases cases = easy_cases(program);
  const Cases more = bowled({"7/,63,--,--,--,--,--,--,--,--", "--,X,54,27,--,--,--,--,--,--",
                             "3/,8/,71,--,--,--,--,--,--,--", "6/,34,X,25,13,22,41,33,12,7/4",
                             "23,X,X,X,45,21,3/,62,11,5/3", "X,7/,81,X,X,42,8/,63,25,34"},
                            program.rules);
  if (!program.doubling) cases.insert(cases.end(), more.begin(), more.end());
  return cases;
}

bool shows_a_scorer(std::span<const Case> probes, std::span<const Answer> answers, bool likely) {
  int right = 0;
  for (std::size_t i = 0; i < std::min(answers.size(), probes.size()); ++i) {
    if (answers[i].number != right_answer(probes[i])) continue;
    const auto* game = std::get_if<Game>(&probes[i]);
    if (game == nullptr) {
      if (++right == easy_count - 1) return true;
      continue;
    }
    const int pins = std::accumulate(game->balls().begin(), game->balls().end(), 0);
    if (game->total() != pins && (likely || game->balls(game_frames)[0] > 0)) ++right;
    if (right >= 2) return true;
  }
  return false;
}

bool reads_marks(std::span<const Case> probes, std::span<const Answer> answers) {
  int right = 0;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const Game& game = std::get<Game>(probes[i]);
    right += marks_in(game) > 0 && answers[i].number == game.total() ? 1 : 0;
  }
  return right >= 2;
}

}  // namespace tenpin
