// A league's handicap.
#pragma once

#include <algorithm>
#include <tenpin/layouts/layout.hpp>

namespace tenpin {

/// The handicap for one game, given the whole average. The fraction is dropped.
[[nodiscard]] inline int handicap_for(const HandicapRule& rule, int average) {
  const int pins = (rule.base - average) * rule.percent / 100;
  return rule.below_zero ? pins : std::max(pins, 0);
}

}  // namespace tenpin
