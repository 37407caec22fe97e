// What failing games may have in common, and how that is said.
#pragma once

#include <algorithm>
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

  std::array<int, most_frame_balls> balls{unbowled, unbowled, unbowled};
  Clearance made = Clearance::none;

  /// A ball's pins, counted from 0; none if it is not bowled.
  [[nodiscard]] int operator[](int i) const {
    return std::max(balls[static_cast<std::size_t>(i)], 0);
  }
  [[nodiscard]] int size() const {
    return static_cast<int>(std::ranges::find(balls, unbowled) - balls.begin());
  }
  [[nodiscard]] int pins() const { return (*this)[0] + (*this)[1] + (*this)[2]; }
  [[nodiscard]] bool strike() const { return made == Clearance::strike; }
  [[nodiscard]] bool open() const { return made == Clearance::none; }
  friend bool operator==(const Frame&, const Frame&) = default;
};

/// The frame that as many of these balls as it takes make.
[[nodiscard]] Frame frame_of(const Rules& rules, const std::vector<int>& balls);

inline constexpr int most_frames = game_frames + 2;

/// A game's frames, counted from 0.
struct Frames {
  explicit Frames(const Game& game);

  Frame& operator[](int i) { return all[static_cast<std::size_t>(i)]; }
  /// Outside the game nothing is bowled.
  [[nodiscard]] Frame at(int i) const {
    return i < 0 || i >= most_frames ? Frame() : all[static_cast<std::size_t>(i)];
  }
  /// The finished game that they make, with a miss for each ball not bowled.
  [[nodiscard]] Game game() const;

  Rules rules;
  std::array<Frame, most_frames> all{};
};

/// Some of the ways to bowl at a rack: in ten-pin, of 66.
class FrameSet {
 public:
  explicit FrameSet(const Rules& rules = {}) : rules_(rules) {}
  static FrameSet any(const Rules& rules);

  /// The members that pass a test, or that end so.
  [[nodiscard]] FrameSet where(const std::function<bool(const Frame&)>& test) const;
  [[nodiscard]] FrameSet where(Clearance made) const;

  void add(const Frame& frame);
  /// A frame that is half bowled is held if it may yet become a member.
  [[nodiscard]] bool holds(const Frame& frame) const { return bits_[bit(frame)]; }
  [[nodiscard]] bool empty() const { return members_.empty(); }
  [[nodiscard]] const std::vector<Frame>& members() const { return members_; }
  /// Whether it holds only some of the frames of a kind, such as some spares.
  [[nodiscard]] bool goes_by_counts() const;
  /// As in "a strike or a spare".
  [[nodiscard]] std::string text() const;

  FrameSet& operator|=(const FrameSet& other);
  bool operator==(const FrameSet& other) const { return bits_ == other.bits_; }

 private:
  static constexpr std::size_t side = five_pin_rack + 2;
  static std::size_t bit(const Frame& frame) {
    std::size_t place = 0;
    for (const int pins : frame.balls) place = place * side + static_cast<std::size_t>(pins + 1);
    return place;
  }

  Rules rules_;
  std::vector<Frame> members_;
  std::bitset<side * side * side> bits_;  // The members, and the ways to start one.
};

/// Some frames in a row, and the places in a game where they matter.
struct FrameShape {
  std::vector<FrameSet> frames{};
  FrameSet not_after = FrameSet();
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
