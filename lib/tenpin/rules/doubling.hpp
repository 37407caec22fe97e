// The doubling rule, a different game: a turn counts double if the player hit ten in either of the
// two turns before it.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>

namespace tenpin {

/// All that a player's turns so far mean for the rest. The default is a new match.
struct DoublingState {
  int doubled_turns = 0;  ///< How many of the coming turns count double.

  friend constexpr auto operator<=>(const DoublingState&, const DoublingState&) = default;
};

/// What one turn does.
struct DoublingStep {
  DoublingState next;  ///< The state after the turn.
  int points = 0;      ///< What the turn adds to the total.
};

/// Plays one turn. Returns nothing unless the pins are 0 to 10.
[[nodiscard]] std::optional<DoublingStep> step(const DoublingState& state, int pins);

/// One player's total; nothing if a turn is impossible.
[[nodiscard]] std::optional<std::int64_t> doubling_total(std::span<const int> turns);

/// Who won. The values are the ones that `tenpin winner` prints.
enum class Winner { tie = 0, player1 = 1, player2 = 2 };

/// Decides a match; nothing if a turn is impossible or the lists are empty or of unequal length.
[[nodiscard]] std::optional<Winner> doubling_winner(std::span<const int> player1,
                                                    std::span<const int> player2);

}  // namespace tenpin
