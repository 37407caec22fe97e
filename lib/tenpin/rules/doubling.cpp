#include <algorithm>
#include <tenpin/rules/doubling.hpp>
#include <tenpin/rules/state.hpp>

namespace tenpin {

std::optional<DoublingStep> step(const DoublingState& state, int pins) {
  if (pins < 0 || pins > rack_pins) return std::nullopt;
  const DoublingState next{pins == rack_pins ? 2 : std::max(state.doubled_turns - 1, 0)};
  return DoublingStep{next, state.doubled_turns > 0 ? 2 * pins : pins};
}

std::optional<std::int64_t> doubling_total(std::span<const int> turns) {
  DoublingState state;
  std::int64_t total = 0;
  for (const int pins : turns) {
    const auto turn = step(state, pins);
    if (!turn) return std::nullopt;
    total += turn->points;
    state = turn->next;
  }
  return total;
}

std::optional<Winner> doubling_winner(std::span<const int> player1, std::span<const int> player2) {
  const auto first = doubling_total(player1);
  const auto second = doubling_total(player2);
  if (!first || !second || player1.empty() || player1.size() != player2.size()) return std::nullopt;
  if (*first == *second) return Winner::tie;
  return *first > *second ? Winner::player1 : Winner::player2;
}

}  // namespace tenpin
