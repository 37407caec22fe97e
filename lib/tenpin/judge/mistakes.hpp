// Deliberately wrong scorers. They name a scorer's mistake when they give its answers, and they are
// the judge's own tests.
#pragma once

#include <span>
#include <string_view>
#include <tenpin/judge/case.hpp>

namespace tenpin {

/// One frame as a scorer sees it: its balls and all that follow.
struct FrameView {
  int number;
  std::span<const Pins> game;
  std::size_t start;

  /// The frame's first ball is 0. Past the end of the game there are only misses.
  [[nodiscard]] int operator[](std::size_t i) const {
    return start + i < game.size() ? game[start + i] : 0;
  }
};

/// Forms of one mistake share its name. Exactly one of the three functions is set.
struct Mistake {
  std::string_view name;
  std::string_view summary;
  int (*frame_worth)(const FrameView&) = nullptr;
  int (*game_total)(const Game&) = nullptr;
  int (*turn_worth)(const Balls& turns, std::size_t i) = nullptr;  ///< Under the doubling rule.

  /// What a scorer with this mistake answers; nothing if it is no scorer of such cases.
  [[nodiscard]] std::optional<int> answer(const Case& question) const;
};

[[nodiscard]] std::span<const Mistake> known_mistakes();

}  // namespace tenpin
