#include <fmt/core.h>

#include <tenpin/report/games.hpp>
#include <tenpin/report/json.hpp>
#include <tenpin/report/match.hpp>
#include <tenpin/rules/doubling.hpp>

namespace tenpin {
namespace {

std::string sum(int player, std::span<const int> turns) {
  std::string terms;
  DoublingState state;
  for (const int pins : turns) {
    terms += fmt::format("{}{}{}", terms.empty() ? "" : " + ", state.doubled_turns > 0 ? "2*" : "",
                         pins);
    state = step(state, pins).value().next;
  }
  return fmt::format("player {}: {} = {}\n", player, terms, doubling_total(turns).value());
}

int winner(const Match& match) {
  return static_cast<int>(doubling_winner(match.player1, match.player2).value());
}

}  // namespace

std::string match_sums(std::span<const int> player1, std::span<const int> player2) {
  return sum(1, player1) + sum(2, player2);
}

std::string match_text(const Match& match, bool explain) {
  if (!match.findings.empty()) return fmt::format("{}\n", no_score);
  return fmt::format("{}{}\n", explain ? match_sums(match.player1, match.player2) : "",
                     winner(match));
}

std::string match_json(std::string_view file, const Match& match) {
  const auto& findings = match.findings;
  Json object = record_place(file, match.line);
  object["winner"] = findings.empty() ? Json(winner(match)) : Json();
  object["totals"] = findings.empty()
                         ? Json{*doubling_total(match.player1), *doubling_total(match.player2)}
                         : Json();
  object["errors"] = errors_json(findings);
  return json_line(object);
}

}  // namespace tenpin
