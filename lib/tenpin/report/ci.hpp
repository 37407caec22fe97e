// Findings for a repository's CI: GitHub's annotations, and JUnit.
#pragma once

#include <tenpin/report/findings.hpp>

namespace tenpin {

/// A workflow command that puts the finding on its line.
[[nodiscard]] std::string github_annotation(std::string_view file, const Finding& finding);
/// The same for a file that could not be read.
[[nodiscard]] std::string github_refusal(std::string_view file, std::string_view reason);

/// What one file's test case holds.
struct FileOutcome {
  std::string file;
  FileSummary summary{};
  std::string findings{};  ///< As text.
};

/// A JUnit report with a test case for each file.
[[nodiscard]] std::string files_junit(std::span<const FileOutcome> files);

}  // namespace tenpin
