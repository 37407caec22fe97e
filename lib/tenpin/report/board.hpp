// The score sheet that bowlers know, in 80 columns.
#pragma once

#include <optional>
#include <string>
#include <tenpin/notation/notation.hpp>

namespace tenpin {

/// Draws a board a row at a time, so that a file of any size can stream through it.
class Board {
 public:
  explicit Board(bool ascii) : ascii_(ascii) {}

  /// A player's row, with the heading before the first. A row with no game says so.
  [[nodiscard]] std::string row(const std::optional<Game>& game, const Annotations& annotations);
  /// The bottom edge, if there were rows.
  [[nodiscard]] std::string close() const;

 private:
  bool ascii_;
  bool open_ = false;
};

}  // namespace tenpin
