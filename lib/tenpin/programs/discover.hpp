// Finds out how to speak to a program by trying a few easy games.
#pragma once

#include <tenpin/judge/judge.hpp>
#include <tenpin/programs/interview.hpp>
#include <variant>

namespace tenpin {

/// What the user has left open.
struct Unknowns {
  bool protocol = true;
  bool notation = true;  ///< Or the style of lists.
  bool zero = true;
};

/// The program with the blanks filled in, or else why it cannot be judged.
[[nodiscard]] std::variant<Program, Cause> discover(const Program& given, const Unknowns& unknown,
                                                    const Status& status);

}  // namespace tenpin
