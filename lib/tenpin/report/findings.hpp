// Findings as a compiler would print them, and what a file came to.
#pragma once

#include <cstdint>
#include <string>
#include <tenpin/league/read_file.hpp>

namespace tenpin {

/// A sheet's cell, as in `'Week 3'!F13`.
[[nodiscard]] std::string cell_name(const Finding& finding);

/// One finding: its place, message and code, the line with a caret, and any help and fix.
[[nodiscard]] std::string finding_text(std::string_view file, const Finding& finding, bool color);

/// Decides which findings are shown in full, and counts them all.
class FindingLimit {
 public:
  /// 0 means no limit.
  explicit FindingLimit(std::uint64_t limit) : limit_(limit), counts_(codes().size()) {}

  /// Counts a finding, and says whether to show it. Spelling findings leave the room for rule
  /// findings untouched.
  bool admit(const Diagnostic& finding);

  /// The counts by code, if any finding was not shown.
  [[nodiscard]] std::string overflow_text() const;
  [[nodiscard]] bool saw_spelling() const { return all_ > rules_; }

 private:
  std::uint64_t limit_;
  std::uint64_t all_ = 0;
  std::uint64_t rules_ = 0;
  std::uint64_t hidden_ = 0;
  std::vector<std::uint64_t> counts_;
};

/// What was not checked, as in `columns Shoes, Notes; sheet Dues`. Empty if all was.
[[nodiscard]] std::string not_checked(const FileSummary& summary);

/// The one-line summary of a file.
[[nodiscard]] std::string summary_text(std::string_view file, const FileSummary& summary,
                                       bool color);

/// How a line with no game was taken, for `--verbose`.
[[nodiscard]] std::string aside_text(std::string_view file, const Record& aside);
/// How each column and key was taken, for `--verbose`.
[[nodiscard]] std::string fields_text(std::string_view file, const FileSummary& summary);

}  // namespace tenpin
