// Runs a suite past a scorer, groups the failures by cause, and shrinks an example of each.
#pragma once

#include <functional>
#include <span>
#include <tenpin/judge/answer.hpp>
#include <tenpin/judge/suite.hpp>

namespace tenpin {

/// A function or a program, as the judge sees it.
struct Scorer {
  /// One answer for each case, asked in order.
  std::function<std::vector<Answer>(std::span<const Case>)> ask;
  Spelling spelling;
  bool restarts = false;  ///< Each call of `ask` starts it afresh.
  /// Adds to a cause how to reproduce it with these cases; with none, it takes the whole suite.
  std::function<void(Cause&, std::span<const Case>)> annotate{};
};

[[nodiscard]] Judgement examine(const Suite& suite, const Scorer& scorer);

}  // namespace tenpin
