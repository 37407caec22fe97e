// What the words beside the games say: titles, names, sums and absences.
#pragma once

#include <tenpin/inference/words.hpp>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// What a text says of its row, if all of it is a label such as `Team total` or `Average`.
[[nodiscard]] std::optional<RowRole> read_row_label(std::string_view text);

/// Adds what a cell would say of its row: alone, beside a name, or as a note of absence.
void learn_label(std::string_view text, RowRoles& rows);

/// The same for a cell of a table, whose row may show it to be a team's name.
void learn_label_in(const Row& row, std::string_view text, RowRoles& rows);

/// Whether a text has a date or a word such as `week` or `league`, and no marks.
[[nodiscard]] bool is_title(std::string_view text);

/// Whether a text is a few words that start with no small letter, and is no title.
[[nodiscard]] bool may_be_name(std::string_view text);

/// Whether a title or a sheet's name is nothing but a person's name.
[[nodiscard]] bool names_bowler(std::string_view text);
[[nodiscard]] bool names_bowler(const Row& row);

/// The name in a text such as `Player: Ann`; empty if it is not one.
[[nodiscard]] std::string_view name_after_key(std::string_view text);

/// Whether a text is only a word such as `Total`, `Series` or `Card`.
[[nodiscard]] bool heads_scores(std::string_view text);

/// Whether a heading numbers a game, as `G1` and `Week 2 Game 1` do.
[[nodiscard]] bool heads_game(std::string_view heading);

/// The number in a text such as `Game 2` or `G2`; empty if it is not one.
[[nodiscard]] std::string_view game_in(std::string_view text);

}  // namespace tenpin
