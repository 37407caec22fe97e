// A file's bytes to checked records: the whole pipeline.
#pragma once

#include <tenpin/league/audit.hpp>
#include <tenpin/sources/lines.hpp>

namespace tenpin {

/// A column or a key, and how it was taken.
struct FieldUse {
  std::string_view noun;
  std::string name;
  std::string_view use;
  bool set_aside;
};

/// What a file came to. After a refusal, nothing else in it is to be trusted.
struct FileSummary : Tally {
  Refusal refusal{};
  Layout layout = Layout::lines;
  std::string description{};  ///< What it was read as.
  TextForm form{};
  std::vector<FieldUse> fields{};
};

/// The records do not depend on how reads split the bytes.
[[nodiscard]] FileSummary read_file(ReadBytes read, const FileOptions& options,
                                    const RecordSink& sink);

/// Advice that names each other rule set under which a file is wholly right; empty if there is
/// none. `reopen` gives the file from its start.
[[nodiscard]] std::string suggest_rules(const std::function<ReadBytes()>& reopen,
                                        FileOptions options);

}  // namespace tenpin
