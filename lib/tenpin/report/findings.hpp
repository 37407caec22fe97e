// Diagnostics as a compiler would print them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tenpin/files/record.hpp>

namespace tenpin {

/// One finding: its place, message and code, the line with a caret, and any help and fix.
[[nodiscard]] std::string finding_text(std::string_view file, const Diagnostic& finding,
                                       const Source& source, bool color);

/// Decides which findings are shown in full, and counts them all.
class FindingLimit {
 public:
  /// 0 means no limit.
  explicit FindingLimit(std::uint64_t limit) : limit_(limit) {}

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
  std::map<Code, std::uint64_t> counts_;
};

/// What was read from one file.
struct FileTally {
  std::string description{};
  std::uint64_t games = 0;
  std::uint64_t errors = 0;
  std::uint64_t skipped = 0;
};

/// The one-line summary of a file.
[[nodiscard]] std::string tally_text(std::string_view file, const FileTally& tally, bool color);

}  // namespace tenpin
