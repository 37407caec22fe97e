// The command's JSON, with the keys that a program needs to show a game without knowing bowling.
#pragma once

#include <tenpin/league/record.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin::c {

[[nodiscard]] Json finding_result(std::string_view file, const Finding& finding);
[[nodiscard]] Json game_result(std::string_view file, const Record& record);

/// Adds a list, given as JSON Lines, to the line of an object that has a key already. A long list
/// takes far less memory as text than as a tree.
void add_list(std::string& object, std::string_view key, std::string lines);

}  // namespace tenpin::c
