// A lane's board, and who won.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <tenpin/play/lane.hpp>

namespace tenpin {

[[nodiscard]] std::string lane_board(const Lane& lane, bool ascii);

/// Who won, or who tied, with these points for each player. Empty for a lone player.
[[nodiscard]] std::string result_text(const Lane& lane, std::span<const std::int64_t> points,
                                      std::string_view contest);

/// Each player's points over a series, and its result.
[[nodiscard]] std::string series_text(const Lane& lane, std::span<const std::int64_t> points,
                                      std::uint64_t games);

}  // namespace tenpin
