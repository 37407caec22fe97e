#include <fmt/core.h>

#include <tenpin/layouts/boxes.hpp>
#include <tenpin/league/recorded.hpp>
#include <tenpin/league/running.hpp>

namespace tenpin {
namespace {

std::optional<int> frame_figure(const Game& game, int frame, int reading) {
  const auto total = game.running_total(frame);
  if (!total || reading == 0) return total;
  if (reading == 1) return *total - game.running_total(frame - 1).value_or(0);
  return reading == 2 ? game.total() : pins_down(game.balls(frame));
}

}  // namespace

FrameFit fit_frames(std::span<const Figure> figures, const Field& field, const Game& game) {
  FrameFit best;
  const int readings = field.pinfall || !is_sure(field) ? 4 : field.role == Role::running ? 2 : 3;
  for (int reading = 0; reading < readings; ++reading) {
    FrameFit fit{reading};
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

Finding word_running(const FrameFit& fit, const Game& game) {
  const Figure& wrong = *fit.first_wrong;
  if (auto mangled = find_mangled(wrong.cell.text)) return wrong.cell.locate(std::move(*mangled));
  const auto computed = frame_figure(game, wrong.frame, fit.reading);
  return wrong.cell.locate(
      {.code = Code::wrong_running_total,
       .message = computed ? fmt::format("frame {} is recorded as {}, and the balls give {}",
                                         wrong.frame, as_recorded(wrong.cell), *computed)
                           : "there are more running totals than frames",
       .frame = wrong.frame,
       .help = std::string(mistyped)});
}

std::optional<int> slipped_total(std::span<const Figure> figures, const FrameFit& fit,
                                 const Game& game) {
  std::optional<int> total;
  for (const Figure& figure : figures) {
    if (figure.field != fit.first_wrong->field) continue;
    const auto value = value_of(figure.cell);
    const auto computed = frame_figure(game, figure.frame, fit.reading);
    if (value && computed && (fit.reading != 1 || &figure == fit.first_wrong))
      total = game.total() + *value - *computed;
  }
  return total;
}

}  // namespace tenpin
