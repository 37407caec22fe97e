#include <algorithm>
#include <cmath>
#include <numeric>
#include <tenpin/layouts/figure.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

int pins_down(std::span<const Pins> balls) {
  return std::accumulate(balls.begin(), balls.end(), 0);
}

}  // namespace

bool marks_absence(std::string_view score) {
  if (score.empty() || (is_digit(score[0]) && is_digit(score.back()))) return false;
  const std::string_view digits = digits_of(score);
  if (digits.empty()) return false;
  const std::string marks = to_lower(trim({score.begin(), digits.begin()}))
                                .append(to_lower(trim({digits.end(), score.end()})));
  return is_among(marks, "a b v * () (a) (b) (v)");
}

bool Figure::is_wrong_word() const {
  const std::string_view text = cell.text;
  if (text.size() > 3 && text[0] == '#') return true;
  return field->role == Role::total && count_name_letters(text) > 1 &&
         !is_among(to_lower(text),
                   "na n/a nan null none nil n.a. tbd tba pending unknown dq dnf absent wd bye "
                   "forfeit yes no "
                   "true false win won loss lost tie");
}

const Figure* find_role(std::span<const Figure> figures, Role role) {
  const auto found = std::ranges::find_if(figures, [&](const Figure& figure) {
    return figure.field->role == role && figure.records();
  });
  return found == figures.end() ? nullptr : &*found;
}

const Figure* find_score(std::span<const Figure> figures) {
  const Figure* best = nullptr;
  for (const Figure& figure : figures) {
    const Role role = figure.field->role;
    const bool score = role == Role::game || role == Role::total ||
                       (role == Role::running_total && figure.frame == game_frames);
    if (score && figure.records() && (best == nullptr || figure.field->plus < best->field->plus))
      best = &figure;
  }
  return best;
}

std::optional<Handicap> Handicap::of(const Figure& figure) {
  // `38.571` has no thousands.
  const auto pins =
      marks_absence(figure.cell.text) ? figure.value() : read_number(figure.cell.text, 9999);
  return pins ? std::optional(Handicap{*pins, std::trunc(*pins)}) : std::nullopt;
}

bool Handicap::is(double pins) const {
  return std::abs(pins - dropped) < 1e-9 ||
         (exact != dropped && (pins == std::trunc(exact) || std::abs(pins - exact) <= 0.5));
}

Basis Basis::of(const Game& game) {
  return {
      .games = 1, .pins = game.total(), .pinfall = pins_down(game.balls()), .unsure = !game.over()};
}

bool Basis::gives(double value, Role role, Plus plus) const {
  const auto is_extra = [&](double extra) {
    const bool any = plus == Plus::either;
    return ((any || plus == Plus::none) && Handicap().is(extra)) ||
           ((any || plus == Plus::once) && once.is(extra)) ||
           ((any || plus == Plus::each_game) && (each.is(extra) || (each + absent).is(extra)));
  };
  if (role == Role::handicap) return is_extra(value);
  if (role == Role::pinfall) return value == static_cast<double>(pinfall);
  return is_extra(value - static_cast<double>(pins)) ||
         (absences > 0 && is_extra(value - static_cast<double>(pins + credited)));
}

std::optional<int> frame_figure(const Game& game, int frame, Role role) {
  const auto total = game.running_total(frame);
  if (!total || role == Role::running_total) return total;
  return role == Role::frame_score ? *total - game.running_total(frame - 1).value_or(0)
                                   : pins_down(game.balls(frame));
}

}  // namespace tenpin
