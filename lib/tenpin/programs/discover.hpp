// Finds out how to speak to a program by trying a few easy games.
#pragma once

#include <tenpin/judge/judge.hpp>
#include <tenpin/programs/interview.hpp>
#include <tenpin/programs/spellings.hpp>

namespace tenpin {

struct Discovery {
  Program program;  ///< With the blanks filled in.
  int right = 0;    ///< Of the easy cases.
  std::vector<Case> sent{};
  std::optional<Cause> unfit{};  ///< Why it cannot be judged, as the cases in `sent` show.
  bool stalled = false;          ///< Whether it hung on an easy case.
};

/// Every try has the whole time limit, so what is found does not depend on the machine's speed.
[[nodiscard]] Discovery discover(const Program& given, const Unknowns& unknown,
                                 const Status& status);

}  // namespace tenpin
