// The games that the judge asks about, built from the rules.
#pragma once

#include <string>
#include <tenpin/judge/case.hpp>
#include <tenpin/judge/judge.hpp>
#include <vector>

namespace tenpin {

struct Part {
  std::string name;
  std::string coverage;
  std::vector<Case> cases{};
  bool chosen = false;  ///< By the user, who wants to hear about these very cases.
};

using Suite = std::vector<Part>;

[[nodiscard]] Suite tenpin_suite(const JudgeOptions& options);
[[nodiscard]] Suite doubling_suite(const JudgeOptions& options);

/// Takes out the games that have no running total yet, whose answer would be an empty line.
void drop_unsettled(Suite& suite);

/// How many random cases the options ask for.
[[nodiscard]] std::uint64_t random_cases(const JudgeOptions& options);

}  // namespace tenpin
