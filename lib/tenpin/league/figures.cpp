#include <algorithm>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/league/figures.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using namespace meaning;

bool is_total(const Figure& figure) {
  const Role role = figure.field->role;
  return figure.frame == 0 && role != Role::handicap && role != Role::average;
}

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

Meanings matches(const Figure& figure, const Basis& basis) {
  return matches(number_in(figure.cell), *figure.field, basis);
}

}  // namespace

bool Figures::check_running(const FrameFit& fit, Field& field, const Game& game,
                            std::vector<Finding>& findings) {
  // Frames that are right before a slip speak for the column as well as any.
  const bool like = fit.right * 2 > fit.all || (fit.right >= 3 && fit.reading == 0);
  const bool telling = game.total() > max_frame_score && fit.all > 1;
  const auto [finding, wrong] =
      polls_.vote(field,
                  {.possible = is_sure(field) ? scratch : scratch | no_total,
                   .votes = !telling ? 0
                            : like   ? scratch
                                     : no_total,
                   .right = fit.first_wrong == nullptr ? scratch : 0},
                  findings);
  if (finding != nullptr && fit.first_wrong != nullptr) *finding = word_running(fit, game);
  return !wrong;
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
    const FrameFit fit = fit_frames(figures, *at->field, *basis.game);
    if (fit.all == 0 || check_running(fit, *at->field, *basis.game, findings)) continue;
    sound = false;
    slipped = slipped_total(figures, fit, *basis.game);
  }
  if (basis.game != nullptr && !basis.game->over()) return sound;

  for (const Figure& figure : figures) {
    const Field& field = *figure.field;
    if (polls_.is_dismissed(field) || !is_total(figure) ||
        !(records(figure.cell) || is_garbled(figure)) || (field.with_handicap && !basis.handicap))
      continue;
    const auto value = number_in(figure.cell);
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
    const auto [finding, wrong] = polls_.vote(
        *figure.field, {believed ? possible : possible | no_total, votes, right}, findings);
    if (finding != nullptr) *finding = word_total(figure, basis);
    if (!wrong) continue;
    sound = false;
    if (value) slipped = static_cast<int>(*value);
  }
  return sound;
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
  const int as_game = polls_.votes_for(field, scratch);
  const bool with_handicap = polls_.votes_for(field, plus_handicap) > as_game;
  // Pins that never were a game's may be the season's.
  const bool begun = field.sure || as_game > 0;
  return begun && !with_handicap && basis.whole_handicap() == 0 &&
         value_of(figure.cell) > basis.pins && std::ranges::any_of(beside, is_right);
}

}  // namespace tenpin
