#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/judge/suite.hpp>
#include <tenpin/notation/reading.hpp>
#include <tenpin/play/bowler.hpp>

namespace tenpin {
namespace {

using Move = std::pair<State, int>;

Game after(Game game, const Balls& balls) {
  for (const int pins : balls) (void)game.roll(pins);
  return game;
}

// Single pins, not misses, so that a wrong bonus shows in the total.
Game finished(Game game) {
  while (!game.over()) (void)game.roll(game.standing() > 1 ? 1 : 0);
  return game;
}

// One game in progress for each state and each value of `key`, which tells apart the games that
// are worth keeping. States sort by frame and ball, so each is complete before it is left.
std::map<std::pair<State, int>, Game> reach(const auto& key) {
  std::map<std::pair<State, int>, Game> reached{{{}, {}}};
  for (const auto& [place, game] : reached) {
    for (int pins = 0; const auto ball = step(place.first, pins); ++pins) {
      reached.try_emplace({ball->next, key(place.second, ball->points)}, after(game, {pins}));
    }
  }
  return reached;
}

auto reach_states() {
  return reach([](int, int) { return 0; });
}

// The game that makes the most of these moves.
Game best_cover(const std::set<Move>& wanted) {
  std::map<State, std::pair<int, Game>> best{{{}, {}}};
  for (const auto& [state, path] : best) {
    for (int pins = 0; const auto ball = step(state, pins); ++pins) {
      const int made = path.first + (wanted.contains({state, pins}) ? 1 : 0);
      const auto found = best.find(ball->next);
      if (found == best.end() || found->second.first < made) {
        best[ball->next] = {made, after(path.second, {pins})};
      }
    }
  }
  return best.rbegin()->second.second;
}

Part every_ball() {
  std::set<Move> wanted;
  const auto states = reach_states();
  for (const auto& [place, game] : states) {
    for (int pins = 0; step(place.first, pins); ++pins) wanted.insert({place.first, pins});
  }
  Part part{"balls",
            fmt::format("all {} legal balls in all {} states", wanted.size(), states.size() - 1)};
  while (!wanted.empty()) {
    const Game game = best_cover(wanted);
    State state;
    for (const int pins : game.balls()) {
      wanted.erase({state, pins});
      state = step(state, pins)->next;
    }
    part.cases.emplace_back(game);
  }
  return part;
}

Part every_pair() {
  Part part{"pairs", "every two balls in a row, from every state"};
  for (const auto& [place, game] : reach_states()) {
    for (int first = 0; const auto ball = step(place.first, first); ++first) {
      for (int second = 0; step(ball->next, second); ++second) {
        part.cases.emplace_back(finished(after(game, {first, second})));
      }
    }
  }
  return part;
}

void add_endings(const Game& game, std::vector<Case>& cases) {
  if (game.over()) cases.emplace_back(game);
  for (int pins = 0; step(game.state(), pins); ++pins) add_endings(after(game, {pins}), cases);
}

Part tenths(bool small) {
  Part part{"tenths", fmt::format("{} after each kind of eighth and ninth",
                                  small ? "the 7 shapes of the tenth" : "all 241 tenths")};
  const std::vector<Balls> kinds{{4, 3}, {4, 6}, {10}};
  const std::vector<Balls> shapes{{5, 2},     {8, 2, 5},   {8, 2, 10},  {10, 5, 2},
                                  {10, 7, 3}, {10, 10, 6}, {10, 10, 10}};
  for (const Balls& eighth : kinds) {
    for (const Balls& ninth : kinds) {
      const Game game = after(after(after({}, Balls(14, 0)), eighth), ninth);
      if (!small) add_endings(game, part.cases);
      for (std::size_t i = 0; small && i < shapes.size(); ++i) {
        part.cases.emplace_back(after(game, shapes[i]));
      }
    }
  }
  return part;
}

// Each base-3 digit of `pattern` makes one frame open, a spare or a strike.
Game with_pattern(int pattern, Random& random) {
  const auto below = [&](int bound) {
    return static_cast<int>(draw_below(random, static_cast<std::uint64_t>(bound)));
  };
  Game game;
  for (int frame = 1; frame <= game_frames; ++frame, pattern /= 3) {
    (void)game.roll(pattern % 3 == 2 ? rack_pins : below(rack_pins));
    if (pattern % 3 < 2) {
      (void)game.roll(pattern % 3 == 1 ? game.standing() : below(game.standing()));
    }
  }
  while (!game.over()) (void)game.roll(below(game.standing() + 1));
  return game;
}

Part patterns(bool small) {
  Part part{"patterns", small ? "every 1000th pattern of strike, spare and open"
                              : "all 3^10 patterns of strike, spare and open"};
  Random fixed;
  for (int pattern = 0; pattern < 59'049; pattern += small ? 1000 : 1) {
    part.cases.emplace_back(with_pattern(pattern, fixed));
  }
  return part;
}

Part totals(bool small) {
  Part part{"totals",
            small ? "the totals 0, 10, 20 and so on to 300" : "every total from 0 to 300"};
  for (const auto& [place, game] : reach(std::plus())) {
    if (game.over() && (!small || game.total() % 10 == 0)) part.cases.emplace_back(game);
  }
  return part;
}

// Misses are tried last, so that earlier frames have pins, which show if they count too soon.
Part unfinished_games(bool small) {
  Part part{"partial", small ? "unfinished games that stop at each kind of ball"
                             : "unfinished games that stop after every ball in every state"};
  std::map<State, Game> reached{{{}, {}}};
  for (const auto& [state, game] : reached) {
    for (int pins = 1; pins <= state.standing + 1 && !state.over(); ++pins) {
      const Game next = after(game, {pins % (state.standing + 1)});
      if (next.over()) continue;
      const bool fresh = reached.try_emplace(next.state(), next).second;
      const bool typical = fresh && (next.standing() == rack_pins || next.standing() == 7);
      // As a card, a miss or two is only dashes, which a reader may take for a ruled line.
      const bool dash = case_card(next).find_first_not_of('-') == std::string::npos;
      if ((!small || typical) && !dash) part.cases.emplace_back(next);
    }
  }
  // A lone number on the first line would pass for a count of games.
  std::ranges::reverse(part.cases);
  return part;
}

Part random_games(const JudgeOptions& options) {
  Part part{"random", fmt::format("strike-heavy games from seed {}", options.seed)};
  const Bowler bowler = *Bowler::with_average(190);
  Random random(options.seed);
  for (std::uint64_t i = 0; i < random_cases(options); ++i) {
    Game game;
    while (!game.over()) (void)game.roll(bowler.bowl(game.state(), random));
    part.cases.emplace_back(game);
  }
  return part;
}

}  // namespace

std::uint64_t random_cases(const JudgeOptions& options) {
  return options.random.value_or(options.small ? 0 : 2000);
}

void drop_unsettled(Suite& suite) {
  for (Part& part : suite) {
    std::erase_if(part.cases, [](const Case& question) {
      const auto* game = std::get_if<Game>(&question);
      return game != nullptr && !game->running_total(1);
    });
  }
}

Suite tenpin_suite(const JudgeOptions& options) {
  Suite suite{totals(options.small), every_ball(), tenths(options.small)};
  if (!options.small) suite.push_back(every_pair());
  suite.push_back(patterns(options.small));
  if (random_cases(options) > 0) suite.push_back(random_games(options));
  if (options.partial) suite.push_back(unfinished_games(options.small));
  if (options.illegal) {
    suite.push_back({"illegal",
                     options.partial ? "impossible games, one fault each"
                                     : "impossible and unfinished games, one fault each",
                     illegal_games(options.write, options.small)});
    std::erase_if(suite.back().cases, [&](const Case& game) {
      const std::string text = write_case(game, {options.write});
      return options.partial && (read_game(text, {options.write.notation, true}).game ||
                                 read_game(text, {.partial = true}).game);
    });
  }
  return suite;
}

}  // namespace tenpin
