// One row of CSV or TSV, with RFC 4180 quoting, as positioned cells.
#pragma once

#include <string>
#include <string_view>
#include <tenpin/notation/tokens.hpp>
#include <vector>

namespace tenpin {

/// The delimiters that are detected.
inline constexpr std::string_view delimiters = ",;\t";

struct Row {
  /// Without their quotes, spaces and protective apostrophe. A quote inside is still doubled.
  std::vector<Piece> cells;
  bool open = false;  ///< A quoted cell goes on past the end of the text.
  int bad_quote = 0;  ///< The column of the first quote that is not properly closed.

  /// Reads a row, reusing this one's memory. The cells point into the text.
  void parse(std::string_view text, char delimiter);
};

/// A cell's text with its doubled quotes made single.
[[nodiscard]] std::string unescape(const Piece& cell);

}  // namespace tenpin
