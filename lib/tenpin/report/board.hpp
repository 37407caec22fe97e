// The score sheet that bowlers know, in 80 columns, 98 with three balls a frame, or 118 in
// five-pin.
#pragma once

#include <optional>
#include <string>
#include <tenpin/notation/notation.hpp>
#include <vector>

namespace tenpin {

/// One ball's box on a score sheet. Its mark is empty if no ball goes there.
struct SheetBox {
  std::string_view mark{};
  bool split = false;
};

/// The boxes of every frame, bowled or not.
[[nodiscard]] std::vector<std::vector<SheetBox>> sheet_boxes(const Game& game,
                                                             const Annotations& annotations);

/// Draws a board a row at a time, so that a file of any size can stream through it.
class Board {
 public:
  explicit Board(bool ascii, const Rules& rules = {}) : ascii_(ascii), rules_(rules) {}

  /// A player's row, with the heading before the first. A row with no game says so.
  [[nodiscard]] std::string row(const std::optional<Game>& game, const Annotations& annotations);
  /// The bottom edge, if there were rows.
  [[nodiscard]] std::string close() const;

 private:
  using Boxes = std::array<std::string, game_frames + 1>;  // Box 0 holds the name.

  [[nodiscard]] int inner_width(std::size_t box) const;
  [[nodiscard]] std::string edge(std::string_view left, std::string_view join,
                                 std::string_view right) const;
  [[nodiscard]] std::string line(const Boxes& boxes) const;

  bool ascii_;
  Rules rules_;
  bool open_ = false;
};

}  // namespace tenpin
