// What the words beside the games say: titles, sums and absences.
#pragma once

#include <string_view>
#include <tenpin/notation/text.hpp>

namespace tenpin {

/// What a row that is no bowler's says that it holds.
enum class RowLabel {
  none,
  sum,      ///< `Total`, `Series`, `Team total`.
  scratch,  ///< A sum without handicaps.
  handicap,
  figures,  ///< `Average`, `Points won`: nothing that is checked.
};

/// What a cell says of its row. Without `whole`, other words may come first, as in `Ann total`.
[[nodiscard]] RowLabel read_row_label(std::string_view text, bool whole);

/// A label without such words: the `Ann` of `Ann total`.
[[nodiscard]] std::string_view label_owner(std::string_view text);

/// Whether a text says that a bowler was not there, or a place was vacant.
[[nodiscard]] bool says_absent(std::string_view text);

/// Whether a recorded score is marked as an absent bowler's: `a140`, `140 b`, `(140)` or `blind`.
[[nodiscard]] bool marks_absence(std::string_view score);

/// Whether a text has a date or a word such as `week` or `league`, and no marks.
[[nodiscard]] bool is_title(std::string_view text);

/// Whether a text is a few words that start with no small letter, and is no title.
[[nodiscard]] bool may_be_name(std::string_view text);

/// The name in a text such as `Player: Ann`; empty if it is not one.
[[nodiscard]] std::string_view name_after_key(std::string_view text);

/// game_in() for a text that ends in a digit.
[[nodiscard]] std::string_view game_in_numbered(std::string_view text);

/// The number in a text such as `Game 2` or `G2`; empty if it is not one.
[[nodiscard]] inline std::string_view game_in(std::string_view text) {
  return !text.empty() && (text[0] | 0x20) == 'g' && is_digit(text.back()) ? game_in_numbered(text)
                                                                           : "";
}

/// Whether a word is the English name of a month, whole or cut to three letters.
[[nodiscard]] bool is_month(std::string_view word);

/// Whether a word is the English name of a day, or with `cut` its start.
[[nodiscard]] bool is_weekday(std::string_view word, bool cut = false);

/// Whether a spreadsheet would take a text that starts with a letter for a date or a truth value.
[[nodiscard]] bool spreadsheet_converts(std::string_view text);

}  // namespace tenpin
