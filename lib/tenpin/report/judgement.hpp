// The judge's report, and its suite for export.
#pragma once

#include <string>
#include <tenpin/judge/baseline.hpp>
#include <tenpin/judge/suite.hpp>

namespace tenpin {

/// The file and what was called in it; empty for a command.
[[nodiscard]] std::string judged_text(const Judgement& judgement);
/// Its diagnosis, or else its verdict.
[[nodiscard]] std::string cause_title(const Cause& cause);
[[nodiscard]] std::string cause_text(const Cause& cause, const Rules& rules, bool color);
[[nodiscard]] std::string baseline_text(const Comparison& baseline);

[[nodiscard]] std::string judgement_text(const Judgement& judgement, bool color,
                                         const std::optional<Comparison>& baseline = {});
/// `source` is empty for a command.
[[nodiscard]] std::string judgement_json(const Judgement& judgement,
                                         const std::optional<Comparison>& baseline,
                                         const std::string& source);

/// A case with its right answer, as a line of JSON.
[[nodiscard]] std::string case_json(const Part& part, const Case& question,
                                    const Spelling& spelling, bool running);

}  // namespace tenpin
