// What a scorer says about one case, and the one interface through which it is asked.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <tenpin/judge/case.hpp>
#include <tenpin/judge/judge.hpp>

namespace tenpin {

struct Answer {
  enum class Kind { not_run, value, rejection, missing, output_limit, timeout, crash };

  Kind kind = Kind::not_run;
  std::string text{};              ///< What was printed, or what happened.
  std::optional<double> number{};  ///< A value such as NaN has none.
  std::string error_output{};
  std::size_t run_size = 1;  ///< More, if only a run of so many games was seen to have this fault.
  /// If running totals were asked for, the numbers given. They end with the last settled frame's.
  std::optional<std::vector<double>> running{};

  [[nodiscard]] bool is_right(const Case& question) const;
  /// Whether the scorer got as far as a value or a rejection.
  [[nodiscard]] bool given() const { return kind == Kind::value || kind == Kind::rejection; }
  /// Whether two answers say the same, in whatever words.
  [[nodiscard]] bool agrees(const Answer& other) const;
  /// The total given for a settled frame, or for frame 0 the game's.
  [[nodiscard]] std::optional<double> total(const Game& game, int frame) const;
  /// The first frame whose running total is wrong; 0 if none is, or if the game's total is.
  [[nodiscard]] int wrong_frame(const Game& game) const;
};

/// A case and what the scorer said.
struct Trial {
  Case question;
  Answer answer;

  [[nodiscard]] bool ran() const { return answer.kind != Answer::Kind::not_run; }
  [[nodiscard]] bool failed() const { return ran() && !answer.is_right(question); }
};

/// A function or a program, as the judge sees it.
struct Scorer {
  /// One answer for each case, asked in order. The flag is set for an experiment, which is worth
  /// running even when the suite has been given up.
  std::function<std::vector<Answer>(std::span<const Case>, bool)> ask;
  Spelling spelling;
  bool restarts = false;  ///< Each call of `ask` starts it afresh.
  bool batches = true;    ///< Many cases cost little more than one.
  /// Adds to a cause how to get this answer to the last of these cases. With none, it takes the
  /// whole suite.
  std::function<void(Cause&, std::span<const Case>, const Answer&)> annotate{};
};

}  // namespace tenpin
