#include <numeric>
#include <tenpin/rules/game.hpp>
#include <tuple>

namespace tenpin {
namespace {

std::size_t slot(int frame) { return static_cast<std::size_t>(frame - 1); }

}  // namespace

std::optional<BallError> Game::roll(int pins) {
  const auto ball = step(state_, pins, rules_);
  if (!ball) {
    if (over()) return BallError::game_over;
    return pins < 0 ? BallError::negative_pins : BallError::too_many_pins;
  }
  // The frames that are owed this ball are always the ones just before its own.
  const int count = counted_pins(state_, pins, rules_);
  worth_[slot(state_.frame)] += static_cast<Pins>(ball->points - state_.owed * count);
  for (const int back : {1, 2}) {
    const int bonus = state_.owed >= back ? 1 : 0;
    worth_[slot(state_.frame - bonus * back)] += static_cast<Pins>(bonus * count);
  }
  ++sizes_[slot(state_.frame)];
  balls_[count_++] = static_cast<Pins>(pins);
  // Member by member: copied whole, just after its bool was written, it stalls the processor.
  const auto& [frame, place, standing, fresh_rack, owed, owed_after] = ball->next;
  std::tie(state_.frame, state_.ball, state_.standing, state_.fresh_rack, state_.owed,
           state_.owed_after) = std::tie(frame, place, standing, fresh_rack, owed, owed_after);
  return std::nullopt;
}

Clearance Game::clearance(int pins) const {
  if (over() || counted_pins(state_, pins, rules_) != state_.standing) return Clearance::none;
  if (state_.fresh_rack) return Clearance::strike;
  // A third ball is its rack's second if the frame began with a strike.
  const bool third = state_.ball == 3 && counted_pins({}, balls_[count_ - 2U], rules_) < rack_pins;
  return third ? Clearance::ten : Clearance::spare;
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

std::optional<Game> make_game(std::span<const int> balls) { return make_game_under({}, balls); }

std::optional<Game> make_game_under(const Rules& rules, std::span<const int> balls) {
  Game game(rules);
  for (const int pins : balls) {
    if (game.roll(pins)) return std::nullopt;
  }
  return game;
}

}  // namespace tenpin
