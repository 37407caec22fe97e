// What every harness needs.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <tenpin/rules/rules.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

/// Unlike assert, this stays in an optimised build.
#define REQUIRE(condition) \
  ((condition)             \
       ? (void)0           \
       : (std::fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), std::abort()))

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Ten-pin, and the other rule set that an input's size picks.
inline std::array<tenpin::Rules, 2> rules_for(std::size_t size) {
  using tenpin::rule_sets;
  return {rule_sets[0].rules, rule_sets[1 + size % (rule_sets.size() - 1)].rules};
}
