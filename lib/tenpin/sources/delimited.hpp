// Lines to rows of cells: CSV and TSV with RFC 4180 quoting, and Markdown tables.
#pragma once

#include <tenpin/sources/lines.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// The delimiters that are detected. A bar stands for Markdown too.
inline constexpr std::string_view delimiters = ",;\t|";

/// Cuts a text into a row's cells. Returns whether a quoted cell goes on past its end.
bool cut_row(const Line& line, char delimiter, Row& row);

/// Whether a line is the rule beneath the header of a Markdown table, such as `|---|:-:|`.
[[nodiscard]] bool is_markdown_rule(std::string_view line);

class DelimitedRows {
 public:
  DelimitedRows(Lines& lines, char delimiter) : lines_(lines), delimiter_(delimiter) {}

  /// The next row, which lasts until the next call; null at the end or after a refusal.
  [[nodiscard]] const Row* next();

 private:
  Lines& lines_;
  char delimiter_;
  Row row_;
  std::string joined_;  // A quoted cell may span lines.
  std::string unescaped_;
  int barred_rows_ = 0;  // Lines in a row that have a bar.
};

}  // namespace tenpin
