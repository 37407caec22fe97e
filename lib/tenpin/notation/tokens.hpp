// Text to positioned ball tokens. This knows spelling, not bowling.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <tenpin/notation/diagnostic.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/rules/leave.hpp>
#include <vector>

namespace tenpin {

using Findings = std::vector<Diagnostic>;

/// Reading stops after this many marks or groups, which bounds the findings on a line of junk.
inline constexpr std::size_t max_tokens = 64;

/// One ball as written. Whoever makes an unreadable token also reports it.
struct Token {
  enum class Kind : std::uint8_t { number, dash, miss, strike, spare, unreadable };

  Kind kind = Kind::unreadable;
  int pins = 0;  ///< For a number.
  int column = 0;
  int end = 0;  ///< The column after it.
  bool foul = false;
  bool split = false;
  bool after_s = false;  ///< Its split mark follows a digit, and may be that ball's, as in `7s2`.
  bool starts_ten = false;  ///< The 1 of a `10` among marks, which may mean a strike.
  bool may_pad = false;     ///< It has a box of its own, which a zero fills if it is not needed.
  Leave leave{};            ///< What a letter of five-pin says.

  [[nodiscard]] bool is_number(int value) const { return kind == Kind::number && pins == value; }
  [[nodiscard]] bool pads() const { return may_pad && (is_number(0) || kind == Kind::dash); }
};

using Tokens = std::vector<Token>;

/// The balls between two separators: a frame, if the format has frames. A game's groups are parts
/// of one list, which must last.
struct Group {
  /// The tokens of a list from `first` to its end.
  Group(const Tokens& all, std::size_t from, int at, int to)
      : list(&all), first(from), size(all.size() - from), column(at), end(to) {}

  [[nodiscard]] std::span<const Token> tokens() const { return {list->data() + first, size}; }

  const Tokens* list;
  std::size_t first;
  std::size_t size;
  int column;
  int end;
};

/// A part of a line, and the column at which it starts.
struct Piece {
  std::string_view text;
  int column = 1;

  [[nodiscard]] Piece sub(std::size_t from, std::size_t count = std::string_view::npos) const {
    return {text.substr(from, count), column + count_chars(text.substr(0, from))};
  }
  [[nodiscard]] Piece trimmed() const {
    const std::string_view inner = trim(text);
    return sub(static_cast<std::size_t>(inner.data() - text.data()), inner.size());
  }
  [[nodiscard]] int end() const { return column + count_chars(text); }
};

/// Whether a character is a letter that no spelling of a ball uses.
[[nodiscard]] bool is_name_letter(char32_t c);

/// Adds a finding unless the list has one with its code.
void report_once(Findings& findings, Diagnostic finding);

/// Reads marks written one after another, such as `S8/`, to the end of a list.
Group read_marks(const Piece& piece, const Rules& rules, Tokens& list, Findings& findings);

/// Reads exactly one ball: a pin count or a mark.
[[nodiscard]] Token read_ball(Piece piece, const Rules& rules, Findings& findings);

/// What may stand between the balls of one frame.
inline constexpr std::string_view frame_gaps = " ,;";

/// Reads a frame whose balls stand apart, such as `7,3`. There `10` is one ball.
Group read_listed_balls(const Piece& piece, const Rules& rules, Tokens& list, Findings& findings);

/// Whether a frame is three balls with hyphens between them, as `10-0-2` is.
[[nodiscard]] bool is_hyphened(const Piece& frame, const Rules& rules);

/// Reads a frame of marks. Hyphens may stand between its balls, where they cannot be misses, or
/// where `hyphens` says that they do in another frame of its game.
Group read_frame_marks(const Piece& piece, const Rules& rules, bool hyphens, Tokens& list,
                       Findings& findings);

/// Cuts a text at any of these separators, or at runs of spaces if none is given.
[[nodiscard]] std::vector<Piece> split(Piece piece, std::string_view separators,
                                       std::size_t most = max_tokens);

}  // namespace tenpin
