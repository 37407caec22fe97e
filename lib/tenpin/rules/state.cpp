#include <tenpin/rules/state.hpp>

namespace tenpin {

int counted_pins(const State& state, int pins, const Rules& rules) {
  const bool strike = state.fresh_rack && pins >= rules.strike_pins;
  return strike ? rack_pins : pins;
}

std::optional<Step> step(const State& state, int pins, const Rules& rules) {
  if (state.over() || pins < 0 || pins > state.standing) return std::nullopt;

  const int count = counted_pins(state, pins, rules);
  const bool cleared = count == state.standing;
  const bool rack_done = cleared || state.ball == 3 || (!state.fresh_rack && !rules.third_ball);
  // In the tenth, a strike or a spare keeps the bowler up for three balls in all.
  const bool fills = rules.has_fill_balls(state.frame);
  const bool frame_done = fills ? state.ball == 3 || (rack_done && !cleared) : rack_done;

  State next;
  next.frame = frame_done ? state.frame + 1 : state.frame;
  next.ball = frame_done ? 1 : state.ball + 1;
  next.standing = rack_done ? rack_pins : state.standing - count;
  next.fresh_rack = rack_done;

  // A strike earns two bonus balls, a spare one, and ten pins in three balls none. The tenth earns
  // none: it holds its own fill balls, which is why they count once.
  const int earned = cleared && !fills ? 3 - state.ball : 0;
  if (rules.current_frame) {
    // Each bonus ball counts as the frame's own first ball did.
    const int first_ball = state.fresh_rack ? count : rack_pins - state.standing;
    return Step{next, count + earned * first_ball};
  }
  next.owed = state.owed_after + (earned > 0 ? 1 : 0);
  next.owed_after = earned > 1 ? 1 : 0;
  return Step{next, count * (1 + state.owed)};
}

}  // namespace tenpin
