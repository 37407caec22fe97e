// Whole entries. audit_games.cpp has each game of one.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/league/audit.hpp>
#include <tenpin/league/figures.hpp>
#include <tenpin/league/handicap.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

bool is_impossible(const Play& play, const Rules& rules) {
  const Figure* score = play.kind == Play::Kind::no_balls ? find_score(play.figures) : nullptr;
  return score != nullptr && score->value() > rules.perfect_game();
}

const Figure* find_own_handicap(std::span<const Figure> figures) {
  const auto found = std::ranges::find_if(figures, [](const Figure& figure) {
    return figure.field->role == Role::handicap && figure.field->plus == Plus::none &&
           figure.records();
  });
  return found == figures.end() ? nullptr : &*found;
}

}  // namespace

std::optional<Handicap> Audit::find_handicap(std::span<const Figure> figures,
                                             std::vector<Finding>& findings) const {
  const Figure* figure = find_own_handicap(figures);
  if (figure == nullptr) return std::nullopt;
  const auto handicap = Handicap::of(*figure);
  if (!handicap)
    findings.push_back(
        figure->cell.locate({Code::wrong_handicap, fmt::format("the handicap {} is no number",
                                                               quote(figure->cell.text))}));
  return handicap;
}

// Checks the figures about all the games of a row.
void Audit::check_row(Entry& entry, Basis& row, std::vector<Finding>& findings) {
  const std::int64_t games = row.games + row.absences;
  const Figure* average = find_role(entry.figures, Role::average);
  const Figure* handicap =
      find_own_handicap(entry.plays().size() == 1 ? entry.plays()[0].figures : entry.figures);
  const int whole =
      average == nullptr
          ? 0
          : static_cast<int>(read_number(average->cell.text, highest_score).value_or(0));
  if (options_.handicap && whole > 0 && handicap != nullptr && Handicap::of(*handicap)) {
    const int right = handicap_for(*options_.handicap, whole);
    const auto recorded = static_cast<std::int64_t>(Handicap::of(*handicap)->dropped);
    ++tally_.sums;
    if (recorded != right && recorded != right * row.games &&
        recorded != right * std::ssize(entry.plays()))
      findings.push_back(handicap->cell.locate(
          {Code::wrong_handicap,
           fmt::format("the handicap is recorded as {}, and an average of {} gives {}", recorded,
                       whole, right)}));
  }
  if (row.unsure || games == 0) return;
  std::size_t summed = 0;
  for (const Figure& figure : entry.figures) {
    const Field& field = *figure.field;
    if (field.role == Role::series && field.game > 0 && figure.records()) {
      Basis since;
      for (; summed < bases_.size() && std::cmp_less(summed, field.game); ++summed)
        since.add(bases_[summed]);
      ++tally_.sums;
      if (since.games > 0 && !since.gives(figure.value().value_or(-1), field.role, field.plus))
        findings.push_back(word_sum(figure, since, field.plus, "since the last sum in this row"));
    } else if (field.role == Role::series && field.game > 0) {
      summed = static_cast<std::size_t>(field.game);
    }
    if (field.role == Role::total && figure.records()) ++tally_.sums;
    if (field.role == Role::handicap && field.plus != Plus::none && figure.value() &&
        !row.gives(*figure.value(), field.role, field.plus))
      findings.push_back(word_sum(figure, row, field.plus, "of this row"));
  }
  row.unsure = !findings.empty() || !check_figures(entry.figures, row, nullptr, findings);
}

void Audit::take_games(Entry& entry) {
  const std::span<Play> plays = entry.plays();
  if (records_.size() < plays.size()) records_.resize(plays.size());
  bases_.resize(plays.size());
  const Named& named = bowlers_.find(entry.player_of(plays[0]));
  Member& bowler = *named.bowler;
  std::vector<Finding> row_findings;
  const auto row_handicap = find_handicap(entry.figures, row_findings);
  Basis row{.unsure = !row_findings.empty()};
  for (std::size_t i = 0; i < plays.size(); ++i) {
    Play& play = plays[i];
    Record& record = records_[i];
    record.kind = Record::Kind::game;
    record.line = entry.line;
    record.sheet = entry.sheet;
    record.game.reset();
    record.annotations.name = named.name;
    record.labels = entry.labels;
    record.number = play.number;
    record.findings.swap(play.findings);
    record.recorded_total.reset();
    record.repeats = Record::Repeats::none;
    record.text = entry.text;
    record.more = entry.more;

    const std::size_t before = record.findings.size();
    const auto own = find_handicap(play.figures, record.findings);
    if (record.findings.size() > before || row.unsure)
      std::erase_if(play.figures,
                    [](const Figure& figure) { return figure.field->plus != Plus::none; });
    if (own || row_handicap || last_handicap_.first != &bowler || plays.size() > 1)
      last_handicap_ = {&bowler, own.value_or(row_handicap.value_or(Handicap()))};
    Basis& basis = bases_[i] = {};
    basis.once = basis.each = last_handicap_.second;
    play.kind == Play::Kind::bowled ? read_bowled(play, bowler, basis, record)
                                    : read_total(play, basis, record);
    row.add(basis);
    if (record.kind == Record::Kind::remark) continue;
    if (occasions_.place(record, bowler, entry.part)) {
      sums_.end_series(bowler);
      bowler.series.clear();
    }
    auto fault =
        occasions_.identify(record, bowler, entry.tag + static_cast<std::size_t>(entry.part));
    if (!bowler.listed && i == 0)
      fault = {Code::unknown_bowler,
               fmt::format("{} is not among the layout's bowlers", quote(named.name))};
    if (fault && (!play.boxes.empty() || !play.figures.empty()))
      record.findings.push_back((play.boxes.empty() ? play.figures[0].cell : play.boxes[0].cell)
                                    .locate(std::move(*fault)));
  }
  if (row_handicap) row.once = *row_handicap;
  if (!entry.figures.empty()) check_row(entry, row, row_findings);
  const Figure* series = find_role(entry.figures, Role::series);
  // One that has the handicap can be judged only where that is recorded.
  if (series != nullptr && (series->field->game > 0 ||
                            (series->field->plus == Plus::each_game && row.each == Handicap())))
    series = nullptr;
  if (series != nullptr && bowler.promised && bowler.promised->first != series->value())
    sums_.end_series(bowler);
  sums_.add(entry, bowler, bases_, row);
  if (series != nullptr) sums_.check_series(*series, bowler);
  tally_.sums += series != nullptr ? 1 : 0;

  std::ranges::move(row_findings, std::back_inserter(records_[plays.size() - 1].findings));
  for (Record& record : std::span(records_).first(plays.size())) {
    if (record.kind != Record::Kind::remark || !record.findings.empty()) give(record);
    record.findings.clear();
  }
}

void Audit::take_again(Entry& entry) {
  Record record{Record::Kind::remark, entry.line};
  const Play& play = entry.plays()[0];
  if (check_figures(play.figures, {}, &play.draft.game.value(), record.findings)) return;
  sums_.doubt_last_row();
  give(record);
}

void Audit::take_sums(Entry& entry) {
  Record record{Record::Kind::remark, entry.line, entry.sheet};
  const int checked = sums_.check_row(entry, record.findings);
  tally_.sums += static_cast<std::uint64_t>(checked);
  if (!record.findings.empty()) give(record);
  if (entry.of_group) return;
  occasions_.divide(Divide::occasion);
  take({entry.line,
        entry.sheet,
        checked > 0 ? "sums of the games above" : "sums that cannot be checked",
        {},
        checked > 0});
}

// It may have no name, or only a team's. It is right, or no game is as high as its figures.
bool Audit::is_unlabelled_sum(Entry& entry) {
  const std::span<Play> plays = entry.plays();
  if (plays[0].kind != Play::Kind::no_balls) return false;
  const auto high = std::ranges::count_if(
      plays, [&](const Play& play) { return is_impossible(play, options_.game.rules); });
  const auto is_scored = [](const Play& play) { return find_score(play.figures) != nullptr; };
  const bool across = entry.unnamed && std::ranges::count_if(plays, is_scored) > 1;
  return (across && high > 1) || ((across || high > 0) && sums_.is_sum(entry));
}

void Audit::take(Entry& entry) {
  if (entry.again) return take_again(entry);
  entry.sum || is_unlabelled_sum(entry) ? take_sums(entry) : take_games(entry);
}

void Audit::take_cards(std::size_t count, std::span<const std::uint16_t> totals, Habits habits) {
  tally_.games += count;
  if (sink_.totals) sink_.totals(totals);
  note_habits(*bowlers_.find("").bowler, habits);
}

void Audit::give(Record& record) {
  tally_.games += record.kind == Record::Kind::game ? 1 : 0;
  tally_.no_balls += record.kind == Record::Kind::no_balls ? 1 : 0;
  tally_.repeats += record.repeats != Record::Repeats::none ? 1 : 0;
  tally_.errors += record.findings.size();
  for (const Finding& finding : record.findings)
    tally_.rule_errors += is_spelling(finding) ? 0U : 1U;
  sink_.take(record);
}

void Audit::take(const Aside& aside) {
  (aside.formula ? tally_.formulas : tally_.aside) += aside.used ? 0 : 1;
  Record record{.kind = Record::Kind::aside,
                .line = aside.line,
                .sheet = aside.sheet,
                .text = aside.text,
                .use = aside.use,
                .more = !aside.used};
  give(record);
}

void Audit::report(Finding finding) {
  if (!options_.strict && is_spelling(finding)) return;
  Record record{Record::Kind::remark, finding.line};
  record.sheet = record.findings.emplace_back(std::move(finding)).sheet;
  give(record);
}

void Audit::start_sheet(std::string_view name) {
  sums_.divide(Divide::table);
  occasions_.start_sheet(name);
}

void Audit::divide(Divide divide) {
  sums_.divide(divide);
  occasions_.divide(divide);
  if (divide == Divide::table) last_handicap_ = {};
}

}  // namespace tenpin
