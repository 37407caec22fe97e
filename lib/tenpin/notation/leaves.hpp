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
  /// Takes the next leave with no ball as its frame's first.
  void start_again() { next_ = 0; }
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

}  // namespace tenpin
