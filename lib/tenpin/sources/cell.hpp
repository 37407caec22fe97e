// What every source gives: pieces of text that know where they stand.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tenpin/notation/diagnostic.hpp>

namespace tenpin {

/// The longest line or table row.
inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
/// The largest JSON or YAML document.
inline constexpr std::size_t max_document_bytes = std::size_t{64} << 20;

/// Why a file cannot be read on: it is binary, unsupported or past a limit. Empty if it can.
using Refusal = std::optional<std::string>;

/// A diagnostic with its place, which outlasts the text that it is about.
struct Finding : Diagnostic {
  std::string sheet{};   ///< In a workbook, where the line is a row and the column is a cell's.
  std::string before{};  ///< The line up to the column, or the end of that.
  std::string after{};   ///< The line from the column, or the start of that.

  friend bool operator==(const Finding&, const Finding&) = default;
};

struct Cell;

/// The row or document from which cells come.
class Origin {
 public:
  /// Puts a finding this many bytes into a cell's text.
  virtual void place(Finding& finding, const Cell& cell, std::size_t bytes) const = 0;

 protected:
  ~Origin() = default;
};

/// A line, a table's cell or a value in a tree. It lasts as long as its origin.
struct Cell {
  std::string_view text{};
  const Origin* origin = nullptr;
  std::uint32_t at = 0;  ///< Where it stands, in the origin's own terms.
  bool quoted = false;   ///< Each quote in the text is doubled, as in CSV.

  /// A finding this many characters into the text.
  [[nodiscard]] Finding locate(Diagnostic fault, int chars = 0) const;
  /// The text as it was meant.
  [[nodiscard]] std::string unquoted() const;
};

/// Finds the lines and columns of places in a text. It goes on from the last, so that many cost no
/// more than one.
class Locator {
 public:
  explicit Locator(std::string_view text = {}, std::uint64_t line = 0) : text_(text), line_(line) {}

  /// The line of a byte.
  std::uint64_t line_of(std::size_t offset);
  /// Sets a finding's line, column and excerpt.
  void place(Finding& finding, std::size_t offset);

 private:
  std::string_view text_;
  std::uint64_t line_;
  std::size_t offset_ = 0;   // On `line_`.
  std::size_t start_ = 0;    // Of that line.
  std::size_t counted_ = 0;  // At `column_` of that line.
  int column_ = 1;
};

}  // namespace tenpin
