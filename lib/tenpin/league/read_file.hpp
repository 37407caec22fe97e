// A file's bytes to checked records: the whole pipeline.
#pragma once

#include <tenpin/league/audit.hpp>
#include <tenpin/sources/lines.hpp>

namespace tenpin {

/// What a file came to. After a refusal, nothing else in it is to be trusted.
struct FileSummary : Tally {
  Refusal refusal{};
  Format format = Format::lines;
  std::string description{};  ///< What it was read as.
  TextForm form{};
  std::vector<FieldUse> fields{};
  std::shared_ptr<const Layout> layout{};  ///< The one that was used; null for typed lines.
};

/// The records do not depend on how reads split the bytes.
[[nodiscard]] FileSummary read_file(ReadBytes read, const FileOptions& options,
                                    const RecordSink& sink);

/// Each other rule set under which a file is wholly right. `reopen` gives the file from its start.
[[nodiscard]] std::vector<std::string_view> other_rules(const std::function<ReadBytes()>& reopen,
                                                        FileOptions options);
/// Advice that names those; empty if there is none.
[[nodiscard]] std::string suggest_rules(std::span<const std::string_view> names);

}  // namespace tenpin
