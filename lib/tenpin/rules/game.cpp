#include <numeric>
#include <tenpin/rules/game.hpp>

namespace tenpin {
namespace {

std::size_t slot(int frame) { return static_cast<std::size_t>(frame - 1); }

}  // namespace

std::optional<BallError> Game::roll(int pins) {
  const auto ball = step(state_, pins);
  if (!ball) {
    if (over()) return BallError::game_over;
    return pins < 0 ? BallError::negative_pins : BallError::too_many_pins;
  }
  // The frames that are owed this ball are always the ones just before its own.
  worth_[slot(state_.frame)] += static_cast<Pins>(pins);
  for (const int back : {1, 2}) {
    const int owed = state_.owed >= back ? 1 : 0;
    worth_[slot(state_.frame - owed * back)] += static_cast<Pins>(owed * pins);
  }
  ++sizes_[slot(state_.frame)];
  balls_[count_++] = static_cast<Pins>(pins);
  state_ = ball->next;
  return std::nullopt;
}

std::span<const Pins> Game::balls(int frame) const {
  if (frame < 1 || frame > game_frames) return {};
  const auto before = std::accumulate(sizes_.begin(), sizes_.begin() + slot(frame), std::size_t{});
  return balls().subspan(before, sizes_[slot(frame)]);
}

std::optional<int> Game::running_total(int frame) const {
  if (frame < 1 || frame > settled_frames()) return std::nullopt;
  return std::accumulate(worth_.begin(), worth_.begin() + frame, 0);
}

int Game::total() const { return running_total(settled_frames()).value_or(0); }

int Game::max_total() const {
  Game best = *this;
  while (!best.roll(best.standing())) {
  }
  return best.total();
}

std::optional<Game> make_game(std::span<const int> balls) {
  Game game;
  for (const int pins : balls) {
    if (game.roll(pins)) return std::nullopt;
  }
  return game;
}

}  // namespace tenpin
