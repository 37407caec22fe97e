// The frames of ten-pin before the tenth need no game to be judged: each is an X, or two marks that
// make a spare or an open frame. No processor can predict which, so they are looked up.
#pragma once

#include <cstring>
#include <string_view>
#include <tenpin/notation/draft.hpp>

namespace tenpin {

/// Such a frame, or with no balls, none. `10` is none, since it may be one ball or two.
struct PlainFrame {
  static constexpr std::uint8_t shows_x = 1;
  static constexpr std::uint8_t shows_dash = 2;

  // No default values: g++ 12 loses them in a constant array.
  std::array<Pins, 2> balls;
  std::uint8_t size;
  std::uint8_t shows;  ///< Of its writer's habits.

  /// The frame that has these marks.
  [[nodiscard]] static const PlainFrame& of(std::string_view marks) {
    if (marks.empty()) return by_marks[0][0];
    const PlainFrame& frame = by_marks[code_of(marks.front())][code_of(marks.back())];
    return frame.size == marks.size() ? frame : by_marks[0][0];
  }

 private:
  // A number's code is one more than its pins.
  enum MarkCode : std::uint8_t { no_mark, zero, dash = zero + rack_pins, slash, cross, code_count };
  using Table = std::array<std::array<PlainFrame, code_count>, code_count>;

  static std::size_t code_of(char c) { return by_byte[static_cast<unsigned char>(c)]; }
  static constexpr Table tabulate();

  static const std::array<std::uint8_t, 256> by_byte;
  static const Table by_marks;
};

/// The balls of a game's first frames.
class PlainFrames {
 public:
  /// Takes what `frame_at` gives for 0, 1 and so on, until it gives none or there are nine.
  explicit PlainFrames(auto frame_at) {
    // In locals, which no store of a ball can change.
    Pins* ball = balls_.data();
    unsigned shown = 0;
    std::size_t size = 0;
#pragma GCC unroll 9
    for (; size < game_frames - 1; ++size) {
      const PlainFrame& frame = frame_at(size);
      if (frame.size == 0) break;
      std::memcpy(ball, frame.balls.data(), frame.balls.size());
      ball += frame.size;
      shown |= frame.shows;
    }
    count_ = static_cast<std::size_t>(ball - balls_.data());
    shown_ = shown;
    size_ = size;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Pins> balls() const { return {balls_.data(), count_}; }
  [[nodiscard]] Habits habits() const {
    return {(shown_ & PlainFrame::shows_x) != 0, (shown_ & PlainFrame::shows_dash) != 0};
  }

 private:
  std::array<Pins, most_game_balls> balls_{};
  std::size_t count_;
  std::size_t size_;
  unsigned shown_;
};

}  // namespace tenpin
