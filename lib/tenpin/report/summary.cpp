#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tenpin/league/handicap.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/json.hpp>
#include <tenpin/report/leaves.hpp>
#include <tenpin/report/summary.hpp>

namespace tenpin {
namespace {

// It is rounded, but never up to a whole number that the bowler has not reached.
std::string average_text(const Ratio& ratio, int decimals, std::string_view none = "") {
  if (ratio.count == 0) return std::string(none);
  const double most = std::floor(ratio.value()) + 1 - std::pow(10, -decimals);
  return fmt::format("{:.{}f}", std::min(ratio.value(), most), decimals);
}

std::string series_text(const Standing& player, std::string_view none) {
  const auto series = player.high_series();
  return series ? std::to_string(series->sum) : std::string(none);
}

}  // namespace

std::string Summary::text() const {
  std::map<std::string_view, int> namesakes;
  for (const Standing& player : players) ++namesakes[player.name];
  const auto shown = [&](const Standing& player) {
    const std::string apart =
        player.team + (player.team.empty() || player.id.empty() ? "" : ", ") + player.id;
    if (player.name.empty()) return std::string("(no name)");
    return visible(namesakes[player.name] > 1 && !apart.empty()
                       ? fmt::format("{} ({})", player.name, apart)
                       : player.name);
  };
  const auto percent = [](const Ratio& rate) {
    return rate.count == 0 ? "-" : fmt::format("{:.1f}%", 100 * rate.value());
  };
  int width = 6;
  for (const Standing& player : players)
    width = std::clamp(display_width(shown(player)), width, 60);
  std::string text = fmt::format(
      "{}  Games  Average  League{}  High  Low     Series  First ball  Strikes  Spares\n",
      fit("Player", width), handicap ? "  Handicap" : "");
  for (const Standing& player : players) {
    text += fmt::format(
        "{}  {:>5}  {:>7}  {:>6}{}  {:>4}  {:>3}  {:>9}  {:>10}  {:>7}  {:>6}{}\n",
        fit(shown(player), width), player.average.count, average_text(player.average, 1),
        player.league_average(),
        handicap ? fmt::format("{:>10}", handicap_for(*handicap, player.league_average())) : "",
        player.high, player.low,
        series_text(player, "-") +
            (player.high_series() ? fmt::format(" ({})", player.high_series()->count) : ""),
        average_text(player.first_balls, 2, "-"), percent(player.strikes), percent(player.spares),
        player.unchecked == 0 ? "" : fmt::format("  ({} unchecked)", player.unchecked));
  }
  for (const Standing& player : leaves ? players : players.first(0))
    text +=
        fmt::format("\n{}{}\n{}", shown(player),
                    player.leaves.empty() ? ": no leaves are recorded" : "", leaves_text(player));
  return text;
}

std::string Summary::json() const {
  const auto share = [](const Ratio& rate) {
    return rate.count == 0 ? Json() : Json(rate.value());
  };
  std::string text;
  for (const Standing& player : players) {
    const auto series = player.high_series();
    Json object{{"name", player.name.empty() ? Json() : Json(player.name)},
                {"games", player.average.count},
                {"average", player.average.value()},
                {"high", player.high},
                {"strike_rate", share(player.strikes)},
                {"spare_rate", share(player.spares)},
                {"unchecked", player.unchecked},
                {"league_average", player.league_average()},
                {"low", player.low},
                {"high_series", series ? Json(series->sum) : Json()},
                {"high_series_games", series ? Json(series->count) : Json()},
                {"first_ball_average", share(player.first_balls)}};
    if (!player.team.empty()) object["team"] = player.team;
    if (!player.id.empty()) object["id"] = player.id;
    if (handicap) object["handicap"] = handicap_for(*handicap, player.league_average());
    if (leaves) object["leaves"] = leaves_json(player);
    text += json_line(object);
  }
  return text;
}

std::string Summary::csv(bool all_columns) const {
  if (leaves) return leaves_csv(players);
  const auto share = [](const Ratio& rate) {
    return rate.count == 0 ? "" : fmt::format("{:.4f}", rate.value());
  };
  std::string text = csv_header(
      fmt::format("name,games,average,high,strike_rate,spare_rate,unchecked{}{}",
                  all_columns ? ",league_average,low,high_series,first_ball_average,team,id" : "",
                  handicap ? ",handicap" : ""));
  for (const Standing& player : players) {
    text += fmt::format("{},{},{},{},{},{},{}", csv_cell(player.name), player.average.count,
                        average_text(player.average, 2), player.high, share(player.strikes),
                        share(player.spares), player.unchecked);
    if (all_columns) {
      text += fmt::format(",{},{},{},{},{},{}", player.league_average(), player.low,
                          series_text(player, ""), average_text(player.first_balls, 2),
                          csv_cell(player.team), csv_cell(player.id));
    }
    if (handicap) text += fmt::format(",{}", handicap_for(*handicap, player.league_average()));
    text += '\n';
  }
  return text;
}

}  // namespace tenpin
