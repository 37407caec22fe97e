// Bowlers as flags name them.
#pragma once

#include <string_view>
#include <tenpin/play/lane.hpp>

namespace tenpin::cli {

/// The rule set of a name that `--rules` takes. Throws Failure for one that has no frames to bowl.
[[nodiscard]] Rules lane_rules(const std::string& name);

/// `house`, or an average. Throws Failure for anything else.
[[nodiscard]] Bowler parse_bowler(std::string_view text, const Rules& rules);

struct Players {
  Lane lane;  ///< Named, with no balls yet.
  std::vector<Bowler> bowlers;
};

/// `Ann,Bo:190`. Throws Failure if a name is missing or repeated.
[[nodiscard]] Players parse_players(std::string_view text, const Rules& rules);

}  // namespace tenpin::cli
