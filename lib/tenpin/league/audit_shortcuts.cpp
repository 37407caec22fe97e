// Games that need no whole record, since only their totals or their number are wanted.
#include <tenpin/league/audit.hpp>
#include <tenpin/notation/fast_cards.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

// Most entries are one game with no handicap, and with no finding that is still shown.
bool Audit::count_game(Entry& entry) {
  if (entry.kind != Entry::Kind::games || entry.plays().size() != 1 || !entry.figures.empty() ||
      last_handicap_)
    return false;
  const Play& play = entry.plays()[0];
  const Draft& draft = play.draft;
  if (play.kind != Play::Kind::bowled || draft.doubt || !play.findings.empty() ||
      (draft.game && !draft.game->over()))
    return false;
  const int pins = draft.game ? draft.game->total() : 0;
  const Figures::Glance glance = figures_.glance(play.figures, pins);
  if (glance == Figures::Glance::unclear) return false;
  const bool wrong = draft.game && glance == Figures::Glance::wrong;

  std::size_t faults = 0;
  if (wrong || !draft.diagnostics.empty()) {
    // Spelling findings run out first.
    if (wrong || !draft.game ? worded() : spelled()) return false;
    const auto add = [&](Code code) {
      if (faults == counted_.findings.size()) counted_.findings.emplace_back();
      counted_.findings[faults++].code = code;
    };
    for (const Diagnostic& fault : draft.diagnostics) {
      if (options_.strict || !is_spelling(fault)) add(fault.code);
    }
    if (wrong) add(Code::wrong_total);
  }
  last_player_ = &find_player(entry.player_of(play));
  note_habits(*last_player_, draft.habits);
  sums_.add({.unsure = wrong || !draft.game,
             .pins = pins,
             .player = last_player_->hash,
             .group = Sums::group_of(entry.labels)});
  if (faults == 0) {
    ++tally_.games;
    return true;
  }
  counted_.findings.resize(faults);
  give(counted_);
  return true;
}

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
