// How five-pin writes a ball: as its points, or as a letter for the pins that a first ball took.
#pragma once

#include <tenpin/notation/tokens.hpp>
#include <tenpin/rules/game.hpp>

namespace tenpin {

/// The ball at the front of a text, if only five-pin writes it so. Its column is 0.
[[nodiscard]] std::optional<Token> five_pin_ball(std::string_view text);

/// Whether a word with letters is balls of five-pin, as `C-5` is and `AL` is not.
[[nodiscard]] bool is_five_pin_word(std::string_view word);

/// The letter for a first ball that leaves these pins; empty if there is none.
[[nodiscard]] std::string_view first_ball_mark(const Leave& leave);

/// That letter in five-pin, or else next_mark().
[[nodiscard]] std::string_view sheet_mark(const Game& game, int pins, const Leave& leave);

}  // namespace tenpin
