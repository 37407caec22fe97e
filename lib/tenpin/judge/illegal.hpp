// Impossible and unfinished games, which a careful scorer rejects.
#pragma once

#include <tenpin/judge/case.hpp>
#include <tenpin/notation/diagnostic.hpp>

namespace tenpin {

/// The games that have exactly one rule fault when written this way. `-X` is left out of pin
/// counts, for one, where it would be a legal spare.
[[nodiscard]] std::vector<Case> illegal_games(const WriteOptions& options, bool small,
                                              const Rules& rules = {});

[[nodiscard]] std::string write_illegal(const Illegal& game, const WriteOptions& options);

/// What is wrong with it.
[[nodiscard]] Diagnostic fault_of(const Illegal& game);

}  // namespace tenpin
