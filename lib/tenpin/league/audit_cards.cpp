// Runs of strict cards, which need no records if only their totals or their number are wanted.
#include <tenpin/league/audit.hpp>
#include <tenpin/notation/fast_cards.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

std::pair<std::size_t, std::size_t> Audit::take_cards(std::string_view text) {
  // The tables of the bulk reader are ten-pin's.
  if ((!sink_.totals && !sink_.only_count) || options_.game.rules != Rules()) return {};
  std::array<std::uint16_t, 2048> totals;  // Not cleared: this runs once for every faulty line.
  // Counting wastes a block at each fault, so it waits for a run of good cards.
  const std::span wanted(totals.data(), sink_.totals ? totals.size() : 32);
  CardRun all;
  for (CardRun run; (run = score_cards(text.substr(all.bytes), wanted)).cards > 0;) {
    all += run;
    if (sink_.totals) sink_.totals({totals.data(), run.cards});
    if (run.cards < wanted.size()) break;
    if (!sink_.totals) all += count_cards(text.substr(all.bytes));
  }
  if (all.cards == 0) return {};
  tally_.games += all.cards;
  if (Player& player = find_player(""); !player.habits.misses_as_dash) {
    note_habits(player, habits_in_cards(text.substr(0, all.bytes)));
  }
  return {all.bytes, all.cards};
}

}  // namespace tenpin
