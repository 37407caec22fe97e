// What failing games may have in common, and how that is said.
#pragma once

#include <array>
#include <bitset>
#include <functional>
#include <string>
#include <tenpin/rules/game.hpp>
#include <vector>

namespace tenpin {

/// The balls at one rack. Fill balls make frames 11 and 12, so that the tenth is like any other.
struct Frame {
  static constexpr int unbowled = -1;

  int first = unbowled;
  int second = unbowled;  ///< 0 after a strike.

  [[nodiscard]] bool strike() const { return first == rack_pins; }
  [[nodiscard]] bool open() const { return first + second < rack_pins; }
  friend bool operator==(const Frame&, const Frame&) = default;
};

inline constexpr int most_frames = game_frames + 2;

/// A game's frames, counted from 0.
struct Frames {
  Frames() = default;
  explicit Frames(const Game& game);

  Frame& operator[](int i) { return all[static_cast<std::size_t>(i)]; }
  /// Outside the game nothing is bowled.
  [[nodiscard]] Frame at(int i) const {
    return i < 0 || i >= most_frames ? Frame() : all[static_cast<std::size_t>(i)];
  }
  /// The finished game that they make, with a miss for each ball not bowled.
  [[nodiscard]] Game game() const;

  std::array<Frame, most_frames> all{};
};

/// Some of the 66 ways to bowl at a rack.
class FrameSet {
 public:
  static FrameSet where(const std::function<bool(Frame)>& test);
  static const FrameSet opens, spares, strikes, any;

  void add(Frame frame) { bits_.set(bit(frame)); }
  /// A frame that is half bowled is held if it may yet become a member.
  [[nodiscard]] bool holds(Frame frame) const;
  [[nodiscard]] std::vector<Frame> members() const;
  /// Whether it holds only some of the spares, or of the open frames.
  [[nodiscard]] bool goes_by_counts() const;
  /// As in "a strike or a spare".
  [[nodiscard]] std::string text() const;

  FrameSet& operator|=(const FrameSet& other);
  friend bool operator==(const FrameSet&, const FrameSet&) = default;

 private:
  static constexpr int side = rack_pins + 1;
  static std::size_t bit(Frame frame) {
    const int place = frame.first * side + frame.second;
    return static_cast<std::size_t>(place);
  }

  std::bitset<std::size_t{side} * side> bits_;
};

/// Some frames in a row, and the places in a game where they matter.
struct FrameShape {
  std::vector<FrameSet> frames{};
  FrameSet not_after{};
  std::vector<int> starts{};  ///< In order, counted from 0.

  [[nodiscard]] bool fits(const Frames& game, int start) const;
  [[nodiscard]] bool holds(const Game& game) const;
  /// As in "two strikes in a row, in frames 1 to 9".
  [[nodiscard]] std::string text() const;
};

struct Condition {
  std::string text;
  std::function<bool(const Game&)> holds;
};

/// Conditions that are true of this game and that no FrameShape can state, such as a high total.
[[nodiscard]] std::vector<Condition> whole_game_conditions(const Game& game);

/// How many strikes and spares a game has.
[[nodiscard]] int marks_in(const Game& game);

}  // namespace tenpin
