// The strict grammar of docs/grammar.md. To learn why a text is no card, use read_game().
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tenpin/rules/game.hpp>

namespace tenpin {

/// The finished game that a strict card spells; nothing for any other text.
[[nodiscard]] std::optional<Game> parse_card(std::string_view text);
/// The same, under any rules.
[[nodiscard]] std::optional<Game> parse_card_under(const Rules& rules, std::string_view text);

/// The one strict spelling of a game. An unfinished game gives the start of a card.
[[nodiscard]] std::string format_card(const Game& game);

/// The strict mark for a game's next ball, which must be legal.
[[nodiscard]] std::string_view next_mark(const Game& game, int pins);

}  // namespace tenpin
