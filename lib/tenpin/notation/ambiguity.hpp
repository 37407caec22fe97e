// Tokens that can be read as two different games. Both readings are assembled, and the result keeps
// its doubt for whoever knows the player and the recorded totals.
#pragma once

#include <span>
#include <string>
#include <tenpin/notation/assembler.hpp>

namespace tenpin {

/// What the options and a file's earlier games have settled.
struct Context {
  /// `layout_flag` is what must precede a notation in `--from`, such as "json,". It must last.
  explicit Context(const ReadOptions& options, std::string_view layout_flag = "");

  Rules rules;
  bool partial;
  bool typing;
  bool marks_only;                 ///< `--from` names a notation of marks, so `10` is 1-.
  std::optional<Notation> counts;  ///< Whether pin counts are rolls or padded.
  std::string_view layout;         ///< For advice.
};

/// A game of marked frames.
[[nodiscard]] Draft assemble_frames(std::span<const Group> frames, Findings findings,
                                    const Context& context, Boxes boxes);

/// A game of marks with no frame boundaries.
[[nodiscard]] Draft assemble_marks(const Group& balls, Findings findings, const Context& context);

/// A game of pin counts, as rolls or padded.
[[nodiscard]] Draft assemble_counts(const Group& balls, const Findings& findings, Context& context);

/// A reading for a message: its card and total, or that it is no game.
[[nodiscard]] std::string describe(const Reading& reading);

}  // namespace tenpin
