// Wrappers that turn a function or a class into a program that the judge can run.
#pragma once

#include <span>
#include <string_view>

namespace tenpin {

struct Adapter {
  std::string_view language;
  std::string_view source;
};

[[nodiscard]] std::span<const Adapter> adapters();

}  // namespace tenpin
