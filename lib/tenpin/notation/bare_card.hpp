// The shortcut for findings that are only counted. Most of the work on a faulty card goes on
// telling its fields and its notation, and on its good frames. A bare card needs none of that.
#pragma once

#include <tenpin/notation/ambiguity.hpp>

namespace tenpin {

/// Reads frames as the assembler would, but its findings have only their codes, in any order.
/// Returns false unless the frames are ten-pin's, in short runs of marks that leave no doubt.
/// With `strays`, one may hold a stray letter.
[[nodiscard]] bool read_bare_frames(std::span<const std::string_view> frames, Boxes boxes,
                                    const Context& context, Draft& draft, bool strays = false);

/// The same for a text, if it can be nothing but such frames with commas between. `named` says that
/// a name has been taken from its front.
[[nodiscard]] bool read_bare_card(std::string_view text, const Context& context, Draft& draft,
                                  bool named = false);

/// The same for one or more pin counts.
void read_bare_counts(std::span<const Pins> counts, Context& context, Draft& draft);

}  // namespace tenpin
