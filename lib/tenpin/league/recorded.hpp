// What a recorded figure says.
#pragma once

#include <tenpin/layouts/entry.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

/// A recorded number, which may have a sign or the mark of an absence.
[[nodiscard]] std::optional<int> read_value(std::string_view text);

/// The same, and quick for a plain score.
[[nodiscard]] inline std::optional<int> value_of(const Cell& cell) {
  int value = 0;
  for (const char c : cell.text) {
    if (!is_digit(c) || value > max_score) return read_value(cell.text);
    value = value * 10 + (c - '0');
  }
  return cell.text.empty() ? std::nullopt : std::optional(value);
}

/// Whether a cell records anything. One with no digit, such as `n/a`, does not, unless it is an
/// error.
[[nodiscard]] bool records(const Cell& cell);

/// What it records, for a message.
[[nodiscard]] std::string as_recorded(const Cell& cell);

/// The help for a figure that its game's balls contradict.
inline constexpr std::string_view mistyped = "either the score or a ball is mistyped";

/// Whether a field's heading leaves no doubt that it holds figures.
[[nodiscard]] inline bool is_sure(const Field& field) {
  return field.sure && is_figure(field.role);
}

/// The pins of some balls, without bonuses, which some sheets record.
[[nodiscard]] int pins_down(std::span<const Pins> balls);

/// The first figure of this role that records anything, or null.
[[nodiscard]] const Figure* find_role(std::span<const Figure> figures, Role role);

/// The figure that stands for a game with no balls: the likeliest to be without a handicap.
[[nodiscard]] const Figure* find_score(std::span<const Figure> figures);

}  // namespace tenpin
