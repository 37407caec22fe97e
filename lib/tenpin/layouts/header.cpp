#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/figure.hpp>
#include <tenpin/layouts/header.hpp>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::vector<Heading> headings_of(const Row& row, const Row* upper, std::size_t width) {
  std::vector<Heading> headings(std::min(width, max_columns));
  std::map<std::string, int> seen;
  std::string above;
  std::string left;
  for (std::size_t column = 0; Heading & heading : headings) {
    const std::string lower = row[column].unquoted();
    const std::string over = upper == nullptr ? "" : (*upper)[column].unquoted();
    ++column;
    if (!over.empty() || lower.empty()) above = over.substr(0, 200);
    heading.own = lower.empty() ? over : lower;
    heading.text = trim(above + ' ' + lower.substr(0, 200));
    if (!heading.text.empty()) left = heading.text;
    const int count = ++seen[key_of(left)];
    heading.name =
        count > 1 || left.empty() ? trim(fmt::format("{} ({})", without_point(left), count)) : left;
  }
  return headings;
}

std::size_t used_width(const Row& row) {
  std::size_t width = row.cells.size();
  while (width > 0 && row.cells[width - 1].text.empty()) --width;
  return width;
}

std::size_t first_used(const Row& row) {
  return static_cast<std::size_t>(
      std::ranges::find_if_not(row.cells, &std::string_view::empty, &Cell::text) -
      row.cells.begin());
}

bool may_be_header(const Row& row) {
  int count = -1;
  int others = 0;
  int dates = 0;
  bool words = false;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string_view text = row.cells[column].text;
    if (text.empty()) continue;
    // These head tallies. No game has a spare straight after a strike.
    if (text == "X" && row[column + 1].text == "/") {
      ++column;
      continue;
    }

    static constexpr Chars in_frame("0123456789-/XxSsFG ");
    if (text.size() <= 3 && text.find_first_of("X/") != npos && in_frame.make_up(text))
      return false;
    if ((text.size() == 2 || (text.size() == 3 && mark_chars.make_up(text) &&
                              is_digit(text[0]) != is_digit(text[2]))) &&
        (text[0] == '-' || text.back() == '-'))
      return false;
    // One date is a row's, and several may head their weeks.
    if (text.size() >= game_frames && is_date_or_time(text)) {
      ++dates;
      continue;
    }
    if (text.size() >= game_frames &&
        std::ranges::count_if(text, std::cref(mark_chars)) >= game_frames) {
      if (++others > 1) return false;
      continue;
    }
    words |= text.size() > 1 || !is_digit(text[0]);
    const auto number = is_digit(text[0]) ? parse_whole(text) : std::nullopt;
    if (!number || (*number >= 1900 && *number < 2100)) continue;
    // A year may be a heading, and one other may be mistyped.

    const bool counts = *number <= 1 || (*number >= count && *number <= count + 2 && count >= 0);
    if (counts) count = *number;
    if (!counts && ++others > 1) return false;
  }
  if (dates == 1 && ++others > 1) return false;
  return (words && others == 0) || count >= game_frames - 1 || (others == 0 && count > 1);
}

bool has_marks(const Row& row) {
  int marks = 0;
  return std::ranges::any_of(row.cells, [&](const Cell& cell) {
    return !cell.text.empty() && cell.text.size() <= 3 && clearing_marks(cell.text.back()) &&
           (cell.text.size() == 1 || cell.text.back() == '/') && ++marks > 1;
  });
}

bool goes_on_block(std::span<const std::unique_ptr<Row>> block, const Row& row) {
  constexpr std::size_t most_rows = 64;
  const std::size_t column = first_used(block.size() > 1 ? *block[1] : row);
  const std::string_view heading = row[column].text;
  // A rule may stand beneath the header, and a blank row beneath a frame.
  const bool gap = block.size() == 1 ||
                   (!digits_of((*block.back())[column].text).empty() && !may_be_header(row));
  const std::uint64_t next = block.back()->line + (gap ? 2 : 1);
  return block.size() < most_rows && row.line <= next && !heading.empty() &&
         heading != (*block[0])[column].text;
}

Rows turn(std::span<const std::unique_ptr<Row>> block) {
  std::size_t first = max_columns;
  std::size_t width = 0;
  for (const auto& row : block) {
    first = std::min(first, first_used(*row));
    width = std::max(width, used_width(*row));
  }
  Rows turned;
  for (std::size_t column = first; column < std::min(width, max_columns); ++column) {
    std::vector<Cell> cells;
    for (const auto& row : block) cells.push_back((*row)[column]);
    turned.push_back(Row::of(cells, block[0]->line, block[0]->sheet));
  }
  return turned;
}

}  // namespace tenpin
