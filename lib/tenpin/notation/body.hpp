// Tells a game's notation from its shape, and reads it that way.
#pragma once

#include <optional>
#include <span>
#include <tenpin/notation/ambiguity.hpp>

namespace tenpin {

/// What is known before a game is read.
struct Expectation {
  std::optional<Notation> forced{};  ///< From `--from`.
  std::optional<Notation> likely{};  ///< That, or the notation of the file's last game.
};

/// Reads a game without its name or comment. It reports every spelling that a card does not allow,
/// but not that the notation itself is another.
[[nodiscard]] Draft read_body(Piece body, const Expectation& expected, Context& context);

/// Reads a game that comes as a list: of balls or of frames.
[[nodiscard]] Draft read_pieces(std::span<const Piece> pieces, Context& context);

}  // namespace tenpin
