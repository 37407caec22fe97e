#include <map>
#include <mutex>
#include <numeric>
#include <tenpin/rules/game.hpp>

namespace tenpin {
namespace {

std::size_t slot(int frame) { return static_cast<std::size_t>(frame - 1); }

}  // namespace

// Every state that one rule set can reach.
class Game::Table {
 public:
  // Each rule set is tabulated once. No table is ever freed, so that a game can outlive main().
  static const Node* start(const Rules& rules) {
    static auto& tables = *new std::map<Rules, Table>();
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    return tables[rules].add(State(), rules);
  }

 private:
  // Adds a state, and all that it leads to.
  const Node* add(const State& state, const Rules& rules) {
    const auto [place, added] = nodes_.try_emplace(state, Node{state});
    for (int pins = 0; const auto ball = added ? step(state, pins, rules) : std::nullopt; ++pins) {
      // The frames that are owed a ball are always the ones just before its own.
      const int count = counted_pins(state, pins, rules);
      place->second.balls[static_cast<std::size_t>(pins)] = {
          add(ball->next, rules),
          {static_cast<Pins>(state.owed > 1 ? count : 0),
           static_cast<Pins>(state.owed > 0 ? count : 0),
           static_cast<Pins>(ball->points - state.owed * count)}};
    }
    return &place->second;
  }

  std::map<State, Node> nodes_;
};

const Game::Node* Game::first_node() const {
  static const Node* const tenpin = Table::start(Rules());
  return rules_ == Rules() ? tenpin : Table::start(rules_);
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
  return std::accumulate(worth_.begin(), worth_.begin() + 2 + frame, 0);
}

int Game::total() const {
  return over() ? std::accumulate(worth_.begin(), worth_.end(), 0)
                : running_total(settled_frames()).value_or(0);
}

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
