// Each bowler's figures as a table, JSON Lines or CSV.
#pragma once

#include <tenpin/league/standings.hpp>

namespace tenpin {

struct Summary {
  std::span<const Standing> players;
  std::optional<HandicapRule> handicap;
  bool leaves = false;  ///< Each bowler's leaves are added. In CSV they take the place of the rest.

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string json() const;
  /// Without `all_columns`, it has the first seven, and the handicap if there is one.
  [[nodiscard]] std::string csv(bool all_columns) const;
};

}  // namespace tenpin
