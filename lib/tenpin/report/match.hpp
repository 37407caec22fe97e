// The result of a match under the doubling rule.
#pragma once

#include <span>
#include <string>
#include <tenpin/inference/typed/matches.hpp>

namespace tenpin {

/// Each player's sum, term by term, as in `player 1: 5 + 10 + 2*3 + 2*2 = 25`.
[[nodiscard]] std::string match_sums(std::span<const int> player1, std::span<const int> player2);

/// 1, 2, 0 or `invalid`; with `explain`, after the sums.
[[nodiscard]] std::string match_text(const Match& match, bool explain);

[[nodiscard]] std::string match_json(std::string_view file, const Match& match);

}  // namespace tenpin
