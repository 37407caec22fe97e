// Bowlers as flags name them.
#pragma once

#include <string_view>
#include <tenpin/play/lane.hpp>

namespace tenpin::cli {

/// `house`, or an average. Throws Failure for anything else.
[[nodiscard]] Bowler parse_bowler(std::string_view text);

struct Players {
  Lane lane;  ///< Named, with no balls yet.
  std::vector<Bowler> bowlers;
};

/// `Ann,Bo:190`. Throws Failure if a name is missing or repeated.
[[nodiscard]] Players parse_players(std::string_view text);

}  // namespace tenpin::cli
