// Known failures, which let a test pass for as long as nothing gets worse.
#pragma once

#include <set>
#include <tenpin/judge/answer.hpp>

namespace tenpin {

/// Cards, each with the wrong answer that it got.
using Baseline = std::set<std::pair<std::string, std::string>>;

struct Comparison {
  std::size_t known = 0;              ///< Failures that the baseline holds.
  std::vector<FailedGame> fresh{};    ///< Those that it does not, simplest first.
  std::vector<std::string> mended{};  ///< Its cards that now pass. One not asked is not mended.
  bool holds = false;                 ///< Games were answered, and no failure is new.
};

[[nodiscard]] Baseline baseline_of(std::span<const Trial> trials);
[[nodiscard]] Comparison compare(std::span<const Trial> trials, const Baseline& baseline);

}  // namespace tenpin
