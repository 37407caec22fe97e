// The names of common mistakes. Experiments say when a scorer is wrong and by how much, but not
// why: that takes a wrong scorer here that gives the very same answers. They are for ten-pin and
// the doubling rule only.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <tenpin/judge/case.hpp>

namespace tenpin {

struct Mistake {
  std::string_view name;
  std::string_view summary;
  /// What a scorer with this mistake answers; nothing if it is no scorer of such cases.
  std::function<std::optional<int>(const Case&)> answer;
  bool doubling = false;
};

/// A mistake that is made in several ways stands once for each.
[[nodiscard]] std::span<const Mistake> known_mistakes();

}  // namespace tenpin
