#include <fmt/core.h>

#include <charconv>
#include <cli/command.hpp>
#include <cli/players.hpp>
#include <set>
#include <tenpin/notation/text.hpp>

namespace tenpin::cli {

Rules lane_rules(const std::string& name) {
  if (const auto rules = find_rules(name)) return *rules;
  throw Failure("--rules " + name + " has no frames, and no model of a bowler; see tenpin winner");
}

Bowler parse_bowler(std::string_view text, const Rules& rules) {
  if (text == "house") return Bowler();
  double average = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, average).ptr == end) {
    if (const auto bowler = Bowler::with_average(average, rules)) return *bowler;
  }
  throw Failure(fmt::format("{} is no bowler: give house, or an average from {} to {}", quote(text),
                            Bowler::least_average, Bowler::greatest_average(rules)));
}

Players parse_players(std::string_view text, const Rules& rules) {
  Players players;
  std::set<std::string_view> names;
  for (const Piece& player : split({text}, ",", text.size())) {
    const std::size_t colon = player.text.rfind(':');
    const std::string_view name = trim(player.text.substr(0, colon));
    if (name.empty() || !names.insert(name).second) {
      throw Failure("--players: each player needs a name of their own");
    }
    players.lane.push_back({Game(rules), {std::string(name)}});
    players.bowlers.push_back(colon == std::string_view::npos
                                  ? Bowler()
                                  : parse_bowler(trim(player.text.substr(colon + 1)), rules));
  }
  return players;
}

}  // namespace tenpin::cli
