#include <tenpin/rules/state.hpp>

namespace tenpin {

namespace {

// State::racks after a ball of so many points.
std::uint32_t racks_after(std::uint32_t racks, int points) {
  constexpr unsigned sets = 1U << five_pin_points.size();
  std::uint32_t after = 0;
  for (unsigned fell = 0; fell < sets; ++fell) {
    int worth = 0;
    for (unsigned pin = 0; pin < five_pin_points.size(); ++pin)
      worth += (fell >> pin & 1) != 0 ? five_pin_points[pin] : 0;
    for (unsigned stood = 0; worth == points && stood < sets; ++stood) {
      if ((racks >> stood & 1) != 0 && (stood & fell) == fell) after |= 1U << (stood - fell);
    }
  }
  return after;
}

}  // namespace

bool can_bowl(const State& state, int pins) {
  return !state.over() && pins >= 0 && pins <= state.standing &&
         (state.racks == 0 || racks_after(state.racks, pins) != 0);
}

std::vector<int> legal_balls(const State& state) {
  std::vector<int> balls;
  for (int pins = 0; pins <= state.standing; ++pins) {
    if (can_bowl(state, pins)) balls.push_back(pins);
  }
  return balls;
}

int counted_pins(const State& state, int pins, const Rules& rules) {
  const bool strike = state.fresh_rack && pins >= rules.strike_pins;
  return strike ? rules.rack() : pins;
}

std::optional<Step> step(const State& state, int pins, const Rules& rules) {
  if (!can_bowl(state, pins)) return std::nullopt;

  const int count = counted_pins(state, pins, rules);
  const bool cleared = count == state.standing;
  const bool rack_done = cleared || state.ball == 3 || (!state.fresh_rack && !rules.third_ball);
  // In the tenth, a strike or a spare keeps the bowler up for three balls in all.
  const bool fills = rules.has_fill_balls(state.frame);
  const bool frame_done = fills ? state.ball == 3 || (rack_done && !cleared) : rack_done;

  State next = first_state(rules);
  next.frame = frame_done ? state.frame + 1 : state.frame;
  next.ball = frame_done ? 1 : state.ball + 1;
  next.fresh_rack = rack_done;
  if (!rack_done) next.standing = state.standing - count;
  if (!rack_done && rules.five_pin) next.racks = racks_after(state.racks, count);

  // A strike earns two bonus balls, a spare one, and a rack in three balls none. The tenth earns
  // none: it holds its own fill balls, which is why they count once.
  const int earned = cleared && !fills ? 3 - state.ball : 0;
  if (rules.current_frame) {
    // Each bonus ball counts as the frame's own first ball did.
    const int first_ball = state.fresh_rack ? count : rules.rack() - state.standing;
    return Step{next, count + earned * first_ball};
  }
  next.owed = state.owed_after + (earned > 0 ? 1 : 0);
  next.owed_after = earned > 1 ? 1 : 0;
  return Step{next, count * (1 + state.owed)};
}

}  // namespace tenpin
