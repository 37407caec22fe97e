// Tokens that can be read as two different games. Both readings are assembled, and unless the file
// has settled which is meant, the result is an error that gives both.
#pragma once

#include <span>
#include <string>
#include <tenpin/notation/assembler.hpp>

namespace tenpin {

/// What the options and a file's earlier games have settled.
struct Context {
  /// `layout_flag` is what must precede a notation in `--from`, such as "json,".
  explicit Context(const ReadOptions& options, std::string layout_flag = "");

  bool partial;
  bool writes_x;                   ///< Strikes are written X, so a frame `10` is 1-.
  std::optional<Notation> counts;  ///< Whether pin counts are rolls or padded.
  bool zero_tail = false;  ///< Every game has the same number of places, and zeros may fill them.
  std::string from_flag;   ///< For advice, such as "--from json,".
};

/// A game of marked frames.
[[nodiscard]] Reading assemble_frames(std::span<const Group> frames, const Findings& findings,
                                      Context& context, Boxes boxes);

/// A game of marks with no frame boundaries.
[[nodiscard]] Reading assemble_marks(const Group& balls, const Findings& findings,
                                     Context& context);

/// A game of pin counts, as rolls or padded.
[[nodiscard]] Reading assemble_counts(const Group& balls, const Findings& findings,
                                      Context& context);

/// A reading for a message: its card and total, or that it is no game.
[[nodiscard]] std::string describe(const Reading& reading);

}  // namespace tenpin
