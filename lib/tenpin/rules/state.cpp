#include <tenpin/rules/state.hpp>

namespace tenpin {

std::optional<Step> step(const State& state, int pins) {
  if (state.over() || pins < 0 || pins > state.standing) return std::nullopt;

  const bool cleared = pins == state.standing;
  const bool rack_done = cleared || !state.fresh_rack || state.ball == 3;
  const bool tenth = state.frame == game_frames;
  // In the tenth, a strike or a spare keeps the bowler up for three balls in all.
  const bool frame_done = tenth ? state.ball == 3 || (rack_done && !cleared) : rack_done;

  State next;
  next.frame = frame_done ? state.frame + 1 : state.frame;
  next.ball = frame_done ? 1 : state.ball + 1;
  next.standing = rack_done ? rack_pins : state.standing - pins;
  next.fresh_rack = rack_done;

  // A spare is owed one ball and a strike two. The tenth is owed none: it holds its own fill balls,
  // which is why they count once and earn nothing.
  next.owed = state.owed_after;
  if (cleared && !tenth) {
    next.owed += 1;
    next.owed_after = state.fresh_rack ? 1 : 0;
  }
  return Step{next, pins * (1 + state.owed)};
}

}  // namespace tenpin
