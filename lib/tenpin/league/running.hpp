// A figure for each frame, beside the game's balls.
#pragma once

#include <tenpin/layouts/entry.hpp>

namespace tenpin {

/// How well a field's figures fit one reading of them: as running totals (0), each frame's own
/// worth, the final total, or each frame's pins.
struct FrameFit {
  int reading = 0;
  int right = 0;
  int all = 0;
  const Figure* first_wrong = nullptr;
};

/// The reading that gets the most right, or else goes furthest.
[[nodiscard]] FrameFit fit_frames(std::span<const Figure> figures, const Field& field,
                                  const Game& game);

/// For a fit with a wrong figure: the finding, and the total that follows from the same slip.
[[nodiscard]] Finding word_running(const FrameFit& fit, const Game& game);
[[nodiscard]] std::optional<int> slipped_total(std::span<const Figure> figures, const FrameFit& fit,
                                               const Game& game);

}  // namespace tenpin
