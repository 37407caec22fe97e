// Random numbers that a seed repeats on every compiler and standard library.
#pragma once

#include <cstdint>
#include <random>

namespace tenpin {

/// The standard fixes this engine's output, but not that of its distributions: use draw_below().
using Random = std::mt19937_64;

/// A number from 0 to bound - 1, each equally likely.
[[nodiscard]] inline std::uint64_t draw_below(Random& random, std::uint64_t bound) {
  const std::uint64_t fair = Random::max() - Random::max() % bound;
  std::uint64_t drawn = random();
  while (drawn >= fair) drawn = random();
  return drawn % bound;
}

}  // namespace tenpin
