
#include <algorithm>
#include <tenpin/league/occasions.hpp>
#include <tenpin/league/standings.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

// More games than this with nothing to divide them are a log of many occasions.
constexpr std::uint64_t longest_series = 12;

void add_to(Ratio& ratio, const Ratio& more) {
  ratio = {ratio.sum + more.sum, ratio.count + more.count};
}

bool may_be_one(const Standing& a, const Standing& b) {
  if (!a.id.empty() && !b.id.empty()) return a.id == b.id;
  return a.team.empty() || b.team.empty() ||
         std::ranges::none_of(
             b.series, [&](const auto& occasion) { return a.series.contains(occasion.first); });
}

void merge(Standing& into, const Standing& more) {
  for (const auto ratio :
       {&Standing::average, &Standing::first_balls, &Standing::strikes, &Standing::spares})
    add_to(into.*ratio, more.*ratio);
  into.high = std::max(into.high, more.high);
  into.low = std::min(into.low, more.low);
  into.unchecked += more.unchecked;
  for (const auto& [occasion, games] : more.series) add_to(into.series[occasion], games);
  for (const auto& [leave, tries] : more.leaves) add_to(into.leaves[leave], tries);
  into.totals.insert(into.totals.end(), more.totals.begin(), more.totals.end());
  into.days.insert(into.days.end(), more.days.begin(), more.days.end());
  if (into.team.empty()) into.team = more.team;
  if (into.id.empty()) into.id = more.id;
}

// The order of days is clear if they start with the year, or can be read only one way round.
void sort_by_day(Standing& player) {
  std::vector<std::pair<std::array<int, 3>, std::pair<int, std::string>>> games;
  std::array<int, 3> most{};
  for (const std::string& day : player.days) {
    const std::vector<Piece> parts = split({day}, "-/.");
    if (!is_date_or_time(day) || parts.size() != 3) return;
    std::array<int, 3>& date =
        games.emplace_back(std::array<int, 3>(), std::pair(player.totals[games.size()], day)).first;
    for (std::size_t i = 0; i < 3; ++i)
      most[i] = std::max(most[i], date[i] = parse_whole(parts[i].text).value_or(0));
  }
  const bool day_first = most[0] > 12 || (!games.empty() && player.days[0].find('.') != npos);
  if (!day_first && most[1] <= 12) return;
  std::ranges::stable_sort(games, {}, [&](const auto& game) {
    const auto [a, b, c] = game.first;
    return a > 31 ? game.first : day_first ? std::array{c, b, a} : std::array{c, a, b};
  });
  for (std::size_t i = 0; i < games.size(); ++i)
    std::tie(player.totals[i], player.days[i]) = games[i].second;
}

}  // namespace

std::optional<Ratio> Standing::high_series() const {
  std::optional<Ratio> best;
  for (const auto& [occasion, games] : series) {
    if (games.count <= longest_series &&
        (!best || std::pair(games.sum, best->count) > std::pair(best->sum, games.count)))
      best = games;
  }
  return best;
}

std::vector<Standing> Standings::all() const {
  std::vector<Standing> bowlers;
  std::map<std::string, std::vector<std::size_t>> by_key;
  for (const Standing& some : all_) {
    std::vector<std::size_t>& namesakes = by_key[bowler_key(some.name)];
    const auto same = std::ranges::find_if(
        namesakes, [&](std::size_t i) { return may_be_one(bowlers[i], some); });
    if (same != namesakes.end()) {
      merge(bowlers[*same], some);
    } else {
      namesakes.push_back(bowlers.size());
      bowlers.push_back(some);
    }
  }
  std::ranges::for_each(bowlers, sort_by_day);
  return bowlers;
}

void Standings::add(const Record& record, bool listed) {
  const auto& game = record.game;
  if (record.repeats == Record::Repeats::all || (game ? !game->over() : !record.recorded_total))
    return;
  const Labels& labels = record.labels;
  std::string name = record.annotations.name;
  name.erase(
      std::unique(name.begin(), name.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      name.end());
  const std::array key{bowler_key(name), bowler_key(labels.team), std::string(labels.id)};
  const auto [found, added] = places_.try_emplace(key, all_.size());
  Standing& player =
      added ? all_.emplace_back(Standing{name, compose(labels.team), key[2]}) : all_[found->second];
  // The shortest spelling has no note.
  if (name.size() < player.name.size() && player.name.find_first_of("([") != npos)
    player.name = name;
  const int total = game ? game->total() : *record.recorded_total;
  if (record.repeats == Record::Repeats::total) {
    --player.unchecked;
  } else {
    player.average.add(total);
    if (listed) player.totals.push_back(total);
    if (listed) player.days.emplace_back(labels.date.empty() ? labels.week : day_of(labels.date));
    player.high = std::max(player.high, total);
    player.low = std::min(player.low, total);
    player.series[record.occasion + (record.dated ? 0 : file_ * 7919)].add(total);
  }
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
    if (chance == Clearance::spare && !game->rules().five_pin) {
      const Leave& leave = record.annotations.leaves[so_far.balls().size() - 1];
      if (!leave.empty()) player.leaves[leave].add(pins == so_far.standing() ? 1 : 0);
    }
    (void)so_far.roll(pins);
  }
}

}  // namespace tenpin
