#include <algorithm>
#include <c/listing.hpp>
#include <tenpin/league/bowler.hpp>

namespace tenpin::c {

void Listing::add(const Record& record, bool listed) {
  if (record.kind != Record::Kind::game) return;
  last_.reset();
  if (!listed) return;
  last_ = by_place_[{std::string(record.sheet), record.line}] = games_.size();
  games_.push_back(
      {record.annotations.name, bowler_key(record.labels.team), std::string(record.labels.id)});
}

std::optional<std::size_t> Listing::game_of(const Record& record, const Finding& finding) const {
  // Running totals may stand on the line beneath their game.
  if (record.kind == Record::Kind::game || finding.code == Code::wrong_running_total) return last_;
  const auto found = by_place_.find({finding.sheet, finding.line});
  return found == by_place_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::vector<std::size_t>> Listing::games_of(std::span<const Standing> bowlers) const {
  std::map<std::string, std::vector<std::size_t>> by_key;
  for (std::size_t i = 0; i < bowlers.size(); ++i) by_key[bowler_key(bowlers[i].name)].push_back(i);
  std::vector<std::vector<std::size_t>> games(bowlers.size());
  for (std::size_t game = 0; game < games_.size(); ++game) {
    const Who& who = games_[game];
    const auto namesakes = by_key.find(bowler_key(who.name));
    if (namesakes == by_key.end()) continue;
    const auto likeness = [&](std::size_t i) {
      return std::pair(!who.id.empty() && bowlers[i].id == who.id,
                       bowler_key(bowlers[i].team) == who.team);
    };
    games[std::ranges::max(namesakes->second, {}, likeness)].push_back(game);
  }
  return games;
}

}  // namespace tenpin::c
