// Leaves in brackets after their frames.
#pragma once

#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

/// What a text is. The less it is, the less its brackets can be but leaves.
enum class Within {
  line,   ///< They may be a total, a split or a frame.
  tenth,  ///< They may be a split.
  cell,
};

/// The bytes of the leave in brackets, with any space before it, that starts here in a text; 0 if
/// none does.
[[nodiscard]] std::size_t bracket_size(std::string_view text, std::size_t at,
                                       Within within = Within::line);

/// A leave in brackets, as the `(6-10)` of `8/ (6-10)` is.
struct Bracket {
  Piece whole;  ///< With any space before it.
  Piece pins;
};

/// Those of a text.
[[nodiscard]] std::vector<Bracket> find_brackets(std::string_view text,
                                                 Within within = Within::line);

/// The brackets that follow a frame in the sheet notation.
[[nodiscard]] std::string write_leaves(const Game& game, const Annotations& annotations, int frame);

/// Gives each leave to the frame that it follows, or reports it. `frames` are their columns.
void add_brackets(Reading& reading, std::span<const Bracket> brackets, std::span<const int> frames);

}  // namespace tenpin
