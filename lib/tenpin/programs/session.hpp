// Judges another program from start to end.
#pragma once

#include <tenpin/judge/examine.hpp>
#include <tenpin/programs/discover.hpp>

namespace tenpin {

/// What the user asked for.
struct Request {
  Program program;
  Unknowns unknown;
  /// The games, given how they are written and whether each costs a process.
  std::function<Suite(const Spelling&, bool each)> suite;
  bool partial = false;

  // For commands that repeat the judging:
  std::string judge = "tenpin";            ///< How this command is called.
  std::vector<std::string> suite_flags{};  ///< Those that chose the games.
  std::vector<std::string> source{};       ///< Those that stand in place of a command, if any do.
};

/// The games of `--only`. Throws std::invalid_argument if one cannot be read.
[[nodiscard]] Suite chosen_games(std::string_view cards, bool partial);

[[nodiscard]] Examination judge_program(const Request& request, const Discovery& found,
                                        Patience& patience, const Status& status);

}  // namespace tenpin
