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

/// Advice that names each other rule set under which a file is wholly right; empty if there is
/// none. `reopen` gives the file from its start.
[[nodiscard]] std::string suggest_rules(const std::function<ReadBytes()>& reopen,
                                        FileOptions options);

}  // namespace tenpin
