// One game's result as a line of text, JSON or CSV.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <tenpin/league/record.hpp>

namespace tenpin {

/// A name for a line of results. Control and direction characters are always escaped.
[[nodiscard]] std::string name_text(std::string_view name, bool terminal);

/// The same for a whole line, in which a tab may stand.
[[nodiscard]] std::string line_text(std::string_view line);

/// `[NAME<TAB>]TOTAL`, and under `partial` also `<TAB>MAX`.
[[nodiscard]] std::string score_text(const Record& record, bool partial, bool terminal);

/// Totals, one a line. The result lasts until `buffer` changes.
[[nodiscard]] std::string_view totals_text(std::span<const std::uint16_t> totals,
                                           std::string& buffer);

/// An object with the keys that docs/commands.md lists. An empty `file` is null.
[[nodiscard]] nlohmann::ordered_json game_object(std::string_view file, const Record& record,
                                                 bool partial);
/// The same as a line.
[[nodiscard]] std::string game_json(std::string_view file, const Record& record, bool partial);

/// A line of CSV that starts a file. Its byte-order mark tells a spreadsheet that it is UTF-8.
[[nodiscard]] std::string csv_header(std::string_view headings);
/// A text as a cell that no spreadsheet takes for a formula, a number or a date.
[[nodiscard]] std::string csv_cell(std::string_view text);

/// The columns of plain CSV, with no line end.
[[nodiscard]] std::string_view game_headings(bool partial);
[[nodiscard]] std::string game_cells(std::string_view file, const Record& record, bool partial);

}  // namespace tenpin
