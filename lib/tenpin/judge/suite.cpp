#include <fmt/core.h>

#include <algorithm>
#include <cmath>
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

Game finished(Game game) {
  while (!game.over()) game = after_frame(game, {});
  return game;
}

// The ways to bowl one more frame that these lists lead to, each once.
std::vector<Game> after_each(const Game& game, std::span<const Balls> frames) {
  std::vector<Game> games;
  for (const Balls& balls : frames) {
    const Game next = after_frame(game, balls);
    if (std::ranges::count(games, next) == 0) games.push_back(next);
  }
  return games;
}

// One game in progress for each state and each value of `key`, which tells apart the games that
// are worth keeping. States sort by frame and ball, so each is complete before it is left.
std::map<std::pair<State, int>, Game> reach(const Rules& rules, const auto& key) {
  std::map<std::pair<State, int>, Game> reached{{{first_state(rules), 0}, Game(rules)}};
  for (const auto& [place, game] : reached) {
    for (const int pins : legal_balls(place.first)) {
      const Step ball = step(place.first, pins, rules).value();
      reached.try_emplace({ball.next, key(place.second, ball.points)}, after(game, {pins}));
    }
  }
  return reached;
}

auto reach_states(const Rules& rules) {
  return reach(rules, [](int, int) { return 0; });
}

// The game that makes the most of these moves.
Game best_cover(const std::set<Move>& wanted, const Rules& rules) {
  std::map<State, std::pair<int, Game>> best{{first_state(rules), {0, Game(rules)}}};
  for (const auto& [state, path] : best) {
    for (const int pins : legal_balls(state)) {
      const int made = path.first + (wanted.contains({state, pins}) ? 1 : 0);
      const Game next = after(path.second, {pins});
      const auto found = best.find(next.state());
      if (found == best.end() || found->second.first < made) best[next.state()] = {made, next};
    }
  }
  return best.rbegin()->second.second;
}

Part every_ball(const Rules& rules) {
  std::set<Move> wanted;
  const auto states = reach_states(rules);
  for (const auto& [place, game] : states) {
    for (const int pins : legal_balls(place.first)) wanted.insert({place.first, pins});
  }
  Part part{"balls",
            fmt::format("all {} legal balls in all {} states", wanted.size(), states.size() - 1)};
  while (!wanted.empty()) {
    const Game game = best_cover(wanted, rules);
    for (const Delivery& ball : deliveries(game)) wanted.erase({ball.before, ball.pins});
    part.cases.emplace_back(game);
  }
  return part;
}

Part every_pair(const Rules& rules) {
  Part part{"pairs", "every two balls in a row, from every state"};
  for (const auto& [place, game] : reach_states(rules)) {
    for (const int first : legal_balls(place.first)) {
      for (const int second : legal_balls(after(game, {first}).state())) {
        part.cases.emplace_back(finished(after(game, {first, second})));
      }
    }
  }
  return part;
}

void add_endings(const Game& game, std::vector<Game>& games) {
  if (game.over()) return games.push_back(game);
  for (const int pins : legal_balls(game.state())) add_endings(after(game, {pins}), games);
}

Part tenths(bool small, const Rules& rules) {
  const int strike = rules.strike_pins;
  const int high = strike - 2;
  const int rack = rules.rack();
  const int rest = rack - high;
  // The last of each list is a rack in three balls, where there is such a thing.
  std::vector<Balls> kinds{{4, 3}, {4, rack - 4}, {strike}};
  if (!small) kinds.push_back({4, 3, rack - 7});
  const std::vector<Balls> shapes{{5, 2},
                                  {high, rest, 5},
                                  {high, rest, strike},
                                  {strike, 5, 2},
                                  {strike, 7, rack - 7},
                                  {strike, strike, 6},
                                  {strike, strike, strike},
                                  {5, 2, rack - 7}};
  Game start(rules);
  while (start.state().frame < game_frames - 2) (void)start.roll(0);
  Part part{"tenths", ""};
  for (const Game& eighth : after_each(start, kinds)) {
    for (const Game& ninth : after_each(eighth, kinds)) {
      std::vector<Game> endings = small ? after_each(ninth, shapes) : std::vector<Game>();
      if (!small) add_endings(ninth, endings);
      part.cases.insert(part.cases.end(), endings.begin(), endings.end());
      part.coverage =
          fmt::format("{} {} {} after each kind of eighth and ninth", small ? "the" : "all",
                      endings.size(), small ? "shapes of the tenth" : "tenths");
    }
  }
  return part;
}

// Each base-3 digit of `pattern` makes one frame open, a spare or a strike.
Game with_pattern(int pattern, const Rules& rules, Random& random) {
  const auto below = [&](int bound) {
    return static_cast<int>(draw_below(random, static_cast<std::uint64_t>(bound)));
  };
  const int spared =
      rules.rack() - rules.strike_pins;  // The most that a strike can leave standing.
  Game game(rules);
  const auto bowl_below = [&](int bound) {
    while (game.roll(below(bound))) {
    }
  };
  for (int frame = 1; frame <= game_frames; ++frame, pattern /= 3) {
    if (pattern % 3 == 2) {
      (void)game.roll(rules.rack() - (spared > 0 ? below(spared + 1) : 0));
    } else {
      bowl_below(rules.strike_pins);
      pattern % 3 == 1 ? (void)game.roll(game.standing()) : bowl_below(game.standing());
    }
    while (game.state().frame == frame) bowl_below(game.standing() + 1);
  }
  return game;
}

Part patterns(bool small, const Rules& rules) {
  Part part{"patterns",
            small ? "every 1000th pattern of strike, spare and open"
                  : fmt::format("all 3^{} patterns of strike, spare and open", game_frames)};
  Random fixed;
  for (int pattern = 0; pattern < std::pow(3, game_frames); pattern += small ? 1000 : 1) {
    part.cases.emplace_back(with_pattern(pattern, rules, fixed));
  }
  return part;
}

Part totals(bool small, const Rules& rules) {
  Part part{"totals", (small ? "the totals 0, 10, 20 and so on to " : "every total from 0 to ") +
                          std::to_string(rules.perfect_game())};
  const int apart = small ? 10 : 1;
  for (const auto& [place, game] : reach(rules, std::plus())) {
    if (game.over() && game.total() % apart == 0) part.cases.emplace_back(game);
  }
  if (std::ssize(part.cases) <= rules.perfect_game() / apart) part.coverage += " that can be made";
  return part;
}

// Misses are tried last, so that earlier frames have pins, which show if they count too soon.
Part unfinished_games(bool small, const Rules& rules) {
  Part part{"partial", small ? "unfinished games that stop at each kind of ball"
                             : "unfinished games that stop after every ball in every state"};
  std::map<State, Game> reached{{first_state(rules), Game(rules)}};
  for (const auto& [state, game] : reached) {
    for (int pins = 1; pins <= state.standing + 1 && !state.over(); ++pins) {
      const Game next = after(game, {pins % (state.standing + 1)});
      if (next.over() || next == game) continue;
      const bool fresh = reached.try_emplace(next.state(), next).second;
      const bool typical = fresh && (next.standing() == rules.rack() || next.standing() == 7);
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
  const Bowler bowler = *Bowler::with_average(190, options.rules);
  Random random(options.seed);
  for (std::uint64_t i = 0; i < random_cases(options); ++i) {
    Game game(options.rules);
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
  const Rules& rules = options.rules;
  Suite suite{totals(options.small, rules), every_ball(rules), tenths(options.small, rules)};
  if (!options.small) suite.push_back(every_pair(rules));
  suite.push_back(patterns(options.small, rules));
  if (random_cases(options) > 0) suite.push_back(random_games(options));
  if (options.partial) suite.push_back(unfinished_games(options.small, rules));
  if (options.illegal) {
    suite.push_back({"illegal",
                     options.partial ? "impossible games, one fault each"
                                     : "impossible and unfinished games, one fault each",
                     illegal_games(options.write, options.small, rules)});
    std::erase_if(suite.back().cases, [&](const Case& game) {
      const std::string text = write_case(game, {options.write});
      return options.partial && (read_game(text, {options.write.notation, true, rules}).game ||
                                 read_game(text, {.partial = true, .rules = rules}).game);
    });
  }
  return suite;
}

}  // namespace tenpin
