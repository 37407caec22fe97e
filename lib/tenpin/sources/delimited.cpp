#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/delimited.hpp>

namespace tenpin {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t quote = text.find('"', opening + 1);
  while (quote != npos && text.substr(quote + 1).starts_with('"')) {
    quote = text.find('"', quote + 2);
  }
  return quote;
}

// An apostrophe keeps a spreadsheet from changing a cell. Before a letter it may be part of a name.
inline std::string_view clean(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('\'')) return text;
  std::string_view rest = text.substr(1);
  if (!rest.empty() && !is_letter(take_char(rest))) text.remove_prefix(1);
  return text;
}

// Drops emphasis and code marks, as in **142** or `X`.
std::string_view unmarked(std::string_view text) {
  while (text.size() > 2 && text[0] == text.back() &&
         std::string_view("*_`").find(text[0]) != npos) {
    text = text.substr(1, text.size() - 2);
  }
  return text;
}

// Adds the cell whose quote opens at `start`, and returns where it ends. `open` says that it does
// not.
std::size_t add_quoted(Row& row, std::size_t start, char delimiter, bool& open) {
  const std::string_view text = row.text;
  const std::size_t close = closing_quote(text, start);
  open = close == npos;
  row.add(clean(text.substr(start + 1, close - start - 1))).quoted = true;
  const std::size_t after = open ? npos : text.find_first_not_of(' ', close + 1);
  const std::size_t end = text.find(delimiter, after);
  if ((open || end != after) && !row.bad_quote) row.bad_quote = start;
  return end;
}

}  // namespace

bool cut_row(Line line, char delimiter, Row& row) {
  const std::string_view text = row.text = line.text;
  row.line = line.number;
  row.cells.clear();
  row.bad_quote.reset();
  const bool markdown = delimiter == '|' && trim(text).starts_with('|');
  bool open = false;
  for (std::size_t start = markdown ? text.find('|') + 1 : 0, end = 0; end < text.size();
       start = end + 1) {
    end = find_after_frame(text, start, delimiter);
    // Most cells have nothing around them to take off.
    const std::string_view whole(text.data() + start, end - start);
    const auto is_plain = [](char c) { return static_cast<signed char>(c) > '\''; };
    if (delimiter != '|' && (whole.empty() || (is_plain(whole[0]) && is_plain(whole.back())))) {
      row.add(whole);
      continue;
    }
    for (end = start; end < text.size() && text[end] == ' ';) ++end;
    if (end < text.size() && text[end] == '"' && !markdown) {
      end = add_quoted(row, end, delimiter, open);
      continue;
    }
    while (end < text.size() && (text[end] != delimiter || (markdown && text[end - 1] == '\\')))
      ++end;
    const std::string_view cell = clean({text.data() + start, end - start});
    if (markdown && end == text.size() && cell.empty()) break;
    row.add(delimiter == '|' ? unmarked(cell) : cell);
  }
  return open;
}

bool is_markdown_rule(std::string_view line) {
  // `--|--|...` is a game.
  return line.find_first_not_of("|-: \t") == npos && line.find('|') != npos &&
         line.find('-') != npos && (trim(line).starts_with('|') || line.find("---") != npos);
}

const Row* DelimitedRows::next() {
  auto line = lines_.next();
  if (line && delimiter_ == '|') {
    barred_rows_ = line->text.find('|') == npos ? 0 : std::min(barred_rows_ + 1, 3);
    if (barred_rows_ == 2 && is_markdown_rule(line->text)) line = lines_.next();
  }
  if (!line) return nullptr;
  if (!cut_row(*line, delimiter_, row_)) return &row_;

  const std::uint64_t first = line->number;
  joined_ = line->text;
  for (bool open = true; open && (line = lines_.next());) {
    joined_.append("\n").append(line->text);
    if (joined_.size() > max_line_bytes) {
      lines_.refuse(fmt::format(
          "the row at line {} is longer than the limit of 1 MiB; is a quote left open?", first));
    }
    // Looking at the new line alone keeps a long cell from being parsed over and over.
    open = cut_row({0, '"' + std::string(line->text)}, delimiter_, row_);
  }
  cut_row({first, joined_}, delimiter_, row_);
  return lines_.refusal() ? nullptr : &row_;
}

}  // namespace tenpin
