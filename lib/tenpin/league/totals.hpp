// A recorded total beside the pins that it should come to.
#pragma once

#include <tenpin/league/handicap.hpp>
#include <tenpin/league/polls.hpp>

namespace tenpin {

/// What recorded totals should come to.
struct Basis {
  int pins = 0;
  int games = 1;
  int credited = 0;  ///< The pins and games of absences, which a series may include.
  int absences = 0;
  std::optional<Handicap> handicap{};
  Handicap absent_handicaps{};   ///< Their sum, which a series may include too.
  bool handicap_written = true;  ///< Otherwise it is that of the row above, and may not apply.
  const Game* game = nullptr;    ///< If this is one game, and it has balls.

  /// The handicap of one game, with no fraction.
  [[nodiscard]] int whole_handicap() const {
    return static_cast<int>(handicap.value_or(Handicap()).dropped);
  }
};

/// The meanings that a field's heading allows.
[[nodiscard]] Meanings meanings_of(const Field& field);

/// Those under which this value is right.
[[nodiscard]] Meanings matches(std::optional<double> value, const Field& field, const Basis& basis);

/// The finding for a wrong total.
[[nodiscard]] Finding word_total(const Figure& figure, const Basis& basis);

}  // namespace tenpin
