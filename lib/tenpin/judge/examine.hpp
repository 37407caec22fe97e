// Runs a suite past a scorer, groups the failures by cause, and explains each.
#pragma once

#include <tenpin/judge/answer.hpp>
#include <tenpin/judge/suite.hpp>

namespace tenpin {

struct Examination {
  Judgement judgement;
  std::vector<Trial> trials{};  ///< The suite's cases, in order.
};

[[nodiscard]] Examination examine(const Suite& suite, const Scorer& scorer);

/// What suggests that a program's answers were misread; empty if nothing does.
[[nodiscard]] std::string misreading_hint(std::span<const Trial> trials);

/// The diagnosis of a scorer that gives one answer to everything, which needs no example.
inline constexpr std::string_view constant_answer = "constant-answer";

/// A failed trial, with its answer in a form that stays the same from run to run.
[[nodiscard]] FailedGame failed_game(const Trial& trial);
/// The same on one line, as reports give it.
[[nodiscard]] std::string asked_text(const FailedGame& game);

}  // namespace tenpin
