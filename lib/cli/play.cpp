#include <fmt/core.h>

#include <cli/command.hpp>
#include <cli/console.hpp>
#include <cli/players.hpp>
#include <cli/scorekeeper.hpp>
#include <cli/suite_flags.hpp>
#include <memory>
#include <tenpin/notation/card.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/lane.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  std::string rules = "tenpin";
  std::optional<std::string> players;
  std::uint64_t games = 1;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> rolls;
  bool interactive = false;
  std::string format = "board";
  bool ascii = false;
};

// Prints each game as it ends, and keeps the series' points.
class Results {
 public:
  Results(const Flags& flags, std::size_t players) : flags_(flags), series_(players) {}

  void add(const Lane& lane) {
    const bool finished = !next_player(lane);
    if (flags_.format == "board") {
      return finished ? add_board(lane) : print_cards(lane, Notation::sheet);
    }
    if (flags_.format == "card") return print_cards(lane, Notation::card);
    for (const auto& [game, annotations] : lane) {
      print(game_json("", {.game = game, .annotations = annotations}, !finished));
    }
  }

 private:
  static void print_cards(const Lane& lane, Notation notation) {
    for (const auto& [game, annotations] : lane) {
      if (game.balls().empty()) continue;
      print(name_text(write_game(game, {notation}, annotations), false) + '\n');
    }
  }

  void add_board(const Lane& lane) {
    const bool series = flags_.games > 1;
    std::vector<std::int64_t> points;
    for (std::size_t i = 0; i < lane.size(); ++i) {
      series_[i] += points.emplace_back(lane[i].game.total());
    }
    if (series) print(fmt::format("Game {}\n", ++played_));
    print(lane_board(lane, flags_.ascii) + result_text(lane, points, "game") +
          (series ? "\n" : ""));
    if (series && played_ == flags_.games) print(series_text(lane, series_, played_));
  }

  const Flags& flags_;
  std::vector<std::int64_t> series_;
  std::uint64_t played_ = 0;
};

Exit replay(const Flags& flags, const Lane& empty, Results& results) {
  const Series series = bowl_series(empty, flags.games, *flags.rolls);
  if (series.findings.empty()) {
    for (const Lane& lane : series.lanes) results.add(lane);
    return Exit::ok;
  }
  Finding finding{series.findings[0]};
  std::string_view rest = *flags.rolls;
  Locator(*flags.rolls, 1).place(finding, take_chars(rest, finding.column - 1).size());
  print(finding_text("--rolls", finding, use_color(Stream::err)), Stream::err);
  return Exit::faulty;
}

void draw(const Flags& flags, const Players& players, Results& results) {
  const std::uint64_t seed = flags.seed ? *flags.seed : std::random_device()();
  if (!flags.seed) note(fmt::format("seed {0}; --seed {0} repeats this run", seed));
  Random random(seed);
  Progress progress;
  Lane lane;
  for (std::uint64_t game = 0; game < flags.games; ++game) {
    lane = players.lane;
    simulate(lane, players.bowlers, random);
    results.add(lane);
    if (game % 4096 == 0) progress.update(fmt::format("{} of {} games", game, flags.games));
  }
}

Exit play(const Flags& flags) {
  if (flags.games == 0) throw Failure("--games must be at least 1");
  if (flags.rolls && flags.interactive) {
    throw Failure("--rolls and --interactive exclude each other");
  }
  const Rules rules = lane_rules(flags.rules);
  const Players players =
      flags.players ? parse_players(*flags.players, rules) : Players{{{Game(rules)}}, {Bowler()}};
  Results results(flags, players.lane.size());
  if (flags.rolls) return replay(flags, players.lane, results);
  if (flags.interactive) {
    keep_score(players.lane, flags.games, flags.ascii,
               [&](const Lane& lane) { results.add(lane); });
  } else {
    draw(flags, players, results);
  }
  return Exit::ok;
}

}  // namespace

Command play_command() {
  const auto flags = std::make_shared<Flags>();
  return {
      "play",
      "Simulate games, or keep score of a real one",
      {"tenpin play --players Ann,Bo:190 --games 3", "tenpin play --interactive --players Ann,Bo",
       "tenpin play --games 1000000 --seed 1 --format card"},
      {{"--players", &flags->players, "NAME[:AVERAGE],...",
        "Who bowls; an average is from 30 to 290"},
       any_rules_option(flags->rules),
       {"--games", &flags->games, "N", "Play a series"},
       {"--seed", &flags->seed, "N", "Repeat a run exactly"},
       {"--rolls", &flags->rolls, "BALL,...", "Bowl these balls, in turn order, and draw none"},
       {"--interactive", &flags->interactive, "", "Ask for each ball"},
       {"--format", &flags->format, "", "How to print", {"board", "card", "json"}},
       {"--ascii", &flags->ascii, "", "Draw the board in ASCII"}},
      [flags] { return play(*flags); }};
}

}  // namespace tenpin::cli
