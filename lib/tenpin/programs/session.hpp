// Judges another program from start to end.
#pragma once

#include <tenpin/judge/examine.hpp>
#include <tenpin/programs/discover.hpp>
#include <tenpin/programs/reproduce.hpp>

namespace tenpin {

/// What the user asked for.
struct Request {
  Program program;
  Unknowns unknown;
  /// The games, given how they are written and whether each costs a process.
  std::function<Suite(const Spelling&, bool each)> suite;
  Invocation invocation;
  std::string called{};  ///< In a source, if it is not run as a program.
  bool stages = false;   ///< Whether to find how far the scorer has come.
};

/// The games of `--only`. Throws std::invalid_argument if one cannot be read.
[[nodiscard]] Suite chosen_games(std::string_view cards, bool partial, const Rules& rules);

[[nodiscard]] Examination judge_program(const Request& request, const Discovery& found,
                                        const Status& status);

}  // namespace tenpin
