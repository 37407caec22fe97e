// How to speak to a program: what one run is sent, and what it answers.
#pragma once

#include <memory>
#include <span>
#include <tenpin/programs/contest_file.hpp>
#include <tenpin/programs/output.hpp>
#include <tenpin/programs/process.hpp>

namespace tenpin {

enum class Protocol { lines, contest, each };

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 3> protocol_names{"lines", "contest", "each"};

/// Stands for the game in an argument or a template.
inline constexpr std::string_view placeholder = "{}";

/// Answers beyond one a game are counted up to this many.
inline constexpr std::size_t max_extra_answers = 3;

struct Program {
  std::vector<std::string> command;
  Place place{};
  bool doubling = false;
  Rules rules{};  ///< Unless it is `doubling`.
  Protocol protocol = Protocol::lines;
  Spelling spelling{};
  std::optional<std::string> end{};
  std::optional<std::string> wrapper{};     ///< `--template`.
  std::optional<std::string> answer{};      ///< A regular expression.
  std::optional<std::string> input_file{};  ///< Where it looks for the contest file.
  Seconds timeout{10};                      ///< For one run.
  bool running = false;                     ///< It answers with running totals.
  bool no_chatter = false;                  ///< Every line that it prints is an answer.

  // Lines that look like answers in every run, as a banner or a last prompt may.
  std::size_t extra_before = 0;
  std::size_t extra_after = max_extra_answers;

  [[nodiscard]] bool takes_argument() const;
  /// `--rules` and its value, unless that is the default.
  [[nodiscard]] std::vector<std::string> rules_flag() const;
  /// The flags that ask for all this.
  [[nodiscard]] std::string flags() const;
  /// What a run with these cases gets on standard input.
  [[nodiscard]] std::string input(std::span<const Case> cases) const;
  /// The command for a run with these cases.
  [[nodiscard]] std::vector<std::string> arguments(std::span<const Case> cases) const;
};

/// The flags that ask for a way to write games, starting with `--notation`.
[[nodiscard]] std::vector<std::string> spelling_flags(const Spelling& spelling);

/// Words as one line that a POSIX shell reads back as just those words.
[[nodiscard]] std::string shell_words(const std::vector<std::string>& words);

/// One run and its answers.
struct Exchange {
  Run run;
  std::vector<Answer> answers;
  std::size_t extra = 0;        ///< Answers beyond one a case.
  bool surplus = false;         ///< Whether those are more than a banner or a last prompt.
  std::optional<Answer> fault;  ///< Set unless the run gave one answer for each case, unharmed.
};

/// Runs a program. Under the `each` protocol, several threads may use it at once.
class Runner {
 public:
  explicit Runner(Program program);

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] Exchange run(std::span<const Case> cases, Seconds time_limit,
                             std::size_t output_limit) const;
  /// The same, through a shell command that supplies the input itself.
  [[nodiscard]] Exchange run_shell(const std::string& command, std::size_t cases,
                                   Seconds time_limit) const;

 private:
  [[nodiscard]] Exchange listen(const Launch& launch, std::size_t cases) const;

  Program program_;
  std::optional<Regex> pattern_;
  std::optional<ContestFile> file_;
};

}  // namespace tenpin
