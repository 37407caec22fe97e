#include <algorithm>
#include <tenpin/files/csv.hpp>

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

void clean(Piece& cell) {
  // Most cells are plain ASCII at both ends, and need nothing.
  const auto plain = [](char c) { return c > '\'' && c <= 'z'; };
  if (cell.text.empty() || (plain(cell.text.front()) && plain(cell.text.back()))) return;
  cell = cell.trimmed();
  if (cell.text.starts_with('\'')) cell = cell.sub(1);
}

}  // namespace

void Row::parse(std::string_view text, char delimiter) {
  cells.clear();
  open = false;
  bad_quote = 0;
  for (Piece rest{text};;) {
    std::size_t end = 0;
    while (end < rest.text.size() && rest.text[end] == ' ') ++end;
    if (rest.text.substr(end).starts_with('"')) {
      const Piece quoted = rest.sub(end);
      const std::size_t close = closing_quote(quoted.text, 0);
      open = close == npos;
      clean(cells.emplace_back(quoted.sub(1, close - 1)));
      const std::size_t after = open ? npos : rest.text.find_first_not_of(' ', end + close + 1);
      end = rest.text.find(delimiter, after);
      if ((open || end != after) && bad_quote == 0) bad_quote = quoted.column;
    } else {
      while (end < rest.text.size() && rest.text[end] != delimiter) ++end;
      clean(cells.emplace_back() = {rest.text.substr(0, end), rest.column});
    }
    if (end >= rest.text.size()) return;
    rest = rest.sub(end + 1);
  }
}

std::string unescape(const Piece& cell) {
  std::string text;
  for (std::size_t i = 0; i < cell.text.size(); ++i) {
    text += cell.text[i];
    if (cell.text.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
}

}  // namespace tenpin
