// Leaves as people write them, and how each is checked against its game.
#pragma once

#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

/// The numbers of a text such as `7-10`, `7 10`, `7,10` or `710`, which may be no pins. There are
/// none in a blank, a `-` or a `0`. Nothing for any other text, such as a date or a word.
[[nodiscard]] std::optional<std::vector<int>> read_pin_list(std::string_view text);

/// Whether a text is two pins or more with something between them, which little else is.
[[nodiscard]] bool lists_pins(std::string_view text);

/// Such as `7-10`.
[[nodiscard]] std::string leave_text(const Leave& leave);

/// Gives a game's balls their leaves and their split marks. Frames and balls count from 1.
class LeaveChecker {
 public:
  /// Both must last.
  LeaveChecker(const Game& game, Annotations& annotations);

  /// With no frame, `ball` is of the game. With no ball, the leave is of the frame's next ball that
  /// leaves pins. Returns what is wrong with it.
  [[nodiscard]] std::optional<Diagnostic> add(std::span<const int> pins, int frame, int ball);
  /// A mark on a later ball is about its rack's first.
  [[nodiscard]] std::optional<Diagnostic> add_split(int frame, int ball);

 private:
  struct Ball {
    State before;
    int left;
  };

  [[nodiscard]] std::size_t find(int frame, int ball, std::optional<int> left) const;
  [[nodiscard]] std::optional<Diagnostic> check_split(std::size_t ball) const;

  Annotations& annotations_;
  std::vector<Ball> balls_;
  std::size_t next_ = 0;  // The first ball after the last leave's.
};

/// The bytes of the leave in brackets, with any space before it, that starts here in a text; 0 if
/// none does. `(8)` may be a split, unless `sure` says that none can stand there.
[[nodiscard]] std::size_t bracket_size(std::string_view text, std::size_t at, bool sure = false);

/// A leave in brackets, as the `(6-10)` of `8/ (6-10)` is.
struct Bracket {
  Piece whole;  ///< With any space before it.
  Piece pins;
};

/// Those of a text.
[[nodiscard]] std::vector<Bracket> find_brackets(std::string_view text, bool sure = false);

/// The brackets that follow a frame in the sheet notation.
[[nodiscard]] std::string write_leaves(const Game& game, const Annotations& annotations, int frame);

}  // namespace tenpin
