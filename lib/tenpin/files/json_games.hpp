// Finds the games in one JSON value.
#pragma once

#include <string_view>
#include <tenpin/files/record.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

/// Parses a text that starts on `value.number` and sends its games, or its syntax error, to `sink`.
void read_json_games(Line value, GameReader& games, const RecordSink& sink);

}  // namespace tenpin
