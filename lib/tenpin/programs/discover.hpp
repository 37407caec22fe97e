// Finds out how to speak to a program by trying a few easy games.
#pragma once

#include <tenpin/judge/judge.hpp>
#include <tenpin/programs/interview.hpp>

namespace tenpin {

/// What the user has left open.
struct Unknowns {
  bool protocol = true;
  bool notation = true;  ///< Or the style of lists.
  bool zero = true;
};

struct Discovery {
  Program program;  ///< With the blanks filled in.
  int right = 0;    ///< Of the easy cases.
  std::vector<Case> sent{};
  std::optional<Cause> unfit{};  ///< Why it cannot be judged, as the cases in `sent` show.
};

inline constexpr int easy_count = 6;
/// With `fill_balls`, each game has a spare in the tenth.
[[nodiscard]] std::vector<Case> easy_cases(const Program& program, bool fill_balls = false);

/// The ways to write a case that the user has left open, likeliest first.
[[nodiscard]] std::vector<Spelling> spellings(const Program& given, const Unknowns& unknown);

[[nodiscard]] Discovery discover(const Program& given, const Unknowns& unknown, Patience& patience,
                                 const Status& status);

}  // namespace tenpin
