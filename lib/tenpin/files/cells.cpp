#include <algorithm>
#include <array>
#include <tenpin/files/cells.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// What a spreadsheet has made of a cell, or nothing.
std::string_view mangled_into(std::string_view text) {
  if (text.size() < 4) return {};
  if (text[0] == '#' || text.starts_with("Err:")) return "an error";
  if (text.find("E+") != npos) return "a rounded number";
  if (text.size() > 19) return {};
  if (holds_month(text)) return "a date";
  const std::vector<Piece> parts = split({text.substr(0, text.find(' '))}, "-/.");
  const bool numbers =
      std::ranges::all_of(parts, [](const Piece& part) { return is_digits(part.text); });
  // Day, month and year; a two-digit day and month; or a day's serial number.
  const bool date =
      (parts.size() == 3 && text.size() >= 6) || (text.size() == 5 && text.find('.') == npos);
  return numbers && date ? "a date" : "";
}

// R, pandas and databases have their own words for an empty cell.
bool blank(const Piece& cell) {
  constexpr std::array words{"na", "n/a", "nan", "null", "none"};
  return cell.text.empty() || (to_lower(cell.text.substr(0, 1)) == "n" &&
                               std::ranges::count(words, to_lower(cell.text)) > 0);
}

}  // namespace

bool holds_month(std::string_view text) {
  constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun",
                              "jul", "aug", "sep", "oct", "nov", "dec"};
  const std::string lower = to_lower(text);
  return std::ranges::any_of(months, [&](const char* month) { return lower.find(month) != npos; });
}

bool report_mangled(const Piece& cell, Findings& findings) {
  const std::string_view into = mangled_into(cell.text);
  if (into.empty()) return false;
  findings.push_back({.code = Code::mangled_cell,
                      .message = "a spreadsheet probably changed this cell into " +
                                 std::string(into) + ": " + quote(cell.text),
                      .column = cell.column,
                      .help = std::string(text_cells_help)});
  return true;
}

Token read_ball_cell(const Piece& cell, Findings& findings) {
  if (report_mangled(cell, findings)) return {.column = cell.column, .end = cell.end()};
  // A cell cannot have lost a separator, so 09 is nine.
  const bool zero_in_front = cell.text.size() == 2 && cell.text[0] == '0' && is_digits(cell.text);
  return read_ball(zero_in_front ? cell.sub(1) : cell, findings);
}

Group read_ball_cells(std::span<const Piece> cells, Findings& findings) {
  Group frame{.column = cells[0].column, .end = cells[0].column};
  // Score sheets put a strike in a frame's second box.
  if (cells.size() == 2 && blank(cells[0]) && to_lower(cells[1].text) == "x") cells = cells.last(1);
  frame.tokens.reserve(cells.size());
  for (; !std::ranges::all_of(cells, blank); cells = cells.subspan(1)) {
    frame.tokens.push_back(read_ball_cell(cells[0], findings));
    frame.end = cells.size() > 1 && cells[1].column > 0 ? cells[1].column : cells[0].end();
  }
  return frame;
}

Group read_frame_cell(const Piece& cell, Findings& findings) {
  if (report_mangled(cell, findings)) return {{Token{}}, cell.column, cell.end()};
  const auto is_gap = [](char c) { return c == ' ' || c == ',' || c == ';'; };
  if (std::ranges::none_of(cell.text, is_gap)) {
    if (!cell.text.ends_with(".0")) return read_marks(cell, findings);
    return read_marks(cell.sub(0, cell.text.size() - 2), findings);
  }
  Group frame{.column = cell.column, .end = cell.end()};
  for (const Piece& word : split(cell, " ,;")) {
    if (!word.text.empty()) frame.tokens.push_back(read_ball(word, findings));
  }
  return frame;
}

std::optional<Game> game_in_cell(std::string_view text, std::optional<Notation> from) {
  if (!looks_like_game(text) || count_name_letters(text) > 0) return std::nullopt;
  return read_game(text, {.from = from}).game;
}

}  // namespace tenpin
