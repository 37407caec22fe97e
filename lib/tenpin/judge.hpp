// The judge, and its report for test frameworks to print.
#pragma once

#include <iosfwd>
#include <tenpin/judge/judge.hpp>

namespace tenpin {

/// Writes the report that `tenpin judge` prints.
std::ostream& operator<<(std::ostream& out, const Judgement& judgement);

}  // namespace tenpin
