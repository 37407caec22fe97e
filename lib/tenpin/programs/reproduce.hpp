// Shell commands that reproduce a failure.
#pragma once

#include <tenpin/programs/interview.hpp>

namespace tenpin {

/// The words of a command that repeats the judging, beside those that Program::flags() gives.
struct Invocation {
  std::string judge = "tenpin";            ///< How this command is called.
  std::vector<std::string> suite_flags{};  ///< Those that chose the games.
  std::vector<std::string> source{};       ///< Those that stand in place of a command, if any do.
  bool partial = false;

  /// How the judge speaks to the program, as flags.
  [[nodiscard]] std::string flags(const Program& program) const;
};

/// The shortest command that gets this answer to the last of these cases, or with no answer, any
/// wrong one. With no cases, it is the whole judging.
[[nodiscard]] std::string reproducing_command(const Invocation& invocation,
                                              const Interview& interview,
                                              std::span<const Case> cases,
                                              const std::optional<Answer>& answer);

}  // namespace tenpin
