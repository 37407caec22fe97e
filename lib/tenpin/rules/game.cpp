#include <algorithm>
#include <map>
#include <mutex>
#include <tenpin/rules/game.hpp>
#include <vector>

namespace tenpin {

// Every state that one rule set can reach.
class Game::Table {
 public:
  // Each rule set is tabulated once. No table is ever freed, so that a game can outlive main().
  static const Node* start(const Rules& rules) {
    static auto& tables = *new std::map<Rules, Table>();
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    Table& table = tables[rules];
    table.add(first_state(rules), rules);
    return table.nodes_.data();
  }

 private:
  // Adds a state and all that it leads to, and returns its place.
  std::size_t add(const State& state, const Rules& rules) {
    const auto [found, added] = places_.try_emplace(state, nodes_.size());
    const std::size_t place = found->second;
    if (!added) return place;
    const int before = state.frame - 1;
    const int first = std::max(before - 2, 0);
    nodes_.push_back({&found->first, std::uint64_t{1} << (first * Progress::worth_bits),
                      1U << (before * Progress::size_bits)});
    for (const int pins : legal_balls(state)) {
      const Step ball = step(state, pins, rules).value();
      const int count = counted_pins(state, pins, rules);
      // The frames that are owed a ball are always the ones just before its own.
      int gains = ball.points - state.owed * count;
      for (int back = 1; back <= before - first; ++back)
        gains = gains << Progress::worth_bits | (state.owed >= back ? count : 0);
      const auto next = static_cast<std::int32_t>(add(ball.next, rules) - place);
      nodes_[place].balls[static_cast<std::size_t>(pins)] = next << Node::gain_bits | gains;
    }
    return place;
  }

  std::map<State, std::size_t> places_;
  std::vector<Node> nodes_;
};

const Game::Node* Game::first_node(Rules rules) {
  static const Node* const tenpin = Table::start(Rules());
  return rules == Rules() ? tenpin : Table::start(rules);
}

bool Game::roll_all(std::span<const Pins> balls) {
  Progress progress = progress_;
  if (progress.node == nullptr) progress.node = first_node(rules_);
  Pins* next = balls_.data() + count_;
  for (const Pins pins : balls) {
    if (!progress.roll(pins)) {
      std::fill(balls_.data() + count_, next, 0);
      return false;
    }
    *next++ = pins;
  }
  progress_ = progress;
  state_ = *progress.node->state;
  count_ += static_cast<std::uint8_t>(balls.size());
  return true;
}

Clearance Game::clearance(int pins) const {
  if (over() || counted_pins(state_, pins, rules_) != state_.standing) return Clearance::none;
  if (state_.fresh_rack) return Clearance::strike;
  // A third ball is its rack's second if the frame began with a strike.
  const bool third =
      state_.ball == 3 && counted_pins({}, balls_[count_ - 2U], rules_) < rules_.rack();
  return third ? Clearance::ten : Clearance::spare;
}

std::size_t Game::size_of(int frame) const {
  return (progress_.sizes >> ((frame - 1) * Progress::size_bits)) % (1U << Progress::size_bits);
}

std::span<const Pins> Game::balls(int frame) const {
  if (frame < 1 || frame > game_frames) return {};
  std::size_t before = 0;
  for (int earlier = 1; earlier < frame; ++earlier) before += size_of(earlier);
  return balls().subspan(before, size_of(frame));
}

std::optional<int> Game::running_total(int frame) const {
  if (frame < 1 || frame > settled_frames()) return std::nullopt;
  // Worths are added in pairs, and then a multiplication adds the five pairs in the place of the
  // last.
  constexpr int bits = Progress::worth_bits;
  constexpr std::uint64_t units = 0x1'001'001'001'001;
  constexpr std::uint64_t evens = units * ((1U << bits) - 1);
  const std::uint64_t worths = progress_.worths % (std::uint64_t{1} << frame * bits);
  const std::uint64_t pairs = (worths & evens) + (worths >> bits & evens);
  return static_cast<int>((pairs * units >> 8 * bits) % (1U << 2 * bits));
}

int Game::total() const {
  return (over() ? running_total(game_frames) : running_total(settled_frames())).value_or(0);
}

int Game::max_total() const {
  Game best = *this;
  while (!best.roll(best.standing())) {
  }
  return best.total();
}

std::optional<Game> make_game_under(const Rules& rules, std::span<const int> balls) {
  Game game(rules);
  for (const int pins : balls) {
    if (game.roll(pins)) return std::nullopt;
  }
  return game;
}

}  // namespace tenpin
