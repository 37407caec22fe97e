// How to ask one file about games: through a function or a class in it, or as a whole program.
#pragma once

#include <tenpin/programs/binding.hpp>
#include <tenpin/programs/session.hpp>
#include <tenpin/programs/workspace.hpp>

namespace tenpin {

struct Approach {
  Discovery found;
  std::string text;  ///< What is called, and how; empty for a program.
  Claim claim;
  bool exported = true;
};

/// With `takes_arguments`, the game may also be one.
[[nodiscard]] Approach approach_program(const Command& command, const Request& request,
                                        bool takes_arguments, const Status& status);

/// `code` is in the workspace. Throws CannotStart or NoScorer, and std::runtime_error if two
/// scorers in it disagree.
[[nodiscard]] Approach approach_source(const Listing& code, const std::string& name,
                                       const Request& request, Workspace& workspace,
                                       const Status& status);

}  // namespace tenpin
