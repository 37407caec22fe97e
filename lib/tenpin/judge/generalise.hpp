// From one smallest failing game to the frames that matter in it, and the error that they cause.
#pragma once

#include <tenpin/judge/condition.hpp>
#include <tenpin/judge/lab.hpp>

namespace tenpin {

/// What an experiment says of the fault being studied. One that has another fault says nothing.
enum class Seen { fault, none, unknown };

/// The error that a FrameShape causes, as a weighted sum of the balls near its start.
struct Formula {
  struct Term {
    int frame;  ///< From the start.
    int place;  ///< In that frame, from 0.
    int ball;   ///< The same ball, counted from the start's first.
    int times;
  };

  std::vector<Term> terms{};
  double constant = 0;
  bool by_frame = false;  ///< A scorer finds a ball by its frame, or by counting balls.

  [[nodiscard]] double at(const Frames& game, int start) const;
  /// Whether it gives this error, by frame or not.
  [[nodiscard]] bool may_give(double error, const Game& game, int start) const;
};

struct Pattern {
  FrameShape shape;
  std::optional<Formula> formula;  ///< Absent if there is no number, or distant balls matter.

  /// What it adds to a game's total. It must have a formula.
  [[nodiscard]] double error(const Game& game) const;
};

/// Open frames with no miss, among which a miscounted ball shows.
[[nodiscard]] Game plain_game(const Rules& rules);

/// Changes the frames of a finished game, and moves them, to see when the fault stays. Nothing if
/// no few frames decide that.
[[nodiscard]] std::optional<Pattern> generalise(const Game& smallest, Lab& lab,
                                                const std::function<Seen(const Trial&)>& see,
                                                const Excess& excess);

}  // namespace tenpin
