// Reads one game from a JSON value.
#pragma once

#include <tenpin/files/json_keys.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

/// Reads and audits a card, a list, or an object with either. `path` leads to it, for the findings.
[[nodiscard]] Reading read_json_value(const Json& game, const Json::json_pointer& path,
                                      GameReader& games);

}  // namespace tenpin
