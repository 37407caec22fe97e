// Players who take turns, frame by frame.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <tenpin/notation/notation.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/play/bowler.hpp>
#include <vector>

namespace tenpin {

/// One player's game on a lane.
struct Sheet {
  Game game{};
  Annotations annotations{};
};

/// A sheet for each player, in bowling order.
using Lane = std::vector<Sheet>;

/// Who bowls next; nobody once every game is over.
[[nodiscard]] std::optional<std::size_t> next_player(const Lane& lane);

/// Plays every game to its end. There is a bowler for each sheet.
void simulate(Lane& lane, std::span<const Bowler> bowlers, Random& random);

/// Bowls a ball, written as a count or a mark, for the next player, or returns why it is
/// impossible.
[[nodiscard]] Findings bowl_written(Lane& lane, Piece ball);

/// The result of bowling a given list of balls.
struct Series {
  std::vector<Lane> lanes;
  Findings findings;  ///< If the balls are too few, too many or impossible.
};

/// Plays so many games on copies of an empty lane.
[[nodiscard]] Series bowl_series(const Lane& empty, std::uint64_t games, std::string_view balls);

}  // namespace tenpin
