#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/delimited.hpp>

#ifdef __SSE2__
#include <emmintrin.h>

#include <cctype>
#endif

namespace tenpin {
namespace {

std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t quote = text.find('"', opening + 1);
  while (quote != npos && text.substr(quote + 1).starts_with('"')) {
    quote = text.find('"', quote + 2);
  }
  return quote;
}

// An apostrophe, or a formula such as ="9/", keeps a spreadsheet from changing a cell. Before a
// letter an apostrophe may be part of a name.
inline std::string_view clean(std::string_view text, std::string_view quote = "\"") {
  text = trim(text);
  if (text.starts_with('=') && text.size() > 2 * quote.size() &&
      text.substr(1).starts_with(quote) && text.ends_with(quote))
    return trim(text.substr(1 + quote.size(), text.size() - 1 - 2 * quote.size()));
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

// Drops Markdown's escapes, as in \-. Spaces take their place at the end of each cell, so that
// every cell starts where it did.
std::string unescape(std::string_view line) {
  std::string plain;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '|' && (at == 0 || line[at - 1] != '\\')) plain.resize(at, ' ');
    const bool escape = line[at] == '\\' && at + 1 < line.size() && line[at + 1] != '|' &&
                        std::ispunct(static_cast<unsigned char>(line[at + 1])) != 0;
    plain += line[escape ? ++at : at];
  }
  return plain;
}

constexpr std::size_t vector_bytes = 16;

// Places in a text's first 64 bytes, as the bits of words.
struct Places {
  std::uint64_t delimiters = 0;
  std::uint64_t wrappers = 0;  // Bytes that may be a space, a quote or an apostrophe.

  Places(std::string_view text, char delimiter) {
    const std::size_t size = std::min<std::size_t>(text.size(), 64);
#ifdef __SSE2__
    if (size >= vector_bytes) {
      const auto add = [&](std::size_t at) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data() + at));
        const auto bits = [&](__m128i found) {
          return std::uint64_t{static_cast<unsigned>(_mm_movemask_epi8(found))} << at;
        };
        delimiters |= bits(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(delimiter)));
        wrappers |= bits(_mm_cmplt_epi8(bytes, _mm_set1_epi8('(')));
      };
      for (std::size_t at = 0; at + vector_bytes < size; at += vector_bytes) add(at);
      add(size - vector_bytes);
      return;
    }
#endif
    for (std::size_t at = 0; at < size; ++at) {
      delimiters |= std::uint64_t{text[at] == delimiter} << at;
      wrappers |= std::uint64_t{static_cast<signed char>(text[at]) < '('} << at;
    }
  }
};

// Writes over the cells of the last row, since the next mostly has as many.
class Cutter {
 public:
  Cutter(Row& row, char delimiter) : row_(row), text_(row.text), delimiter_(delimiter) {}

  // Returns whether a quoted cell goes on past the end.
  bool cut() {
    const bool markdown = delimiter_ == '|' && trim(text_).starts_with('|');
    for (std::size_t start = markdown ? text_.find('|') + 1 : 0, end = 0; end < text_.size();
         start = end + 1) {
      if (delimiter_ != '|') start = add_bare(start);
      if (start > text_.size()) break;
      for (end = start; end < text_.size() && text_[end] == ' ';) ++end;
      if (end < text_.size() && text_[end] == '"' && !markdown) {
        end = add_quoted(end);
        continue;
      }
      while (end < text_.size() &&
             (text_[end] != delimiter_ || (markdown && text_[end - 1] == '\\')))
        ++end;
      const std::string_view cell = clean({text_.data() + start, end - start});
      if (markdown && end == text_.size() && cell.empty()) break;
      *add(1) = row_.part(delimiter_ == '|' ? unmarked(cell) : cell);
    }
    row_.cells.resize(count_);
    return open_;
  }

 private:
  Cell* add(std::size_t cells) {
    count_ += cells;
    if (row_.cells.size() < count_) row_.cells.resize(count_);
    return row_.cells.data() + count_ - cells;
  }

  // Adds cells that have nothing around them to take off, as most have not, and returns where the
  // next starts. No processor can predict a cell's width, so this has no branch on it.
  std::size_t add_bare(std::size_t start) {
    const std::string_view text = text_.substr(start);
    if (text.starts_with('"') || text.starts_with(' ')) return start;
    auto [ends, wrappers] = Places(text, delimiter_);
    if (text.size() < 64) ends |= std::uint64_t{1} << text.size();
    wrappers &= ~ends & (ends >> 1 | ends << 1 | 1);
    ends &= (wrappers & -wrappers) - 1;
    Cell* cell = add(std::bitset<64>(ends).count());
    for (const std::size_t first = start; ends != 0; ends &= ends - 1) {
      const std::size_t end = first + static_cast<unsigned>(std::countr_zero(ends));
      *cell++ = {
          {text.data() - first + start, end - start}, &row_, static_cast<std::uint32_t>(start)};
      start = end + 1;
    }
    return start;
  }

  // Adds the cell whose quote opens at `start`, and returns where it ends.
  std::size_t add_quoted(std::size_t start) {
    const std::size_t close = closing_quote(text_, start);
    open_ = close == npos;
    Cell& cell = *add(1);
    cell = row_.part(clean(text_.substr(start + 1, close - start - 1), "\"\""));
    cell.quoted = true;
    const std::size_t after = open_ ? npos : text_.find_first_not_of(' ', close + 1);
    const std::size_t end = text_.find(delimiter_, after);
    if ((open_ || end != after) && !row_.bad_quote) row_.bad_quote = start;
    return end;
  }

  Row& row_;
  std::string_view text_;
  char delimiter_;
  std::size_t count_ = 0;
  bool open_ = false;
};

}  // namespace

bool cut_row(const Line& line, char delimiter, Row& row) {
  row.text = line.text;
  row.line = line.number;
  row.ascii = line.ascii;
  row.bad_quote.reset();
  return Cutter(row, delimiter).cut();
}

bool is_markdown_rule(std::string_view line) {
  // `--|--|...` is a game.
  return line.find_first_not_of("|-: \t") == npos && line.find('|') != npos &&
         line.find('-') != npos &&
         (trim(line).starts_with('|') || line.find("---") != npos || line.find(':') != npos);
}

const Row* DelimitedRows::next() {
  auto line = lines_.next();
  if (line && delimiter_ == '|') {
    barred_rows_ = line->text.find('|') == npos ? 0 : std::min(barred_rows_ + 1, 3);
    if (barred_rows_ == 2 && is_markdown_rule(line->text)) line = lines_.next();
    if (line && line->text.find('\\') != npos) line->text = unescaped_ = unescape(line->text);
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
