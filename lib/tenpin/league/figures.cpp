#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/league/figures.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// What a column of totals may mean, as bits.
constexpr unsigned scratch = 1;
constexpr unsigned plus_handicap = 2;
constexpr unsigned plus_each_handicap = 4;  // It is added to each game of a series.
constexpr unsigned only_handicaps = 8;
constexpr unsigned pinfall = 16;  // Without bonuses.
constexpr unsigned no_total = 32;
constexpr unsigned any_total = scratch | plus_handicap | plus_each_handicap;

// A lead of this many rows decides. It takes more to set a column aside.
constexpr int deciding_lead = 3;
constexpr int dismissing_lead = 10;
constexpr std::size_t max_waiting = 100;

constexpr std::string_view mistyped = "either the score or a ball is mistyped";

int pins_down(std::span<const Pins> balls) {
  return std::accumulate(balls.begin(), balls.end(), 0);
}

bool is_total(const Figure& figure) {
  const Role role = figure.field->role;
  return figure.frame == 0 && role != Role::handicap && role != Role::average;
}

bool is_sure(const Field& field) { return field.sure && is_figure(field.role); }

// Beside a game's score, a running total may be the season's.
bool is_score(const Figure& figure) {
  return is_total(figure) && is_sure(*figure.field) && figure.field->role != Role::running;
}

// Whether a word stands where a total must, and does not say why there is none.
bool is_garbled(const Figure& figure) {
  const std::string_view text = figure.cell.text;
  return figure.field->role == Role::total && figure.field->sure && count_name_letters(text) > 1 &&
         !says_nothing(text) && !says_absent(text) &&
         !is_among(to_lower(text),
                   "nil n.a. tbd tba pending unknown dq dnf wd bye forfeit yes no true false win "
                   "won loss lost tie");
}

unsigned meanings_of(const Field& field) {
  if (field.scratch) return scratch;
  if (field.with_handicap) return plus_handicap | plus_each_handicap | only_handicaps;
  return field.pinfall ? any_total | pinfall : any_total;
}

unsigned matches(int value, const Basis& basis) {
  const std::int64_t handicap = basis.handicap.value_or(0);
  const auto is_each = [&](std::int64_t pins) {
    return pins == handicap * basis.games ||
           pins == handicap * basis.games + basis.absent_handicaps;
  };
  unsigned found = is_each(value) ? only_handicaps : 0;
  for (const int pins : {basis.pins, basis.pins + basis.credited}) {
    const std::int64_t extra = std::int64_t{value} - pins;
    if (extra == 0) found |= basis.handicap_written ? scratch : any_total;
    if (extra == handicap) found |= plus_handicap;
    if (is_each(extra)) found |= plus_each_handicap;
    if (basis.absences == 0) break;
  }
  return found;
}

// The meanings of a field under which this value is right.
unsigned matches(std::optional<int> value, const Field& field, const Basis& basis) {
  if (!value) return 0;
  const bool fell =
      field.pinfall && basis.game != nullptr && value == pins_down(basis.game->balls());
  return (matches(*value, basis) | (fell ? pinfall : 0)) & meanings_of(field);
}

unsigned matches(const Figure& figure, const Basis& basis) {
  return matches(value_of(figure.cell), *figure.field, basis);
}

// A frame's figure may be the running total, the frame's own worth, the final total, or its pins.
std::optional<int> frame_figure(const Game& game, int frame, int reading) {
  const auto total = game.running_total(frame);
  if (!total || reading == 0) return total;
  if (reading == 1) return *total - game.running_total(frame - 1).value_or(0);
  return reading == 2 ? game.total() : pins_down(game.balls(frame));
}

struct Fit {
  int reading = 0;
  int right = 0;
  int all = 0;
  const Figure* first_wrong = nullptr;
};

// The reading of a field's figures that gets the most right, or else goes furthest.
Fit fit_frames(std::span<const Figure> figures, const Field& field, const Game& game) {
  Fit best;
  const int readings = field.pinfall || !is_sure(field) ? 4 : field.role == Role::running ? 2 : 3;
  for (int reading = 0; reading < readings; ++reading) {
    Fit fit{reading};
    for (const Figure& figure : figures) {
      if (figure.field != &field || !records(figure.cell)) continue;
      const auto computed = frame_figure(game, figure.frame, reading);
      if (!computed && figure.frame <= game_frames) continue;
      ++fit.all;
      if (computed && value_of(figure.cell) == computed) {
        ++fit.right;
      } else if (fit.first_wrong == nullptr) {
        fit.first_wrong = &figure;
      }
    }
    if (reading == 0 || fit.right > best.right + (reading > 1 ? 1 : 0) ||
        fit.first_wrong == nullptr)
      best = fit;
    if (fit.first_wrong == nullptr) break;
  }
  return best;
}

std::string shown(const Cell& cell) {
  const auto value = value_of(cell);
  return value ? std::to_string(*value) : quote(cell.text);
}

Finding word_total(const Figure& figure, const Basis& basis, Code code) {
  const Field& field = *figure.field;
  const bool one = basis.game != nullptr;
  const std::string what = is_sure(field) && field.role != Role::series && !field.scratch
                               ? "the total"
                               : quote(field.name);
  const int handicap = basis.handicap.value_or(0);
  const std::string with = handicap == 0 || field.scratch ? ""
                           : basis.games == 1             ? fmt::format(", or {} with the handicap",
                                                                        std::int64_t{basis.pins} + handicap)
                                              : fmt::format(" before the handicap of {}", handicap);
  const bool either = matches(value_of(figure.cell), Field(), basis) != 0;
  return figure.cell.locate(
      {.code = code,
       .message = fmt::format("{} is recorded as {}, and the {} {}{}", what, shown(figure.cell),
                              one                                 ? "balls give"
                              : basis.games + basis.absences == 1 ? "score is"
                                                                  : "games give",
                              basis.pins + basis.credited, with),
       .help = either && field.scratch ? "a scratch score never includes the handicap"
               : either                ? "a column includes the handicap in every row or in none"
               : !is_sure(field)
                   ? fmt::format(
                         "its other values are totals; if it is something else, pass --ignore {}",
                         quote(field.name))
               : one ? std::string(mistyped)
                     : "either the sum or a game is mistyped"});
}

// It fills the finding in its place, since one that is only counted needs just its code.
void fault_total(const Figure& figure, const Basis& basis, bool worded, Finding& finding) {
  finding.code = basis.game != nullptr ? Code::wrong_total : Code::wrong_sum;
  if (auto mangled = find_mangled(figure.cell.text)) {
    finding = figure.cell.locate(std::move(*mangled));
  } else if (worded) {
    finding = word_total(figure, basis, finding.code);
  }
}

}  // namespace

bool Figures::is_dismissed(const Field& field) const {
  return field.index < polls_.size() && polls_[field.index].contenders == no_total;
}

// Reports the waiting findings that no contender can explain.
void Figures::release(Poll& poll) {
  if (poll.contenders == no_total) poll.waiting.clear();
  if ((poll.contenders & no_total) != 0) return;
  poll.field->used = true;
  std::erase_if(poll.waiting, [&](auto& waiting) {
    auto& [right, finding] = waiting;
    const bool wrong = (right & poll.contenders) == 0;
    if (wrong) sink_.report(std::move(finding));
    return wrong;
  });
}

// Adds a row's votes, and drops the meanings that have fallen too far behind.
void Figures::count(Poll& poll, Meanings votes) {
  for (std::size_t bit = 0; bit < poll.votes.size(); ++bit)
    poll.votes[bit] += votes >> bit & 1U ? 1 : 0;
  const int most = std::ranges::max(poll.votes);
  const int lead = most == poll.votes.back() ? dismissing_lead : deciding_lead;
  const Meanings before = poll.contenders;
  for (std::size_t bit = 0; bit < poll.votes.size(); ++bit) {
    if (poll.votes[bit] + (poll.waiting.size() < max_waiting ? lead : 1) <= most)
      poll.contenders &= ~(1U << bit);
  }
  if (poll.contenders != before) release(poll);
}

// `votes` are the meanings that a row speaks for, and `right` those under which it has no fault.
bool Figures::vote(const Figure& figure, Meanings possible, Meanings votes, Meanings right,
                   const auto& word, std::vector<Finding>& findings) {
  Field& field = *figure.field;
  if (field.index >= polls_.size()) polls_.resize(field.index + 1);
  Poll& poll = polls_[field.index];
  if (poll.field == nullptr) poll = {&field, possible};
  if ((right & poll.contenders) == poll.contenders || poll.contenders == no_total) return true;

  if (poll.first == 0) poll.first = votes & ~no_total;
  // A row that fits several meanings leaves a tie among them to a later row.
  if ((poll.first & votes) != 0) poll.first &= votes;
  if ((votes & poll.contenders) != 0) count(poll, votes & poll.contenders);
  if (((right | no_total) & poll.contenders) == 0) {
    word(findings.emplace_back());
    return false;
  }
  if (poll.waiting.size() <= 2 * max_waiting)
    word(poll.waiting.emplace_back(right, Finding()).second);
  return true;
}

bool Figures::check_running(std::span<const Figure> figures, Field& field, const Game& game,
                            std::vector<Finding>& findings, std::optional<int>& last) {
  const Fit fit = fit_frames(figures, field, game);
  if (fit.all == 0) return true;
  const Figure* wrong = fit.first_wrong;
  const auto word = [&](Finding& finding) {
    if (wrong == nullptr) return;
    const auto computed = frame_figure(game, wrong->frame, fit.reading);
    finding = wrong->cell.locate(
        find_mangled(wrong->cell.text)
            .value_or(Diagnostic{
                .code = Code::wrong_running_total,
                .message = computed
                               ? fmt::format("frame {} is recorded as {}, and the balls give {}",
                                             wrong->frame, shown(wrong->cell), *computed)
                               : "there are more running totals than frames",
                .frame = wrong->frame,
                .help = std::string(mistyped)}));
  };
  for (const Figure& figure : figures) {
    // A total that follows from the running totals has the same slip.
    if (wrong != nullptr && figure.field == &field) {
      const auto value = value_of(figure.cell);
      const auto computed = frame_figure(game, figure.frame, fit.reading);
      if (value && computed && (fit.reading != 1 || &figure == wrong))
        last = game.total() + *value - *computed;
    }
  }
  // Frames that are right before a slip speak for the column as well as any.
  const bool like = fit.right * 2 > fit.all || (fit.right >= 3 && fit.reading == 0);
  const bool telling = game.total() > max_frame_score && fit.all > 1;
  return vote({&field, {}}, is_sure(field) ? scratch : scratch | no_total,
              !telling ? 0
              : like   ? scratch
                       : no_total,
              wrong == nullptr ? scratch : 0, word, findings);
}

bool Figures::check(std::span<const Figure> figures, const Basis& basis,
                    std::vector<Finding>& findings) {
  bool sound = true;
  std::optional<int> slipped;  // The pins that an earlier wrong figure stands for.
  for (auto at = figures.begin(); at != figures.end() && basis.game != nullptr; ++at) {
    const auto same = [&](const Figure& other) {
      return other.field == at->field && other.frame > 0;
    };
    if (at->frame == 0 || std::ranges::find_if(figures, same) != at || slipped) continue;
    std::optional<int> last;
    if (check_running(figures, *at->field, *basis.game, findings, last)) continue;
    sound = false;
    slipped = last;
  }
  if (basis.game != nullptr && !basis.game->over()) return sound;

  for (const Figure& figure : figures) {
    const Field& field = *figure.field;
    if (is_dismissed(field) || !is_total(figure) || !(records(figure.cell) || is_garbled(figure)) ||
        (field.with_handicap && !basis.handicap))
      continue;
    const auto value = value_of(figure.cell);
    const Meanings right = matches(value, field, basis);
    const Meanings possible = meanings_of(field);
    if (basis.game == nullptr && (is_sure(field) || right != 0)) ++sums_checked_;
    if (right == possible && is_sure(field)) continue;
    if (right == 0 && slipped) {
      Basis other = basis;
      other.pins = *slipped;
      if (matches(value, field, other) != 0) continue;
    }
    // A heading that hints at a total is believed if the row has no other, and the number is a
    // score.
    const bool believed =
        is_score(figure) ||
        (is_figure(field.role) && (!value || value > max_frame_score) &&
         std::ranges::none_of(figures, is_score) && (value || field.sure || field.pinfall));
    const Meanings votes = right == 0 ? no_total : value > rack_pins || believed ? right : 0;
    if (vote(
            figure, believed ? possible : possible | no_total, votes, right,
            [&](Finding& finding) { fault_total(figure, basis, sink_.worded(), finding); },
            findings))
      continue;
    sound = false;
    if (value) slipped = value;
  }
  return sound;
}

Figures::Glance Figures::glance(std::span<const Figure> figures, int pins) const {
  for (const Figure& figure : figures) {
    const Field& field = *figure.field;
    if (field.role < Role::pins && is_dismissed(field)) continue;
    if (field.role != Role::total || !field.sure || field.with_handicap || figure.frame > 0)
      return Glance::unclear;
    const int value = value_of(figure.cell).value_or(-1);
    if (value == pins) continue;
    // A longer text may be a spreadsheet's doing.
    return figures.size() == 1 && value >= 0 && figure.cell.text.size() < 4 ? Glance::wrong
                                                                            : Glance::unclear;
  }
  return Glance::right;
}

std::optional<bool> Figures::support(std::span<const Figure> figures, const Basis& basis) {
  std::optional<bool> supported;
  for (const Figure& figure : figures) {
    if (!records(figure.cell) || (figure.frame == 0 && (!is_total(figure) || !basis.game->over())))
      continue;
    const bool right = figure.frame == 0
                           ? (matches(figure, basis) & ~pinfall) != 0
                           : fit_frames(figures, *figure.field, *basis.game).first_wrong == nullptr;
    if (!right && is_sure(*figure.field) && figure.field->role != Role::series) return false;
    if (right && (figure.frame == 0 || is_sure(*figure.field))) supported = true;
  }
  return supported;
}

bool Figures::may_be_series(const Figure& figure, std::span<const Figure> beside,
                            const Basis& basis) const {
  const Field& field = *figure.field;
  if (field.role == Role::series) return true;
  if (field.role != Role::total || figure.frame > 0 || !(field.sure || field.pinfall) ||
      beside.size() < 2)
    return false;
  const auto is_right = [&](const Figure& other) {
    return is_score(other) && matches(other, basis) != 0;
  };
  const bool with_handicap =
      field.index < polls_.size() && polls_[field.index].votes[1] > polls_[field.index].votes[0];
  // Pins that never were a game's may be the season's.
  const bool begun =
      field.sure || (field.index < polls_.size() && polls_[field.index].votes[0] > 0);
  return begun && !with_handicap && basis.handicap.value_or(0) == 0 &&
         value_of(figure.cell) > basis.pins && std::ranges::any_of(beside, is_right);
}

void Figures::finish() {
  for (Poll& poll : polls_) {
    int most = 0;
    Meanings winners = 0;
    for (std::size_t bit = 0; bit + 1 < poll.votes.size(); ++bit) {
      if ((poll.contenders >> bit & 1U) == 0 || poll.votes[bit] < most) continue;
      winners = (poll.votes[bit] > most ? 0 : winners) | 1U << bit;
      most = poll.votes[bit];
    }
    const bool dismissed = most < std::max(poll.votes.back(), 1);
    poll.contenders = dismissed                     ? no_total
                      : (winners & poll.first) != 0 ? winners & poll.first
                                                    : winners;
    release(poll);
  }
  polls_.clear();
}

}  // namespace tenpin
