// Experiments on a scorer: smaller games that fail, and how often it counts each ball.
#pragma once

#include <chrono>
#include <map>
#include <tenpin/judge/answer.hpp>

namespace tenpin {

using TrialTest = std::function<bool(const Trial&)>;
/// By how much an answer is too high, if it is a number.
using Excess = std::function<std::optional<double>(const Trial&)>;

/// An answer's excess as a weighted sum of the game's balls.
struct Weights {
  /// For each ball, what one more pin adds; nothing if that cannot be measured. A spare's first
  /// ball can only gain pins from its second, so it holds the difference between the two.
  std::vector<std::optional<int>> slopes{};
  double rest = 0;
};

class Lab {
 public:
  /// Experiments improve a report and decide no verdict, so they stop when `time` has passed.
  /// `handful` is how many cases are worth asking when the first may be enough.
  Lab(const Scorer& scorer, std::chrono::seconds time, std::size_t handful);

  /// No case is put to the scorer twice. The trials end with the first that `enough` takes.
  [[nodiscard]] std::vector<Trial> ask(const std::vector<Case>& cases,
                                       const TrialTest& enough = {});
  /// Everything asked so far, by card.
  [[nodiscard]] const std::map<std::string, Trial>& log() const { return log_; }
  /// Whether a case went unanswered for want of time.
  [[nodiscard]] bool gave_up() const { return gave_up_; }

  /// Allows at least so much more time.
  void renew(std::chrono::seconds time);

  /// A trial that `keep` takes, and than which it takes none that is one step simpler.
  [[nodiscard]] Trial shrink(Trial trial, const TrialTest& keep);
  /// Changes one ball of a game at a time, within its pattern of strikes, spares and opens.
  [[nodiscard]] Weights weigh(const Trial& trial, const Excess& excess);

 private:
  const Scorer& scorer_;
  std::chrono::steady_clock::time_point deadline_;
  std::size_t handful_;
  std::map<std::string, Trial> log_;
  bool gave_up_ = false;
};

/// Sets a cause's `miscounts` and `miscounted`, for the total at its `frame`.
void count_balls(Cause& cause, const Trial& trial, Lab& lab);

}  // namespace tenpin
