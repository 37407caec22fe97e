// Finds an answer that depends on the games before it.
#pragma once

#include <tenpin/judge/answer.hpp>

namespace tenpin {

struct Leak {
  /// A game and the next; or only a game that gets another answer alone, if no pair shows why.
  std::vector<Case> cases;
  Answer answer;  ///< To the last of them.
};

/// Whether this is an answer, or a fault that no game causes alone.
[[nodiscard]] bool may_be_leak(const Answer& answer);

/// Asks a few of the failed trials again, alone and in pairs.
[[nodiscard]] std::optional<Leak> find_leak(std::span<const Trial> trials, const Scorer& scorer);

}  // namespace tenpin
