// What a recorded figure says.
#pragma once

#include <tenpin/layouts/entry.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

/// A score without the mark of an absence.
[[nodiscard]] std::string_view unmarked_score(std::string_view text);

/// A recorded number, which may have the mark of an absence.
[[nodiscard]] std::optional<double> number_in(const Cell& cell);
/// The same, if it is whole.
[[nodiscard]] std::optional<int> value_of(const Cell& cell);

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
