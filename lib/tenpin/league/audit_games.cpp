// What one game comes to: from its balls, once any doubt is settled, or from its total alone.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/leaves.hpp>
#include <tenpin/league/audit.hpp>
#include <tenpin/league/figures.hpp>
#include <tenpin/notation/number.hpp>
#include <utility>

namespace tenpin {
namespace {

// Leaves a draft with no doubt: a recorded figure or the player's habits choose, or it is a
// finding.
void settle(Play& play, Member& bowler, const Basis& basis) {
  Draft& draft = play.draft;
  Doubt& doubt = *draft.doubt;
  const auto supported = [&](const std::optional<Game>& game) {
    return game && support(play.figures, basis, *game).value_or(false);
  };
  const bool first = supported(draft.game);
  const bool other = supported(doubt.other.game);
  if (first && !other) return;
  if (other && !first) {
    std::erase_if(draft.diagnostics, std::not_fn(is_spelling));
    for (Diagnostic& finding : draft.diagnostics) finding.fix.clear();
    draft.game = doubt.other.game;
    doubt.other.annotations.name = draft.annotations.name;
    draft.annotations = doubt.other.annotations;
  } else if (doubt.about_ten && bowler.habits.make_ten_one_pin()) {
    if (draft.game && !bowler.trusted)
      bowler.trusted = std::make_unique<Finding>(play.locate(doubt.findings[0]));
  } else {
    draft.game.reset();
    draft.diagnostics = doubt.findings;
  }
}

}  // namespace

void Audit::note_habits(Member& bowler, const Habits& habits) {
  bowler.habits.add(habits);
  if (!bowler.trusted || !bowler.habits.misses_as_dash) return;
  Finding finding = std::move(*std::exchange(bowler.trusted, nullptr));
  finding.message += ", as this player later writes a miss as -";
  report(std::move(finding));
}

void Audit::read_bowled(Play& play, Member& bowler, Basis& basis, Record& record) {
  Draft& draft = play.draft;
  note_habits(bowler, draft.habits);
  if (draft.doubt) settle(play, bowler, basis);
  if (draft.game && !play.leaves.empty()) {
    const std::size_t before = record.findings.size();
    check_leaves(play, record.findings, [&](const LeaveNote&, LeaveIs found) {
      tally_.unchecked_leaves += found == LeaveIs::unchecked ? 1 : 0;
    });
    // It may be the count that is wrong.
    if (record.findings.size() > before) draft.game.reset();
  }
  record.game = draft.game;
  record.annotations.fouls = draft.annotations.fouls;
  record.annotations.splits = draft.annotations.splits;
  record.annotations.leaves = draft.annotations.leaves;
  for (Diagnostic& fault : draft.diagnostics) {
    if (!options_.strict && is_spelling(fault)) continue;
    // A fix that the recorded figures contradict is no fix.
    if (!fault.fix.empty() && !play.figures.empty()) {
      const auto fixed =
          draft.game ? draft.game
                     : read_game(fault.fix, {.partial = true, .rules = options_.game.rules}).game;
      if (fixed && support(play.figures, basis, *fixed) == false) fault.fix.clear();
    }
    if (is_spelling(fault)) record.game.reset();
    record.findings.push_back(play.locate(std::move(fault)));
  }
  if (draft.game) basis.add(Basis::of(*draft.game));
  basis.unsure |=
      !draft.game ||
      (!play.figures.empty() && !check_figures(play.figures, basis, &*draft.game, record.findings));
  if (!record.findings.empty()) record.written = as_written(play, basis.each != Handicap());
}

void Audit::read_total(Play& play, Basis& basis, Record& record) {
  const Figure* score = find_score(play.figures);
  // Words may mark an absence's score, as in `abs 140`.
  const auto value = score == nullptr                  ? std::nullopt
                     : play.kind == Play::Kind::absent ? read_number(digits_of(score->cell.text))
                                                       : score->value();
  const bool with_handicap =
      score != nullptr && score->field->plus != Plus::none && score->field->plus != Plus::either;
  const double pins = value.value_or(0) - (with_handicap && value > 0 ? basis.each.dropped : 0);
  const int best = options_.game.rules.perfect_game();
  record.kind = Record::Kind::remark;
  if (play.kind == Play::Kind::absent) {
    ++tally_.absences;
    basis = {.absences = 1,
             .credited = static_cast<int>(pins),
             .once = basis.once,
             .absent = basis.each};
  } else if (score == nullptr || value == 0) {
    // A spreadsheet's formula gives 0 for a game that was not played.
    basis = {};
  } else if (!value || pins < 0 || pins > best || pins != static_cast<int>(pins)) {
    record.findings.push_back(score->cell.locate(
        find_mangled(score->cell.text)
            .value_or(Diagnostic{
                .code = Code::impossible_total,
                .message = fmt::format("no game scores {}", quote(score->cell.text)),
                .help =
                    fmt::format("a game is 0 to {}; label a row of sums Series or Total", best)})));
    basis.unsure = true;
  } else {
    record.kind = Record::Kind::no_balls;
    record.recorded_total = static_cast<int>(pins);
    basis.add({.games = 1, .pins = *record.recorded_total});
    tally_.sums +=
        static_cast<std::uint64_t>(std::ranges::count_if(play.figures, [&](const Figure& figure) {
          return figure.field->role == Role::total && &figure != score;
        }));
    basis.unsure = !check_figures(play.figures, basis, nullptr, record.findings);
  }
}

}  // namespace tenpin
