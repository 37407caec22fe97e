// The pins that a ball leaves standing.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <tenpin/rules/rules.hpp>
#include <vector>

namespace tenpin {

/// A set of pins, numbered from 1: the head pin is 1 of ten, and 3 of five.
class Leave {
 public:
  constexpr Leave() = default;
  constexpr Leave(std::initializer_list<int> pins) {
    for (const int pin : pins) add(pin);
  }

  /// Adds a pin from 1 to 10.
  constexpr void add(int pin) { bits_ |= static_cast<std::uint16_t>(1U << pin); }
  /// Whether a pin from 1 to 10 stands.
  [[nodiscard]] constexpr bool has(int pin) const { return (bits_ >> pin & 1) != 0; }
  /// How many stand.
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  /// Whether none does.
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  /// Those that stand, in order.
  [[nodiscard]] std::vector<int> pins() const;
  /// Whether they are a split, if a rack's first ball left them. This is USBC's Rule 2h.
  [[nodiscard]] bool is_split() const;

  friend constexpr auto operator<=>(const Leave&, const Leave&) = default;

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace tenpin
