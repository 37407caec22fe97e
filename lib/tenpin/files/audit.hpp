// Checks the totals that a file records against its balls.
#pragma once

#include <array>
#include <optional>
#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

/// Scores as written; blank where the file has none.
struct Recorded {
  Piece total{};
  Piece handicap{};  ///< The total may include it.
  std::array<Piece, game_frames> running{};
};

/// Adds a finding for the first frame that differs, and for a total that this does not explain.
void audit(const Recorded& recorded, Reading& reading);

/// The recorded total, if it is a possible score.
[[nodiscard]] std::optional<int> possible_total(const Recorded& recorded);

}  // namespace tenpin
