// The leaves that a game's cells record.
#pragma once

#include <functional>
#include <tenpin/layouts/entry.hpp>

namespace tenpin {

/// Moves the leaves that are in a play's boxes to its notes. A box that had nothing else gets its
/// ball's count. Returns false, having spoilt the play, if some box gives none.
[[nodiscard]] bool lift_leaves(Play& play, const Rules& rules);

/// What became of a leave.
enum class LeaveIs { right, wrong, unchecked };

/// Adds a play's leaves to its legal game, or their faults to `findings`, and tells `note` of each.
void check_leaves(Play& play, std::vector<Finding>& findings,
                  const std::function<void(const LeaveNote&, LeaveIs)>& note);

}  // namespace tenpin
