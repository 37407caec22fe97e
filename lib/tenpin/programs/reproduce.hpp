// Shell commands that reproduce a failure. None is given before it has been run, and has failed.
#pragma once

#include <map>
#include <tenpin/programs/patience.hpp>

namespace tenpin {

/// Is set for a judge that another runs, to see that it fails. It gives no commands of its own.
inline constexpr const char* reproducing_variable = "TENPIN_REPRODUCING";

/// The words of a command that repeats the judging, beside those that Program::flags() gives.
struct Invocation {
  std::string judge = "tenpin";            ///< How this command is called.
  std::vector<std::string> suite_flags{};  ///< Those that chose the games.
  std::vector<std::string> source{};       ///< Those that stand in place of a command, if any do.
  bool partial = false;

  /// How the judge speaks to the program, as flags.
  [[nodiscard]] std::string flags(const Program& program) const;
};

class Reproducer {
 public:
  Reproducer(Invocation invocation, Program program, const Patience& patience)
      : invocation_(std::move(invocation)), program_(std::move(program)), patience_(patience) {}

  /// Gives a cause the shortest command that may get this answer to the last of these cases, or
  /// with no answer, any wrong one.
  void propose(Cause& cause, std::span<const Case> cases, const std::optional<Answer>& answer,
               const Runner& runner);
  /// Runs the commands that start a judge, and withdraws those that do not fail so. From here on no
  /// Runner may be alive, since that judge needs the contest file.
  void confirm(Judgement& judgement) const;
  /// Gives the whole judging to the causes that have no command, if it fails again.
  void fall_back(Judgement& judgement) const;

 private:
  [[nodiscard]] std::string judging(std::vector<std::string> games, Seconds timeout) const;

  Invocation invocation_;
  Program program_;
  const Patience& patience_;
  std::map<std::string, std::string> unconfirmed_;  // Commands, and what each must print.
};

}  // namespace tenpin
