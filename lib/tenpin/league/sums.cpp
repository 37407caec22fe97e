#include <fmt/core.h>

#include <algorithm>
#include <tenpin/league/sums.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Kind = Term::Kind;

// How many terms to either side a series beside a game may reach.
constexpr std::uint64_t reach = 64;

struct Sum {
  std::int64_t pins = 0;
  std::int64_t credited = 0;
  // The ways to add handicaps: once a row, once a game, or as rows of their own by game or whole.
  std::array<Handicap, 4> handicaps{};
  std::size_t games = 0;
  bool unsure = false;

  void add(const Term& term, int column) {
    if (term.kind == Kind::boundary || (column >= 0 && term.column != column)) return;
    unsure |= term.unsure;
    const auto count = [&](std::size_t way) { handicaps[way] = handicaps[way] + term.handicap; };
    if (term.kind == Kind::handicap) return count(term.column < 0 ? 3 : 2);
    (term.kind == Kind::game ? pins : credited) += term.pins;
    if (term.first) count(0);
    count(1);
    ++games;
  }

  [[nodiscard]] bool is(std::optional<double> value, bool scratch,
                        bool only_handicaps = false) const {
    const auto fits = [&](const Handicap& extra) {
      return value && (extra.is(*value - static_cast<double>(pins)) ||
                       extra.is(*value - static_cast<double>(pins + credited)));
    };
    const auto alone = [&](const Handicap& handicap) { return value && handicap.is(*value); };
    if (only_handicaps && std::ranges::any_of(handicaps, alone)) return true;
    return unsure || fits({}) || (!scratch && std::ranges::any_of(handicaps, fits));
  }
};

}  // namespace

void Sums::grow() { terms_.emplace_back(); }

void Sums::doubt_last_row() {
  for (std::uint64_t at = count_; at > oldest();) {
    Term& last = terms_[--at % capacity];
    last.unsure = true;
    if (last.first) break;
  }
}

// A sum is of the rows above it: one bowler's if it names one, and back to a title, a header,
// another sum, or a change of bowler, team or date. Returns whether it could be checked.
bool Sums::check(const Figure& figure, int column, const Entry& entry,
                 std::vector<Finding>& findings) const {
  const Field& field = *figure.field;
  const auto value = number_in(figure.cell);
  const bool scratch = field.scratch || entry.kind == Entry::Kind::scratch;
  const bool handicap = field.role == Role::handicap;
  const bool only_handicaps = handicap || field.with_handicap;
  const std::size_t player = hash(compose(entry.labels.name));
  bool named = false;
  for (std::uint64_t at = count_; entry.covers == 0 && !entry.labels.name.empty() && !named &&
                                  at > oldest() && at + 4 * reach > count_;) {
    named = term(--at).player == player;
  }
  Sum sum;
  std::optional<Sum> nearest;
  const Term* later = nullptr;
  bool one_player = true;
  int rows = 0;
  for (std::uint64_t at = count_ - entry.skips;
       at > oldest() && (entry.covers == 0 || sum.games < entry.covers);) {
    const Term& earlier = term(--at);
    if (named && earlier.kind != Kind::boundary && earlier.player != player) continue;
    const bool changes =
        later != nullptr && earlier.kind < Kind::handicap && earlier.player != later->player;
    const bool ends =
        earlier.kind == Kind::boundary ||
        (later != nullptr && earlier.kind < Kind::handicap && earlier.group != later->group);
    if (entry.covers == 0 && sum.games > 0 && (ends || (changes && one_player))) {
      if (sum.is(value, scratch, only_handicaps)) return !sum.unsure;
      if (!nearest && (ends || rows > 1)) nearest = sum;
      if (nearest && (handicap ? sum.handicaps[0].dropped : static_cast<double>(sum.pins)) > value)
        break;
    }
    one_player &= !changes;
    sum.add(earlier, column);
    if (earlier.kind < Kind::handicap) {
      later = &earlier;
      rows += earlier.first ? 1 : 0;
    }
    if (at == oldest() && at > 0) return false;
  }
  if (sum.games == 0 || sum.is(value, scratch, only_handicaps)) return sum.games > 0 && !sum.unsure;
  // With no handicaps recorded, one that a sum includes cannot be known.
  const Sum& shown = nearest ? *nearest : sum;
  if (only_handicaps && shown.handicaps == Sum().handicaps) return false;
  findings.push_back(figure.cell.locate(
      {.code = Code::wrong_sum,
       .message = fmt::format("the sum is recorded as {}, and {} {}", as_recorded(figure.cell),
                              handicap           ? "the handicaps give"
                              : shown.games == 1 ? "its 1 game gives"
                                                 : fmt::format("its {} games give", shown.games),
                              handicap ? static_cast<std::int64_t>(shown.handicaps[0].dropped)
                                       : shown.pins + shown.credited),
       .help = "either the sum or a game is mistyped"}));
  return true;
}

int Sums::check_row(Entry& entry, std::vector<Finding>& findings) const {
  int checked = 0;
  // With no label, only a sum that is too large for a game shows what the row is.
  bool shown = entry.kind != Entry::Kind::games;
  const auto check_all = [&](std::span<const Figure> figures, int column) {
    for (const Figure& figure : figures) {
      const Field& field = *figure.field;
      const bool sums = (field.sure || field.pinfall) && is_figure(field.role) &&
                        field.role != Role::average && figure.frame == 0;
      // One wrong sum is carried into those to its right.
      if (sums && records(figure.cell) && findings.empty() &&
          check(figure, column, entry, findings)) {
        ++checked;
        shown |= value_of(figure.cell) > max_score;
      }
    }
  };
  const bool across = entry.plays().size() > 1;
  for (int column = 0; const Play& play : entry.plays())
    check_all(play.figures, across ? column++ : -1);
  check_all(entry.figures, -1);
  return shown ? checked : 0;
}

void Sums::expect_series(const Figure& figure) {
  const auto value = number_in(figure.cell);
  // A small number only counts the series.
  if (!records(figure.cell) || (value && *value <= max_frame_score) ||
      (figure.field->with_handicap && term(count_ - 1).handicap == Handicap()))
    return;
  // A series that is repeated beside each of its games is one figure.
  if (!expected_.empty() && expected_.back().value == value &&
      term(expected_.back().at).player == term(count_ - 1).player)
    return;
  Expected series{count_ - 1, value, figure.field->scratch};
  if (holds(series)) return;
  const bool total = figure.field->role == Role::total;
  series.finding = figure.cell.locate(
      {.code = total ? Code::wrong_total : Code::wrong_sum,
       .message = fmt::format("{} is recorded as {}, which is neither this game's {} nor the sum "
                              "of the bowler's games beside it",
                              quote(figure.field->name), figure.cell.text, term(series.at).pins),
       .help = total ? "if it includes a handicap, name that column with --handicap-column"
                     : "either the sum or a game is mistyped"});
  expected_.push_back(std::move(series));
}

// Whether some run of the bowler's games that has this one in it gives the series.
bool Sums::holds(const Expected& series) const {
  const std::size_t player = term(series.at).player;
  for (std::uint64_t from = series.at + 1;
       from-- > oldest() && from + reach > series.at && term(from).kind != Kind::boundary;) {
    Sum sum;
    for (std::uint64_t at = from;
         term(from).player == player && at < count_ && term(at).kind != Kind::boundary; ++at) {
      if (term(at).player != player) continue;
      sum.add(term(at), -1);
      if (at < series.at) continue;
      if (sum.is(series.value, series.scratch)) return true;
      if (static_cast<double>(sum.pins) > series.value) break;
    }
  }
  return false;
}

void Sums::check_expected(bool all) {
  for (; !expected_.empty() && (all || expected_.front().at + reach < count_);
       expected_.pop_front()) {
    if (!holds(expected_.front())) sink_.report(std::move(expected_.front().finding));
  }
}

void Sums::finish() { check_expected(true); }

}  // namespace tenpin
