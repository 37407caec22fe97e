// Keeps score of a real game, by asking for each ball.
#pragma once

#include <cstdint>
#include <functional>
#include <tenpin/play/lane.hpp>

namespace tenpin::cli {

/// Plays so many games from standard input, with prompts and boards on standard error, and passes
/// each to `done`. If the input ends first, the last lane is unfinished.
void keep_score(const Lane& empty, std::uint64_t games, bool ascii,
                const std::function<void(const Lane&)>& done);

}  // namespace tenpin::cli
