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

/// Follows a row of boxes, a ball a box, to tell the blanks that a short frame leaves from balls
/// that are missing.
class BoxRow {
 public:
  explicit BoxRow(const Rules& rules) : game_(rules) {}

  /// Takes the next box, and says whether it is such a blank.
  [[nodiscard]] bool is_unused(std::string_view text);

 private:
  Game game_;
  int blanks_ = 0;  // That may follow.
};

/// Reads a game without its name or comment. It reports every spelling that a card does not allow,
/// but not that the notation itself is another.
[[nodiscard]] Draft read_body(Piece body, const Expectation& expected, Context& context);

/// Reads a game that comes as a list: of balls or of frames.
[[nodiscard]] Draft read_pieces(std::span<const Piece> pieces, Context& context);

}  // namespace tenpin
