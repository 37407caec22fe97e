// Accept first: takes a good game with no allocation and no message. It declines anything else, and
// then the assembler reads the same text and explains it.
#pragma once

#include <algorithm>
#include <string_view>
#include <tenpin/notation/draft.hpp>
#include <tenpin/notation/plain_frames.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

/// Bowls text into a new draft. After a false, the draft means nothing.
class Plain {
 public:
  Plain(Draft& draft, const Rules& rules);

  /// Bowls a text that is the marks of one whole frame.
  [[nodiscard]] bool take_frame(std::string_view text) {
    const int frame = game_.state().frame;
    return take_marks(text) == text.size() && has_ended(frame);
  }
  /// Bowls a text that is one ball: a pin count or a mark.
  [[nodiscard]] bool take_ball(std::string_view text) {
    draft_.habits.misses_as_zero |= text == "0";
    if (text.size() == 1 && is_digit(text[0])) return !game_.roll(text[0] - '0');
    if (text == "10") return !game_.roll(rack_pins);
    const std::size_t balls = game_.balls().size();
    return take_marks(text) == text.size() && game_.balls().size() == balls + 1;
  }
  /// Bowls the first frames of a game of ten-pin.
  [[nodiscard]] bool take_front(const PlainFrames& front);
  /// Bowls a whole game, given its balls.
  [[nodiscard]] bool take_pins(std::span<const Pins> balls) {
    draft_.habits.misses_as_zero = std::ranges::count(balls, 0) > 0;
    return game_.roll_all(balls) && game_.over();
  }
  /// Bowls a whole game in this notation, whatever its spelling.
  [[nodiscard]] bool take_game(std::string_view text, Notation notation);

  [[nodiscard]] const Game& game() const { return game_; }

 private:
  [[nodiscard]] bool has_ended(int frame) const {
    return game_.state().frame == frame + 1 && game_.state().ball == 1;
  }
  // Each bowls what it can of the marks at the front of a text, and returns their bytes.
  std::size_t take_marks(std::string_view text);
  std::size_t take_rare_mark(std::string_view text);
  bool take_card(std::string_view text, char separator);
  bool take_padded(std::span<const Pins> boxes);

  Draft& draft_;
  Game& game_;
};

using Counts = std::array<Pins, most_game_balls>;

/// The numbers of a text that is only pin counts with one kind of separator; none if it is not.
[[nodiscard]] std::span<const Pins> read_plain_counts(std::string_view text, Counts& balls);

/// Removes and returns the name at the front of a line, if it is plainly there and plainly ends.
[[nodiscard]] std::string_view take_plain_name(std::string_view& line);

}  // namespace tenpin
