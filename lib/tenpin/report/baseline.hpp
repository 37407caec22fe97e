// The file of known failures.
#pragma once

#include <filesystem>
#include <tenpin/judge/baseline.hpp>

namespace tenpin {

/// Throws std::runtime_error if the file is no baseline, or is missing and `may_be_new` is not set.
[[nodiscard]] Baseline read_baseline(const std::filesystem::path& path, bool may_be_new);

/// A failure a line, in order, so that a diff shows what changed.
[[nodiscard]] std::string baseline_text(const Baseline& baseline);

}  // namespace tenpin
