// The command's JSON, with the keys that a program needs to show a game without knowing bowling.
#pragma once

#include <tenpin/league/record.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin::c {

/// One of a record's findings.
[[nodiscard]] Json finding_result(std::string_view file, const Finding& finding,
                                  const Record& record);
/// Only where a finding is.
[[nodiscard]] Json place_result(const Finding& finding);
/// A game that has a recorded total and no balls.
[[nodiscard]] Json total_result(std::string_view file, const Record& record);
[[nodiscard]] Json game_result(std::string_view file, const Record& record);

/// Adds a list, given as JSON Lines, to the line of an object that has a key already. A long list
/// takes far less memory as text than as a tree.
void add_list(std::string& object, std::string_view key, std::string lines);

}  // namespace tenpin::c
