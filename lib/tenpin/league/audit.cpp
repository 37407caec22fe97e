#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/league/audit.hpp>
#include <tenpin/notation/game_reader.hpp>
#include <utility>

namespace tenpin {
namespace {

// Past these, only a game's own text shows how its player writes.
constexpr std::size_t max_players = 10'000;
constexpr std::size_t longest_name = 200;

bool is_impossible(const Play& play) {
  const Figure* score = play.kind == Play::Kind::no_balls ? find_score(play.figures) : nullptr;
  return score != nullptr && value_of(score->cell) > max_score;
}

bool has_only_series(Entry& entry) {
  const auto is_series = [](const Figure& figure) { return figure.field->role == Role::series; };
  return entry.any_size && find_score(entry.plays()[0].figures) == nullptr &&
         std::ranges::any_of(entry.figures, is_series);
}

}  // namespace

Audit::Player& Audit::find_player(std::string_view name) {
  // Hashing the whole name would take several times as long.
  const auto ends = name.empty() ? 0U : static_cast<unsigned char>(name.front() * 11 + name.back());
  Player*& recent = recent_[(ends + 37 * name.size()) % recent_.size()];
  if (recent != nullptr && recent->name == name) return *recent;
  if (const auto found = players_.find(name); found != players_.end())
    return *(recent = found->second.get());
  const std::string composed = compose(name);
  if (players_.size() >= max_players || name.size() > longest_name)
    return stranger_ = {composed, Sums::hash(composed)};
  std::shared_ptr<Player>& player = players_[composed];
  if (!player) player = std::make_shared<Player>(Player{composed, Sums::hash(composed)});
  return *players_.emplace(name, player).first->second;
}

void Audit::end_trust(Player& player) {
  Finding finding = std::move(*std::exchange(player.trusted, nullptr));
  finding.message += ", as this player later writes a miss as -";
  report(std::move(finding));
}

std::optional<Handicap> Audit::find_handicap(std::span<const Figure> figures,
                                             std::vector<Finding>& findings) const {
  const Figure* figure = find_role(figures, Role::handicap);
  if (figure == nullptr) return std::nullopt;
  const auto value = Handicap::read(unmarked_score(figure->cell.text));
  if (!value)
    findings.push_back(
        figure->cell.locate({Code::wrong_handicap, fmt::format("the handicap {} is no number",
                                                               quote(figure->cell.text))}));
  return value;
}

// Leaves a draft with no doubt: a recorded figure or the player's habits choose, or it is a
// finding.
void Audit::settle(Play& play, Player& player, Basis basis) {
  Draft& draft = play.draft;
  Doubt& doubt = *draft.doubt;
  const auto supported = [&](const std::optional<Game>& game) {
    if (!game) return false;
    basis.game = &*game;
    basis.pins = game->total();
    return Figures::support(play.figures, basis).value_or(false);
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
  } else if (doubt.about_ten && player.habits.make_ten_one_pin()) {
    if (draft.game && !player.trusted)
      player.trusted = std::make_unique<Finding>(play.locate(doubt.findings[0]));
  } else {
    draft.game.reset();
    draft.diagnostics = doubt.findings;
  }
}

Term Audit::read_bowled(Play& play, Player& player, Basis& basis, Record& record) {
  Draft& draft = play.draft;
  note_habits(player, draft.habits);
  if (draft.doubt) settle(play, player, basis);
  record.game = draft.game;
  record.annotations.fouls = draft.annotations.fouls;
  record.annotations.splits = draft.annotations.splits;
  for (Diagnostic& fault : draft.diagnostics) {
    if (!options_.strict && is_spelling(fault)) continue;
    // A fix that the recorded figures contradict is no fix.
    const auto fixed =
        fault.fix.empty() || play.figures.empty() ? std::nullopt
        : draft.game                              ? draft.game
                     : read_game(fault.fix, {.partial = true, .rules = options_.game.rules}).game;
    if (fixed && Figures::support(play.figures, {.pins = fixed->total(),
                                                 .handicap = basis.handicap,
                                                 .game = &*fixed}) == false)
      fault.fix.clear();
    if (is_spelling(fault)) record.game.reset();
    record.findings.push_back(play.locate(std::move(fault)));
  }
  if (!draft.game) return {.unsure = true};
  basis.game = &*draft.game;
  basis.pins = draft.game->total();
  std::erase_if(play.figures, [&](const Figure& figure) {
    return figures_.may_be_series(figure, play.figures, basis) && (series_.push_back(figure), true);
  });
  const bool sound = play.figures.empty() || figures_.check(play.figures, basis, record.findings);
  return {.unsure = !sound || !draft.game->over(), .pins = basis.pins};
}

Term Audit::read_totals(const Entry& entry, Play& play, Basis& basis, Record& record) {
  const Figure* score = find_score(play.figures);
  const auto value = score != nullptr ? value_of(score->cell) : std::nullopt;
  record.kind = Record::Kind::remark;
  if (play.kind == Play::Kind::absent) {
    ++tally_.absences;
    return {.kind = Term::Kind::credited, .pins = value.value_or(0)};
  }
  // A spreadsheet's formula gives 0 for a game that was not played.
  if (score == nullptr || value == 0) return {.kind = Term::Kind::credited};
  const Field& field = *score->field;
  const int handicap =
      field.role == Role::game || field.scratch ? 0 : std::max(basis.whole_handicap(), 0);
  const bool of_many = entry.any_size && to_lower(field.name).find("score") == std::string::npos;
  if (!value || *value < 0 || (*value > max_score + handicap && !of_many)) {
    auto fault = find_mangled(score->cell.text);
    record.findings.push_back(score->cell.locate(fault.value_or(
        Diagnostic{.code = Code::impossible_total,
                   .message = fmt::format("no game scores {}", quote(score->cell.text)),
                   .help = "a game is 0 to 300; label a row of sums Series or Total"})));
    return {.unsure = true};
  }
  basis.pins = *value;
  // Only where another column gives the scratch score is it known whether this one is.
  const Cell own = score->cell;
  std::erase_if(play.figures, [&](const Figure& figure) {
    const bool series = figure.field->role == Role::series && figure.frame == 0;
    if (series) series_.push_back(figure);
    return series || figure.cell.at == own.at ||
           (of_many && *value > max_score && basis.whole_handicap() > 0 &&
            figure.field->role == Role::total &&
            value_of(figure.cell) > *value + basis.whole_handicap() &&
            (*value_of(figure.cell) - *value) % basis.whole_handicap() == 0);
  });
  const bool sound = figures_.check(play.figures, basis, record.findings);
  if (*value <= max_score) {
    record.kind = Record::Kind::no_balls;
    record.recorded_total = value;
  }
  return {.unsure = !sound, .pins = *value};
}

void Audit::take_games(Entry& entry) {
  const std::span<Play> plays = entry.plays();
  if (records_.size() < plays.size()) records_.resize(plays.size());
  const std::size_t group = Sums::group_of(entry.labels);
  std::vector<Finding> row_findings;
  Basis row{.games = 0};
  if (!entry.figures.empty()) row.handicap = find_handicap(entry.figures, row_findings);
  bool sound = row_findings.empty();
  const bool by_game = !row.handicap;
  Handicap handicaps;
  bool same = true;
  // A series is about the last game that the sums were given.
  const auto expect_series = [&] {
    for (const Figure& figure : series_) sums_.expect_series(figure);
    tally_.sums += series_.size();
    series_.clear();
  };
  for (int column = 0; Play & play : plays) {
    const bool bowled = play.kind == Play::Kind::bowled;
    Player& player = find_player(entry.player_of(play));
    Record& record = records_[static_cast<std::size_t>(column)];
    record.kind = Record::Kind::game;
    record.game.reset();
    record.recorded_total.reset();
    if (record.annotations.name != player.name) record.annotations.name = player.name;
    record.number = play.number;
    record.findings.swap(play.findings);
    play.findings.clear();

    const std::size_t before = record.findings.size();
    Basis basis;
    if (find_role(play.figures, Role::handicap) != nullptr)
      basis.handicap = find_handicap(play.figures, record.findings);
    if (record.findings.size() > before)
      std::erase_if(play.figures, [](const Figure& figure) { return figure.frame == 0; });
    if (!basis.handicap) basis.handicap = row.handicap;
    // A handicap may be written once over a bowler's games.
    basis.handicap_written = basis.handicap || &player != last_player_;
    if (!basis.handicap_written) basis.handicap = last_handicap_;
    last_handicap_ = basis.handicap;
    last_player_ = &player;
    if (!row.handicap && basis.handicap_written) row.handicap = basis.handicap;

    Term term =
        bowled ? read_bowled(play, player, basis, record) : read_totals(entry, play, basis, record);
    term.first = column == 0;
    term.column = column++;
    const Handicap handicap = basis.handicap.value_or(Handicap());
    if (term.pins > 0) term.handicap = handicap;
    term.player = player.hash;
    term.group = group;
    sums_.add(term);
    expect_series();
    sound &= !term.unsure;
    (term.kind == Term::Kind::game ? row.pins : row.credited) += term.pins;
    row.games += term.kind == Term::Kind::game ? 1 : 0;
    if (term.kind == Term::Kind::game) {
      handicaps = handicaps + handicap;
      same &= handicap == row.handicap;
    }
    row.absences += play.kind == Play::Kind::absent ? 1 : 0;
    if (play.kind == Play::Kind::absent) row.absent_handicaps = row.absent_handicaps + handicap;
    // An absence may be credited with a score that the row does not show.
    sound &= play.kind != Play::Kind::absent || term.pins > 0 ||
             std::ranges::any_of(entry.figures, [&](const Figure& figure) {
               return figure.field->sure && value_of(figure.cell) == row.pins;
             });
  }
  if (plays.size() == 1) {
    std::erase_if(entry.figures, [&](const Figure& figure) {
      return figure.field->role == Role::series && (series_.push_back(figure), true);
    });
  }
  // Handicaps that differ from game to game are added up, and then count once.
  if (by_game && row.handicap && !same) {
    row.handicap = handicaps;
    row.games = 1;
  }
  if (sound && !entry.figures.empty()) check_row(entry, row, row_findings);
  if (!row_findings.empty()) sums_.doubt_last_row();
  expect_series();

  Record& last = records_[plays.size() - 1];
  std::ranges::move(row_findings, std::back_inserter(last.findings));
  for (Record& record : std::span(records_).first(plays.size())) {
    record.line = entry.line;
    record.sheet = entry.sheet;
    record.labels = entry.labels;
    record.text = entry.text;
    record.more = entry.more;
    if (record.kind != Record::Kind::remark || !record.findings.empty()) give(record);
    record.findings.clear();
  }
}

void Audit::take(Entry& entry) {
  if (entry.kind == Entry::Kind::again) return take_again(entry);
  // A row of sums may have a name for its label, or none.
  const bool sums = entry.kind != Entry::Kind::games;
  if ((sums || std::ranges::any_of(entry.plays(), is_impossible)) && take_sums(entry, !sums))
    return;
  // Until its table has had a game, a series has nothing to be the sum of.
  if (last_player_ == nullptr && has_only_series(entry)) {
    sums_.add({.unsure = true});
    return take({entry.line, entry.sheet, "a series with no games"});
  }
  take_games(entry);
}

void Audit::give(Record& record) {
  tally_.games += record.kind == Record::Kind::game ? 1 : 0;
  tally_.no_balls += record.kind == Record::Kind::no_balls ? 1 : 0;
  tally_.errors += record.findings.size();
  for (const Finding& finding : record.findings)
    tally_.rule_errors += is_spelling(finding) ? 0U : 1U;
  record.occasion = occasion_;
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

void Audit::divide(bool new_table) {
  sums_.add({Term::Kind::boundary});
  ++occasion_;
  if (!new_table) return;
  last_player_ = nullptr;
  sums_.finish();
  figures_.finish();
}

Tally Audit::tally() const {
  Tally tally = tally_;
  tally.sums += figures_.sums_checked();
  return tally;
}

}  // namespace tenpin
