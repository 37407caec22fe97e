// The work behind each function of tenpin.h. Any of these may throw.
#pragma once

#include <c/tenpin.h>

#include <c/options.hpp>

namespace tenpin::c {

/// What a function returns, and its result.
struct Reply {
  int status;
  std::string json{};
};

/// Without `wanted` there is no JSON, which is most of the cost.
[[nodiscard]] Reply score(std::string_view text, Options options, bool wanted);
[[nodiscard]] Reply play(Options options);
[[nodiscard]] Reply validate(std::string_view bytes, std::string_view name, Options options);
[[nodiscard]] Reply cases(Options options);
[[nodiscard]] Reply judge(tenpin_scorer scorer, void* context, Options options);

}  // namespace tenpin::c
