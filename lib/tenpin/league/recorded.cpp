#include <algorithm>
#include <numeric>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/league/recorded.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::string_view unmarked_score(std::string_view text) {
  if (is_digits(text) || !marks_absence(text) || std::ranges::none_of(text, is_digit)) return text;
  text = text.substr(text.find_first_of("0123456789"));
  return text.substr(0, text.find_last_of("0123456789") + 1);
}

std::optional<double> number_in(const Cell& cell) { return read_number(unmarked_score(cell.text)); }

std::optional<int> value_of(const Cell& cell) { return read_whole(unmarked_score(cell.text)); }

bool records(const Cell& cell) {
  return std::ranges::any_of(cell.text, is_digit) || (cell.text.size() > 3 && cell.text[0] == '#');
}

std::string as_recorded(const Cell& cell) {
  const auto value = value_of(cell);
  return value ? std::to_string(*value) : quote(cell.text);
}

int pins_down(std::span<const Pins> balls) {
  return std::accumulate(balls.begin(), balls.end(), 0);
}

const Figure* find_role(std::span<const Figure> figures, Role role) {
  const auto found = std::ranges::find_if(figures, [&](const Figure& figure) {
    return figure.field->role == role && records(figure.cell);
  });
  return found == figures.end() ? nullptr : &*found;
}

const Figure* find_score(std::span<const Figure> figures) {
  const Figure* best = nullptr;
  const auto claim = [](const Figure& figure) {
    const Field& field = *figure.field;
    return std::tuple(field.role != Role::game, !field.scratch, field.with_handicap,
                      figure.frame > 0, !field.sure, field.rank);
  };
  for (const Figure& figure : figures) {
    const Role role = figure.field->role;
    const bool total =
        figure.frame == 0
            ? role == Role::game || role == Role::total || role == Role::pins
            : role == Role::running && figure.frame == game_frames && figure.field->sure;
    const bool likely =
        figure.field->sure || figure.field->pinfall || value_of(figure.cell) > max_frame_score;
    if (total && likely && records(figure.cell) &&
        (best == nullptr || claim(figure) < claim(*best)))
      best = &figure;
  }
  return best;
}

}  // namespace tenpin
