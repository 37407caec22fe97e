// Tells text that could be bowling from text that cannot.
#pragma once

#include <string_view>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/rules/rules.hpp>

namespace tenpin {

/// The fewest marks that are taken for a game where none is expected.
inline constexpr std::size_t shortest_game = Rules().shortest_game();

/// What the marks of a card are made of, in their usual spellings.
inline constexpr Chars mark_chars("0123456789-/Xx");

/// Whether a text has room for a game. The one that is shorter is ten strikes with no fill balls.
[[nodiscard]] inline bool is_game_sized(std::string_view text) {
  return text.size() >= shortest_game ||
         (text.size() == game_frames && clearing_marks.make_up(text));
}

/// How many of a text's characters are letters that no mark uses.
[[nodiscard]] int count_name_letters(std::string_view text);
/// The same, where five-pin has more letters among its marks.
[[nodiscard]] int count_name_letters(std::string_view text, const Rules& rules);

/// Whether a word is a date with its year, such as `2026-09-01` or `1/9/26`, or a time of day.
[[nodiscard]] bool is_date_or_time(std::string_view word);

/// A date without its time of day.
[[nodiscard]] std::string_view day_of(std::string_view date);

/// Whether a word is the English name of a month, whole or cut to three letters.
[[nodiscard]] bool is_month(std::string_view word);

/// Whether a word is the English name of a day, or with `cut` its start.
[[nodiscard]] bool is_weekday(std::string_view word, bool cut = false);

/// Whether a spreadsheet would take a text that starts with a letter for a date or a truth value.
[[nodiscard]] bool spreadsheet_converts(std::string_view text);

/// The words in brackets at the end of a text, or beside its number: the `sub` of `Ann (sub)`.
[[nodiscard]] std::string_view note_in(std::string_view text);

/// Whether a text is marks, whatever they make, and not words or a date.
[[nodiscard]] bool is_mostly_marks(std::string_view body, const Rules& rules = {});

/// The part of any text that is most of a game, right or wrong; empty if there is none. A row or a
/// list is asked by joining its cells.
[[nodiscard]] std::string_view find_game(std::string_view text, const Rules& rules = {});

}  // namespace tenpin
