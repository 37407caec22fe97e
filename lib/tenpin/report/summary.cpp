#include <fmt/core.h>

#include <algorithm>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/json.hpp>
#include <tenpin/report/summary.hpp>

namespace tenpin {

void Summary::add(const Record& record) {
  const auto& game = record.reading.game;
  if (game ? !game->over() : !record.recorded_total) return;
  const std::string& name = record.reading.annotations.name;
  const auto [entry, added] = index_.try_emplace(name, players_.size());
  Player& player = added ? players_.emplace_back(Player{name}) : players_[entry->second];
  const int total = game ? game->total() : *record.recorded_total;
  player.average.made += static_cast<std::uint64_t>(total);
  ++player.average.tries;
  player.high = std::max(player.high, total);
  if (!game) {
    ++player.unchecked;
    return;
  }
  State state;
  for (const int pins : game->balls()) {
    Rate& rate = state.fresh_rack ? player.strikes : player.spares;
    ++rate.tries;
    if (pins == state.standing) ++rate.made;
    state = step(state, pins)->next;
  }
}

std::string Summary::text() const {
  const auto shown = [](const Player& player) {
    return player.name.empty() ? "(no name)" : visible(player.name);
  };
  const auto percent = [](const Rate& rate) {
    return rate.tries == 0 ? "-" : fmt::format("{:.1f}%", 100 * rate.value());
  };
  int width = 6;
  for (const Player& player : players_) width = std::clamp(display_width(shown(player)), width, 40);
  std::string text = fit("Player", width) + "  Games  Average  High  Strikes  Spares\n";
  for (const Player& player : players_) {
    text +=
        fmt::format("{}  {:>5}  {:>7.1f}  {:>4}  {:>7}  {:>6}{}\n", fit(shown(player), width),
                    player.average.tries, player.average.value(), player.high,
                    percent(player.strikes), percent(player.spares),
                    player.unchecked == 0 ? "" : fmt::format("  ({} unchecked)", player.unchecked));
  }
  return text;
}

std::string Summary::json() const {
  const auto share = [](const Rate& rate) { return rate.tries == 0 ? Json() : Json(rate.value()); };
  std::string text;
  for (const Player& player : players_) {
    text += json_line({{"name", player.name.empty() ? Json() : Json(player.name)},
                       {"games", player.average.tries},
                       {"average", player.average.value()},
                       {"high", player.high},
                       {"strike_rate", share(player.strikes)},
                       {"spare_rate", share(player.spares)},
                       {"unchecked", player.unchecked}});
  }
  return text;
}

std::string Summary::csv() const {
  const auto share = [](const Rate& rate) {
    return rate.tries == 0 ? "" : fmt::format("{:.4f}", rate.value());
  };
  std::string text = csv_header("name,games,average,high,strike_rate,spare_rate,unchecked");
  for (const Player& player : players_) {
    text += fmt::format("{},{},{:.2f},{},{},{},{}\n", csv_cell(player.name), player.average.tries,
                        player.average.value(), player.high, share(player.strikes),
                        share(player.spares), player.unchecked);
  }
  return text;
}

}  // namespace tenpin
