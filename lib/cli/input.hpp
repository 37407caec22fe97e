// What validate, score and fmt share: the flags about input, and reading it with its findings.
#pragma once

#include <cli/command.hpp>
#include <cli/console.hpp>
#include <tenpin/files/game_lines.hpp>
#include <tenpin/report/findings.hpp>

namespace tenpin::cli {

struct InputFlags {
  std::vector<std::string> files;
  std::optional<std::string> from;
  std::optional<std::string> name_column;
  std::optional<std::string> total_column;
  std::uint64_t max_errors = 100;
  bool strict = false;  ///< Spelling findings are errors.
  bool partial = false;

  /// A command's own options, with the ones about input around them.
  [[nodiscard]] std::vector<Option> with(std::vector<Option> own);
  /// The files, or standard input if there are none.
  [[nodiscard]] std::vector<std::string> paths() const;
};

/// The names of the notations, as choices for a flag.
[[nodiscard]] std::vector<std::string> notation_names();

/// `--zero`, for the commands that write games.
[[nodiscard]] Option zero_option(std::optional<std::string>& zero);

class Input {
 public:
  /// Findings are printed as text on `findings`, if given.
  Input(const InputFlags& flags, std::optional<Stream> findings);

  /// Reads one file. Returns nothing, after saying why, if it could not be read to its end.
  std::optional<FileTally> read(const std::string& path, const RecordSink& sink,
                                const TotalsSink& totals = {});

  /// The layout of the last file read.
  [[nodiscard]] Layout layout() const { return layout_; }

  /// Prints what was held back, and gives the exit status that the input has earned.
  Exit finish();

 private:
  void report(const std::string& name, Record& record, FileTally& tally);

  FileOptions options_;
  bool strict_;
  std::optional<Stream> findings_;
  FindingLimit limit_;
  Layout layout_ = Layout::lines;
  Exit status_ = Exit::ok;
};

}  // namespace tenpin::cli
