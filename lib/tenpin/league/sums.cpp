#include <fmt/core.h>

#include <algorithm>
#include <tenpin/league/figures.hpp>
#include <tenpin/league/sums.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

using SumKind = RowRole::Kind;

void add_by_game(Subtotal& subtotal, std::span<const Basis> games) {
  subtotal.by_game.resize(std::max(subtotal.by_game.size(), games.size()));
  for (std::size_t game = 0; game < games.size(); ++game) subtotal.by_game[game].add(games[game]);
}

bool has_games(const Subtotal& subtotal) {
  return subtotal.all.games + subtotal.all.absences > 0 || subtotal.all.unsure;
}

// A subtotal's share for one game of a row, or for the whole row.
Basis share(const Subtotal& subtotal, std::optional<std::size_t> game) {
  if (!game) return subtotal.all;
  Basis basis = *game < subtotal.by_game.size() ? subtotal.by_game[*game] : Basis();
  basis.unsure |= subtotal.all.unsure;
  return basis;
}

// Calls `visit` with each figure of a row, and which of its games that is about, if it has several.
void for_figures(Entry& entry, const auto& visit) {
  for (std::size_t game = 0; game < entry.plays().size(); ++game) {
    for (const Figure& figure : entry.plays()[game].figures)
      visit(figure, entry.plays().size() > 1 ? std::optional(game) : std::nullopt);
  }
  for (const Figure& figure : entry.figures) visit(figure, std::nullopt);
}

}  // namespace

Sums::Above& Sums::above(int part) {
  while (std::cmp_less_equal(parts_.size(), part)) parts_.push_back(std::make_unique<Above>());
  return *parts_[static_cast<std::size_t>(last_part_ = part)];
}

// A bowler's own subtotals are cleared when they are next needed, since there may be many.
Subtotal& Sums::current(Subtotal& subtotal) const {
  if (std::exchange(subtotal.block, block_) != block_) subtotal.clear();
  return subtotal;
}

void Sums::add(const Entry& entry, Member& bowler, std::span<const Basis> games, const Basis& all) {
  Above& rows = above(entry.part);
  if (rows.team == nullptr || rows.team_name != entry.labels.team)
    rows.team = &rows.teams[bowler_key(rows.team_name = entry.labels.team)];
  rows.one_bowler = !has_games(rows.since_sum) || (rows.one_bowler && rows.bowler == &bowler);
  rows.bowler = &bowler;
  if (has_games(rows.handicaps)) rows.handicaps.clear();
  const std::array subtotals{&rows.since_sum, rows.team, &table_, &current(bowler.since_sum),
                             &bowler.series};
  // A copy stays in registers.
  const Basis row = all;
  for (Subtotal* subtotal : subtotals) subtotal->all.add(row);
  bowler.since_figure.add(row);
  for (Subtotal* subtotal : std::span(subtotals).first(games.size() > 1 ? subtotals.size() : 0))
    add_by_game(*subtotal, games);
  if (!groups_.empty()) groups_.back().all.add(all);
}

void Sums::doubt_last_row() {
  Above& rows = above(last_part_);
  if (rows.bowler == nullptr) return;
  for (Subtotal* subtotal :
       {&rows.since_sum, rows.team, &table_, &rows.bowler->since_sum, &rows.bowler->series})
    subtotal->all.unsure = true;
}

Sums::Scope Sums::find_scope(const Entry& entry, RowRole role, Above& rows) {
  if (entry.of_group) return {&groups_.back(), "inside it"};
  const std::string_view name = entry.unnamed ? "" : entry.labels.name;
  const std::string_view owner = name.empty() ? entry.labels.team : name;
  const auto team = owner.empty() ? rows.teams.end() : rows.teams.find(bowler_key(owner));
  Member* named = name.empty() ? nullptr : bowlers_.find(owner).bowler;
  if (named != nullptr && has_games(current(named->since_sum)) && team == rows.teams.end())
    return {role.kind == SumKind::series && has_games(named->series) ? &named->series
                                                                     : &named->since_sum,
            "of " + quote(owner), true};
  const bool fresh = has_games(rows.since_sum);
  // Scratch, handicap and total are three rows about the same games.
  if (!fresh && (rows.scratch || has_games(rows.handicaps) ||
                 (role.plus != Plus::none && role.plus != Plus::either)))
    return {&rows.last_sum, "above"};
  if (role.kind == SumKind::series && fresh && rows.since_sum.by_game.empty() && named == nullptr)
    return {&rows.bowler->series, "of the bowler's series", true};
  Subtotal* block =
      team != rows.teams.end() && (role.kind == SumKind::team_sum || named != nullptr || !fresh)
          ? &team->second
          : rows.team;
  const bool of_team = role.kind == SumKind::team_sum || named != nullptr || !fresh;
  if (role.kind != SumKind::grand_sum && !of_team)
    return {&rows.since_sum, "since the last sum or title"};
  if (role.kind != SumKind::grand_sum && block != nullptr && has_games(*block))
    return {block, "of the team"};
  return {&table_, "of the table"};
}

int Sums::compare(Entry& entry, RowRole role, const Scope& scope, const Above& rows,
                  std::vector<Finding>& findings) const {
  int checked = 0;
  const std::size_t before = findings.size();
  for_figures(entry, [&](const Figure& figure, std::optional<std::size_t> game) {
    const Field& field = *figure.field;
    Basis basis = share(*scope.games, game);
    // One wrong sum is carried into those to its right.
    if (field.role >= Role::average || (field.role == Role::series && field.game > 0) ||
        !figure.records() || basis.unsure || basis.games + basis.absences == 0 ||
        findings.size() > before)
      return;
    const Handicap added = share(rows.handicaps, game).each;
    Plus plus = role.plus == Plus::none && field.role != Role::handicap ? Plus::none : field.plus;
    if (role.plus == Plus::each_game && plus == Plus::none) plus = Plus::each_game;
    if (role.plus != Plus::none && added != Handicap() && field.role != Role::handicap) {
      basis.once = basis.each = added;
      plus = Plus::each_game;
    }
    // A bowler's row may repeat their handicap, or add it up.
    const auto value = figure.value();
    const bool handicap = field.role == Role::handicap;
    if ((handicap || plus != Plus::none) && basis.each == Handicap() &&
        basis.absent == Handicap() && !(value && basis.gives(*value, Role::total, Plus::none)) &&
        plus != Plus::either)
      return;
    ++checked;
    if (value && handicap && rows.one_bowler && basis.games > 0 &&
        basis.each.is(*value * static_cast<double>(basis.games)))
      return;
    if (!value || !basis.gives(*value, field.role, handicap ? Plus::either : plus))
      findings.push_back(word_sum(figure, basis, handicap ? Plus::once : plus, scope.words));
  });
  return checked;
}

bool Sums::is_sum(Entry& entry) {
  Above& rows = above(entry.part);
  std::vector<Finding> findings;
  return rows.bowler != nullptr &&
         compare(entry, {}, find_scope(entry, {SumKind::sum}, rows), rows, findings) > 0 &&
         findings.empty();
}

int Sums::check_row(Entry& entry, std::vector<Finding>& findings) {
  Above& rows = above(entry.part);
  const RowRole role = entry.sum.value_or(RowRole{SumKind::sum});
  if (rows.bowler == nullptr) return 0;
  if (role.kind == SumKind::handicap) {
    // The first figure of each game is its handicap. That of the row must be their sum.
    Subtotal& added = rows.handicaps = {std::vector<Basis>(entry.plays().size()), {.games = 1}};
    std::optional<Figure> whole;
    for_figures(entry, [&](const Figure& figure, std::optional<std::size_t> game) {
      if (!game && !whole && figure.field->role != Role::average) whole = figure;
      if (game && added.by_game[*game].games++ == 0)
        added.all.each = added.all.each +
                         (added.by_game[*game].each = Handicap::of(figure).value_or(Handicap()));
    });
    const Handicap recorded = whole ? Handicap::of(*whole).value_or(Handicap()) : added.all.each;
    if (added.all.each == Handicap()) added.all.each = recorded;
    static const Field handicaps{.role = Role::handicap};
    added.all.games = std::ssize(entry.plays());
    if (whole && !added.all.each.is(recorded.exact)) {
      findings.push_back(
          word_sum({&handicaps, whole->cell}, added.all, Plus::each_game, "of this row"));
      doubt_last_row();
      rows.last_sum.all.unsure = true;
    }
    return 1;
  }
  const Scope scope = find_scope(entry, role, rows);
  const int checked = compare(entry, role, scope, rows, findings);
  if (entry.of_group) return checked;

  if (scope.games != &rows.last_sum) rows.last_sum = *scope.games;
  // A sum of several bowlers ends the team's block, and one of a bowler's does not.
  if (scope.games == &rows.since_sum && !rows.one_bowler) rows.team->clear();
  if (scope.games != &rows.last_sum) scope.games->clear();
  if (scope.of_bowler || rows.one_bowler) {
    rows.bowler->since_sum.clear();
    rows.bowler->series.clear();
  }
  rows.last_sum.all.unsure |= !findings.empty();
  rows.since_sum.clear();
  rows.handicaps.clear();
  rows.scratch = role.plus == Plus::none;
  return checked;
}

void Sums::check_series(const Figure& figure, Member& bowler) {
  const double value = figure.value().value_or(-1);
  const Plus plus = figure.field->plus;
  if (bowler.since_figure.gives(value, Role::series, plus) ||
      bowler.series.all.gives(value, Role::series, plus)) {
    bowler.since_figure = {};
    bowler.promised.reset();
  } else if (!bowler.promised) {
    bowler.promised = std::make_unique<std::pair<double, Finding>>(
        value, figure.cell.locate({Code::wrong_sum, as_recorded(figure)}));
    promising_.emplace(bowler.index, &bowler);
  }
}

void Sums::end_series(Member& bowler) {
  const Basis games = std::exchange(bowler.since_figure, {});
  const auto promised = std::move(bowler.promised);
  if (!promised || games.unsure || games.gives(promised->first, Role::series, Plus::either)) return;
  Finding& finding = promised->second;
  finding.message =
      fmt::format("the series is recorded as {}, and the bowler's {} on this occasion give{} {}",
                  finding.message, plural(games.games, "game"), games.games == 1 ? "s" : "",
                  games.pins + games.credited);
  finding.help = "either the sum or a game is mistyped";
  finding.expected = static_cast<int>(games.pins + games.credited);
  sink_.report(std::move(finding));
}

void Sums::divide(Divide divide) {
  if (divide == Divide::occasion) return;
  parts_.clear();
  ++block_;
  if (divide != Divide::table) return;
  table_.clear();
  for (const auto& [index, bowler] : std::exchange(promising_, {})) end_series(*bowler);
}

void Sums::close_group() {
  const Basis inner = groups_.back().all;
  groups_.pop_back();
  if (!groups_.empty()) groups_.back().all.add(inner);
}

}  // namespace tenpin
