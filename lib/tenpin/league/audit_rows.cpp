// The figures that are not one game's own: those of a whole row, of a row beneath, and of a row of
// sums.
#include <fmt/core.h>

#include <tenpin/league/audit.hpp>
#include <tenpin/league/handicap.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

// Checks the figures about all the games of a row.
void Audit::check_row(Entry& entry, const Basis& basis, std::vector<Finding>& findings) {
  const Figure* average = find_role(entry.figures, Role::average);
  const int whole = average == nullptr
                        ? 0
                        : static_cast<int>(read_number(average->cell.text, max_score).value_or(0));
  const Figure* handicap = find_role(
      entry.plays().size() == 1 ? entry.plays()[0].figures : entry.figures, Role::handicap);
  // A handicap comes from the average before these games, not from theirs.
  const bool own_average = basis.games > 1 && whole == basis.pins / basis.games;
  if (options_.handicap && whole > 0 && handicap != nullptr && basis.handicap && !own_average) {
    const int right = handicap_for(*options_.handicap, whole);
    ++tally_.sums;
    const int recorded = basis.whole_handicap();
    if (recorded != right && recorded != right * basis.games &&
        recorded != right * std::ssize(entry.plays())) {
      findings.push_back(handicap->cell.locate(
          {Code::wrong_handicap,
           fmt::format("the handicap is recorded as {}, and an average of {} gives {}", recorded,
                       whole, right)}));
    }
  }
  if (basis.games + basis.absences > 0) figures_.check(entry.figures, basis, findings);
}

void Audit::take_again(Entry& entry) {
  Record record{Record::Kind::remark, entry.line};
  Basis row{.games = 0, .handicap = last_handicap_};
  bool sound = true;
  for (const Play& play : entry.plays()) {
    sound &= play.kind != Play::Kind::bowled || play.draft.game;
    if (play.kind != Play::Kind::bowled || !play.draft.game) continue;
    const Game& game = *play.draft.game;
    const auto handicap = find_handicap(play.figures, record.findings);
    sound &= figures_.check(
        play.figures,
        {.pins = game.total(), .handicap = handicap ? handicap : last_handicap_, .game = &game},
        record.findings);
    row.pins += game.total();
    ++row.games;
  }
  if (sound && entry.plays().size() > 1) figures_.check(entry.figures, row, record.findings);
  for (const Figure& figure :
       entry.plays().size() == 1 ? std::span(entry.figures) : std::span<Figure>()) {
    if (figure.field->role == Role::series) sums_.expect_series(figure);
  }
  if (record.findings.empty()) return;
  sums_.doubt_last_row();
  give(record);
}

// Returns whether the entry was taken as a row of sums.
bool Audit::take_sums(Entry& entry, bool only_if_right) {
  Record record{Record::Kind::remark, entry.line, entry.sheet};
  int checked = 0;
  if (entry.kind == Entry::Kind::handicap) {
    const auto add = [&](const Figure* figure, int column) {
      const Handicap pins =
          Handicap::read(figure != nullptr ? unmarked_score(figure->cell.text) : "")
              .value_or(Handicap());
      sums_.add({.kind = Term::Kind::handicap, .column = column, .handicap = pins});
      return pins;
    };
    Basis row{.games = 0};
    Handicap all;
    for (int column = 0; const Play& play : entry.plays()) {
      const Figure* figure = find_score(play.figures);
      if (figure == nullptr) figure = find_role(play.figures, Role::handicap);
      all = all + add(figure, column++);
      row.games += figure != nullptr ? 1 : 0;
    }
    const Figure* whole = find_role(entry.figures, Role::series);
    if (whole == nullptr) whole = find_role(entry.figures, Role::total);
    const Handicap recorded = add(whole, -1);
    row.pins = static_cast<int>(all.dropped);
    if (all.exact != all.dropped && all.is(recorded.exact)) whole = nullptr;
    if (whole != nullptr && row.games > 1 && !figures_.check({whole, 1}, row, record.findings))
      sums_.doubt_last_row();
    checked = 1;
  } else {
    checked = sums_.check_row(entry, record.findings);
    if (only_if_right && (checked == 0 || !record.findings.empty())) return false;
    tally_.sums += static_cast<std::uint64_t>(checked);
    if (entry.covers == 0) divide(false);
  }
  if (!record.findings.empty()) give(record);
  if (entry.covers == 0)
    take({entry.line,
          entry.sheet,
          checked > 0 ? "sums of the games above" : "sums that cannot be checked",
          {},
          checked > 0});
  return true;
}

}  // namespace tenpin
