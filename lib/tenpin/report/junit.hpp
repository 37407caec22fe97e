// The judge's reports for CI.
#pragma once

#include <tenpin/judge/baseline.hpp>
#include <tenpin/report/class_table.hpp>

namespace tenpin {

/// A test for each part and each cause. While a baseline holds, those that fail are skipped.
[[nodiscard]] std::string judgement_junit(const Judgement& judgement,
                                          const std::optional<Comparison>& baseline);
/// A test for each submission.
[[nodiscard]] std::string class_junit(const std::vector<ClassRow>& rows);

}  // namespace tenpin
