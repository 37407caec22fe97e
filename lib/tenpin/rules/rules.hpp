// The numbers of the game, and the few ways in which its rule sets differ.
#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string_view>

namespace tenpin {

/// Pins in a full rack of ten. Rules::rack() holds under any rules.
inline constexpr int rack_pins = 10;
/// Frames in a game.
inline constexpr int game_frames = 10;
/// Balls in the longest frame, under any rules.
inline constexpr int most_frame_balls = 3;
/// Balls in the longest game, under any rules.
inline constexpr int most_game_balls = most_frame_balls * game_frames;
/// The most that one frame is worth, with a rack of ten.
inline constexpr int max_frame_score = 3 * rack_pins;
/// The score of a perfect game, with a rack of ten.
inline constexpr int max_score = max_frame_score * game_frames;
/// What the pins of five-pin are worth, from left to right, and together.
inline constexpr std::array five_pin_points{2, 3, 5, 3, 2};
inline constexpr int five_pin_rack = 15;
/// The score of a perfect game, under the rules that allow the most.
inline constexpr int highest_score = 3 * five_pin_rack * game_frames;

/// A rule set. The default is ten-pin.
struct Rules {
  int strike_pins = rack_pins;  ///< So many pins or more, with a rack's first ball, are a strike.
  bool third_ball = false;      ///< A frame has up to three balls, not two.
  bool current_frame = false;   ///< A mark's bonus comes from its own frame, not from later balls.
  bool ten_box = false;         ///< A sheet marks ten pins in three balls with an X.
  bool five_pin = false;        ///< The rack has five pins, and a ball is their points.

  /// What a full rack is worth.
  [[nodiscard]] constexpr int rack() const { return five_pin ? five_pin_rack : rack_pins; }
  /// The score of a perfect game.
  [[nodiscard]] constexpr int perfect_game() const { return 3 * rack() * game_frames; }
  /// Whether a frame holds its own fill balls.
  [[nodiscard]] constexpr bool has_fill_balls(int frame) const {
    return frame == game_frames && !current_frame;
  }
  /// The most balls in a frame, numbered from 1: its boxes on a score sheet.
  [[nodiscard]] constexpr int boxes(int frame) const {
    return third_ball || has_fill_balls(frame) ? 3 : 2;
  }
  /// Balls in the longest game.
  [[nodiscard]] constexpr int longest_game() const {
    return (game_frames - 1) * boxes(1) + boxes(game_frames);
  }
  /// Balls in the shortest game: nine strikes and the shortest tenth.
  [[nodiscard]] constexpr int shortest_game() const {
    return game_frames - 1 + (current_frame ? 1 : boxes(1));
  }

  friend constexpr auto operator<=>(const Rules&, const Rules&) = default;
};

/// A rule set and the name that `--rules` takes.
struct RuleSet {
  std::string_view name;
  Rules rules;
};

/// Every rule set that has a name, ten-pin first. Later releases may add more.
inline constexpr std::array<RuleSet, 7> rule_sets{{
    // name           strike_pins, third_ball, current_frame, ten_box, five_pin
    {"tenpin", {10, false, false, false}},
    {"current-frame", {10, false, true, false}},
    {"no-tap-9", {9, false, false, false}},
    {"no-tap-8", {8, false, false, false}},
    {"duckpin", {10, true, false, false}},
    {"candlepin", {10, true, false, true}},
    {"five-pin", {15, true, false, false, true}},
}};

/// The rule set of that name, if there is one.
[[nodiscard]] constexpr std::optional<Rules> find_rules(std::string_view name) {
  for (const RuleSet& set : rule_sets) {
    if (set.name == name) return set.rules;
  }
  return std::nullopt;
}

/// A rule set's name; empty if it has none.
[[nodiscard]] constexpr std::string_view name_of(const Rules& rules) {
  for (const RuleSet& set : rule_sets) {
    if (set.rules == rules) return set.name;
  }
  return {};
}

}  // namespace tenpin
