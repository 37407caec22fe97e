// What a source file declares and uses, as far as that shows without a parser for its language.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenpin {

struct Listing {
  /// Throws CannotStart if the file cannot be read.
  explicit Listing(std::filesystem::path file);

  /// The functions and methods that it defines and does not mark as private, once for each.
  [[nodiscard]] std::vector<std::string> functions() const;
  /// The types that it declares, and Kotlin's top-level names.
  [[nodiscard]] std::vector<std::string> types() const;
  /// Whether it imports the other file or, where no import is needed, names one of its types.
  [[nodiscard]] bool uses(const Listing& other) const;

  std::filesystem::path path;
  std::string text;
  std::string bare;  ///< Less its comments and literals.
};

/// The files that one uses, however indirectly, after that file itself.
[[nodiscard]] std::vector<const Listing*> used_by(const Listing& first,
                                                  const std::vector<Listing>& all);

/// What stands before a `{` or a `;`, as `int score() const` does.
struct BlockHead {
  std::string text;
  std::vector<std::string> inside;  ///< The headings of the blocks around it, outermost first.
};

/// The headings of a C++ or Rust file, less its comments and literals.
[[nodiscard]] std::vector<BlockHead> outline(std::string_view text);

}  // namespace tenpin
