// Headings that count, in whatever words. They say where frames, balls or games may be.
#pragma once

#include <span>
#include <string>
#include <tenpin/inference/words.hpp>
#include <vector>

namespace tenpin {

/// Headings that are the same but for one number, which counts from 1 or from 0.
struct Strand {
  Words words;
  std::vector<std::size_t> columns;  ///< In the order of that number, as far as none is left out.
  std::size_t all = 0;               ///< With those after any gap.
};

/// Every strand of two headings or more, from left to right. A blank heading, or one that repeats
/// the one before it, is in none. Headings that come again later make another.
[[nodiscard]] std::vector<Strand> find_strands(std::span<const std::string> headings);

/// The numbers in a heading.
[[nodiscard]] std::vector<int> numbers_in(std::string_view heading);

}  // namespace tenpin
