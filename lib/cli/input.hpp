// What validate, score and fmt share: the flags about input, and reading it with its findings.
#pragma once

#include <cli/command.hpp>
#include <cli/console.hpp>
#include <tenpin/report/findings.hpp>

namespace tenpin::cli {

struct InputFlags {
  std::vector<std::string> files;
  std::optional<std::string> from;
  std::string rules = "tenpin";
  FileOptions options;
  std::uint64_t max_errors = 100;
  bool verbose = false;

  /// A command's own options, with the ones about input around them.
  [[nodiscard]] std::vector<Option> with(std::vector<Option> own);
  /// The files, with those of each folder in its place, or standard input if there are none.
  [[nodiscard]] std::vector<std::string> paths() const;
};

/// The names of the notations, as choices for a flag.
[[nodiscard]] std::vector<std::string> notation_names();

/// `--rules`, with the names of the rule sets as its choices.
[[nodiscard]] Option rules_option(std::string& rules);

/// `--zero`, for the commands that write games.
[[nodiscard]] Option zero_option(std::optional<std::string>& zero);

/// The rule that `--handicap` gives, if it is given.
[[nodiscard]] std::optional<HandicapRule> handicap_rule(const std::optional<std::string>& text);

class Input {
 public:
  using Show = std::function<void(const std::string& file, const Finding& finding)>;

  /// Shows a finding as text.
  [[nodiscard]] static Show text_on(Stream stream);

  /// `show` gets the findings up to `--max-errors`, and anything else to say goes to `notes`.
  Input(const InputFlags& flags, Show show, Stream notes);

  /// Reads one file, and says why if it could not be read to its end.
  FileSummary read(const std::string& path, RecordSink sink);

  [[nodiscard]] const Rules& rules() const { return options_.game.rules; }

  /// Prints what was held back, and gives the exit status that the input has earned.
  Exit finish();

 private:
  FileOptions options_;
  bool verbose_;
  Show show_;
  Stream notes_;
  FindingLimit limit_;
  Exit status_ = Exit::ok;
};

}  // namespace tenpin::cli
