#include <cli/command.hpp>
#include <cli/console.hpp>
#include <cli/players.hpp>
#include <cli/suite_flags.hpp>
#include <memory>
#include <tenpin/report/odds.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  std::string rules = "tenpin";
  std::optional<std::string> bowler;
  std::string format = "text";
  bool ascii = false;
};

Exit odds(const Flags& flags) {
  const auto show = [&](const auto& by_score) {
    print(flags.format == "csv" ? odds_csv(by_score) : odds_text(by_score, flags.ascii));
  };
  const Rules rules = lane_rules(flags.rules);
  if (flags.bowler) {
    show(score_chances(parse_bowler(*flags.bowler, rules), rules));
  } else {
    show(count_games(rules));
  }
  return Exit::ok;
}

}  // namespace

Command odds_command() {
  const auto flags = std::make_shared<Flags>();
  return {"odds",
          "Print exact score distributions",
          {"tenpin odds", "tenpin odds --bowler 190", "tenpin odds --bowler house --format csv"},
          {{"--bowler", &flags->bowler, "house|AVERAGE",
            "This bowler's chances, in place of the count of all games"},
           any_rules_option(flags->rules),
           {"--format", &flags->format, "", "How to print", {"text", "csv"}},
           {"--ascii", &flags->ascii, "", "Draw the histogram in ASCII"}},
          [flags] { return odds(*flags); }};
}

}  // namespace tenpin::cli
