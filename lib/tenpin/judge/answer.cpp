#include <tenpin/judge/answer.hpp>

namespace tenpin {

bool Answer::is_right(const Case& question) const {
  const auto right = right_answer(question);
  if (!right) return kind == Kind::rejection;
  const auto* game = std::get_if<Game>(&question);
  return kind == Kind::value && number == *right && (game == nullptr || wrong_frame(*game) == 0);
}

bool Answer::agrees(const Answer& other) const {
  return kind == other.kind && number == other.number && running == other.running;
}

std::optional<double> Answer::total(const Game& game, int frame) const {
  if (frame == 0) return number;
  const std::size_t settled = settled_totals(game).size();
  if (!running || running->size() < settled) return std::nullopt;
  return (*running)[running->size() - settled + static_cast<std::size_t>(frame - 1)];
}

int Answer::wrong_frame(const Game& game) const {
  if (!running || number != game.total()) return 0;
  for (int frame = 1; game.running_total(frame); ++frame) {
    if (total(game, frame) != *game.running_total(frame)) return frame;
  }
  return 0;
}

}  // namespace tenpin
