// Reading one game in any notation, with every fault explained.
#pragma once

#include <optional>
#include <string_view>
#include <tenpin/notation/diagnostic.hpp>
#include <tenpin/notation/notation.hpp>
#include <vector>

namespace tenpin {

/// How to read a game.
struct ReadOptions {
  std::optional<Notation> from{};  ///< The notation to hold the text to; detected if absent.
  bool partial = false;            ///< Take an unfinished game.
  Rules rules{};                   ///< The rules that it was bowled under.
  bool typing = false;             ///< With `partial`: a text is the start of a game if it can be.
};

/// What a text says.
struct Reading {
  std::optional<Game> game{};             ///< Present if one legal game is clearly meant.
  Annotations annotations{};              ///< The name, fouls, splits and leaves.
  Notation notation = Notation::card;     ///< What the text was read as.
  std::vector<Diagnostic> diagnostics{};  ///< Rule and spelling findings, from left to right.
};

/// Reads one line of UTF-8. Without a game, the result always has a rule finding.
[[nodiscard]] Reading read_game(std::string_view text, const ReadOptions& options = {});

}  // namespace tenpin
