// A league's handicap.
#pragma once

#include <tenpin/layouts/options.hpp>

namespace tenpin {

/// Recorded handicaps, added up. A formula may keep the fraction that a handicap drops.
struct Handicap {
  double exact = 0;
  double dropped = 0;  ///< With each fraction dropped first.

  /// Nothing if the text is no handicap.
  [[nodiscard]] static std::optional<Handicap> read(std::string_view text);

  /// Whether so many pins are this handicap: with its fraction kept, dropped or rounded.
  [[nodiscard]] bool is(double pins) const;

  Handicap operator+(const Handicap& other) const {
    return {exact + other.exact, dropped + other.dropped};
  }
  Handicap operator*(int games) const { return {exact * games, dropped * games}; }
  friend bool operator==(const Handicap&, const Handicap&) = default;
};

/// Reads a rule such as `90%230`.
[[nodiscard]] std::optional<HandicapRule> parse_handicap(std::string_view text);

/// The handicap for one game, given the whole average. The fraction is dropped, and it is never
/// below 0.
[[nodiscard]] int handicap_for(const HandicapRule& rule, int average);

}  // namespace tenpin
