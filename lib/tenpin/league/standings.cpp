#include <fmt/core.h>

#include <algorithm>
#include <tenpin/league/standings.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

// More games than this with nothing to divide them are a log of many occasions.
constexpr std::uint64_t longest_series = 12;

}  // namespace

std::optional<std::uint64_t> Standing::high_series() const {
  std::optional<std::uint64_t> best;
  for (const auto& [occasion, games] : series) {
    if (games.count <= longest_series) best = std::max(best.value_or(0), games.sum);
  }
  return best;
}

void Standings::add(const Record& record, bool listed) {
  const auto& game = record.game;
  if (game ? !game->over() : !record.recorded_total) return;
  const Labels& labels = record.labels;
  std::string name = record.annotations.name;
  name.erase(
      std::unique(name.begin(), name.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      name.end());
  const std::array key{name, compose(labels.team), std::string(labels.id)};
  const auto [found, added] = progress_.try_emplace(key, Progress{all_.size()});
  Progress& progress = found->second;
  Standing& player =
      added ? all_.emplace_back(Standing{key[0], key[1], key[2]}) : all_[progress.index];
  const int total = game ? game->total() : *record.recorded_total;
  player.average.add(total);
  if (listed) player.totals.push_back(total);
  player.high = std::max(player.high, total);
  player.low = std::min(player.low, total);

  // An occasion is a date, or else a week, a run of game numbers or a part of a file.
  const int number = parse_whole(record.number).value_or(0);
  progress.restarts +=
      number > 0 && number <= std::exchange(progress.last_number, number) ? 1U : 0U;
  const std::string_view date = labels.date.substr(
      0, labels.date.size() > 13 && labels.date[13] == ':' ? 10 : labels.date.npos);
  player
      .series[!date.empty()          ? std::string(date)
              : !labels.week.empty() ? fmt::format("{} {}", file_, labels.week)
                                     : fmt::format("{}/{}/{}", file_, progress.restarts,
                                                   number > 0 ? 0 : record.occasion)]
      .add(total);
  if (!game) {
    ++player.unchecked;
    return;
  }
  Game so_far(game->rules());
  for (const int pins : game->balls()) {
    if (so_far.state().ball == 1) player.first_balls.add(pins);
    const Clearance chance = so_far.clearance(so_far.standing());
    if (chance != Clearance::ten)
      (chance == Clearance::strike ? player.strikes : player.spares)
          .add(so_far.clearance(pins) == chance ? 1 : 0);
    (void)so_far.roll(pins);
  }
}

}  // namespace tenpin
