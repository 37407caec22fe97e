// A fixture for tests that hold under every rule set.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <tenpin/rules/rules.hpp>

namespace tenpin {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const RuleSet& set, std::ostream* out) { *out << set.name; }

}  // namespace tenpin

namespace tenpin::testing {

class EachRuleSet : public ::testing::TestWithParam<RuleSet> {
 public:
  static std::string name(const ::testing::TestParamInfo<RuleSet>& test) {
    std::string name(test.param.name);
    std::ranges::replace(name, '-', '_');
    return name;
  }
  static const Rules& rules() { return GetParam().rules; }
};

}  // namespace tenpin::testing
