// Table cells and JSON values to tokens.
#pragma once

#include <span>
#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

/// Whether a text has the English name of a month in it.
[[nodiscard]] bool holds_month(std::string_view text);

/// Whether a cell is a date, an error or a rounded number that a spreadsheet made. If so, this
/// reports it.
bool report_mangled(const Piece& cell, Findings& findings);

/// A cell that holds one ball.
[[nodiscard]] Token read_ball_cell(const Piece& cell, Findings& findings);

/// A frame given as a cell for each ball, of which unused ones may be blank.
[[nodiscard]] Group read_ball_cells(std::span<const Piece> cells, Findings& findings);

/// A frame given in one cell, as `7/` or as `7 3`.
[[nodiscard]] Group read_frame_cell(const Piece& cell, Findings& findings);

/// The game in a cell that may hold anything.
[[nodiscard]] std::optional<Game> game_in_cell(std::string_view text, std::optional<Notation> from);

/// How to keep a spreadsheet from changing cells.
inline constexpr std::string_view text_cells_help =
    "format the columns as text, or type an apostrophe first, and enter the cell again";

}  // namespace tenpin
