// The ways to write one game on one line. docs/formats.md shows each.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <tenpin/rules/game.hpp>
#include <tenpin/rules/leave.hpp>

namespace tenpin {

/// A way to write a game.
enum class Notation { card, sheet, spaced, marks, compact, pipes, rolls, padded };

/// Every notation.
inline constexpr std::array notations{Notation::card,  Notation::sheet,   Notation::spaced,
                                      Notation::marks, Notation::compact, Notation::pipes,
                                      Notation::rolls, Notation::padded};

/// The name that `--from` and `--to` take.
[[nodiscard]] std::string_view name_of(Notation notation);
/// The notation of that name, if there is one.
[[nodiscard]] std::optional<Notation> find_notation(std::string_view name);
/// Whether balls are written as pin counts, which have no single spelling, and not as marks.
[[nodiscard]] bool counts_pins(Notation notation);

/// What a score sheet records beside the pins. Only Notation::sheet writes it.
struct Annotations {
  std::string name{};                     ///< The player; empty if unknown.
  std::bitset<most_game_balls> fouls{};   ///< By index into Game::balls().
  std::bitset<most_game_balls> splits{};  ///< By index into Game::balls().
  /// The pins that each ball left standing, where that is known. In five-pin, a mark says.
  std::array<Leave, most_game_balls> leaves{};

  friend bool operator==(const Annotations&, const Annotations&) = default;
};

/// How to write a game.
struct WriteOptions {
  Notation notation = Notation::card;  ///< The notation to write.
  char zero = '-';                     ///< The mark for a miss: '-' or '0'.
};

/// Whether a notation can write a game so that it reads back. With no frame boundaries and 0 for a
/// miss, a third ball of `10` would be two balls.
[[nodiscard]] bool can_write(const Game& game, const WriteOptions& options);

/// One line, without its line end, for a finished or unfinished game.
[[nodiscard]] std::string write_game(const Game& game, const WriteOptions& options = {},
                                     const Annotations& annotations = {});

}  // namespace tenpin
