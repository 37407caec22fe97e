// One game: read from text, or drawn.
#include <fmt/core.h>

#include <c/calls.hpp>
#include <c/results.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/play/lane.hpp>

namespace tenpin::c {

Reply score(std::string_view text, Options options, bool wanted) {
  const ReadOptions read = take_read_options(options);
  const bool strict = options.flag("strict");
  options.finish();
  if (text.size() > max_line_bytes) throw Refused("the game is longer than the limit of 1 MiB");

  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  if (text.find_first_of("\r\n") != text.npos) throw Refused("a game must be on one line");
  Reading reading =
      text.empty() && read.partial ? Reading{Game(read.rules)} : read_game(text, read);
  if (!strict) std::erase_if(reading.diagnostics, is_spelling);
  const int status = reading.diagnostics.empty() ? reading.game.value().total() : TENPIN_FAULTY;
  if (!wanted) return {status};

  Record record{.game = reading.game, .annotations = reading.annotations};
  Locator locator(text, 1);
  for (const Diagnostic& fault : reading.diagnostics) {
    std::string_view rest = text;
    locator.place(record.findings.emplace_back(Finding{fault}),
                  take_chars(rest, fault.column - 1).size());
  }
  return {status, json_line(game_result("", record))};
}

Reply play(Options options) {
  const Rules rules = take_rules(options);
  Random random(options.count("seed").value_or(1));
  const auto average = options.number("average");
  options.finish();
  const auto bowler = average ? Bowler::with_average(*average, rules) : Bowler();
  if (!bowler) {
    throw Refused(fmt::format("average must be from {} to {}", Bowler::least_average,
                              Bowler::greatest_average(rules)));
  }
  Lane lane{{Game(rules)}};
  simulate(lane, {&*bowler, 1}, random);
  return {lane[0].game.total(), json_line(game_result("", {.game = lane[0].game}))};
}

}  // namespace tenpin::c
