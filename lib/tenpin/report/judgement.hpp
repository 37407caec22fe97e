// The judge's report, and its suite for export.
#pragma once

#include <string>
#include <tenpin/judge/suite.hpp>

namespace tenpin {

[[nodiscard]] std::string judgement_text(const Judgement& judgement, bool color);
[[nodiscard]] std::string judgement_json(const Judgement& judgement);
[[nodiscard]] std::string judgement_junit(const Judgement& judgement);

/// A case with its right answer, as a line of JSON.
[[nodiscard]] std::string case_json(const Part& part, const Case& question,
                                    const Spelling& spelling);

}  // namespace tenpin
