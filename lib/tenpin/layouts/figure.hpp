// A recorded figure, and what it must be, given its role.
#pragma once

#include <span>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/rules/game.hpp>
#include <tenpin/sources/cell.hpp>

namespace tenpin {

/// Whether a score is marked as an absent bowler's: `a140`, `140 b`, `(140)` or `140*`.
[[nodiscard]] bool marks_absence(std::string_view score);

/// A recorded number. It is never blank.
struct Figure {
  const Field* field;
  Cell cell;
  int frame = 0;  ///< If it is about one.

  /// Its number, without any mark of an absence.
  [[nodiscard]] std::optional<double> value() const {
    const auto number = read_number(cell.text);
    return number || !marks_absence(cell.text) ? number : read_number(digits_of(cell.text));
  }
  /// Whether it records anything. A word such as `n/a` or `won` does not, nor does a dash.
  [[nodiscard]] bool records() const {
    return std::ranges::any_of(cell.text, is_digit) || is_wrong_word();
  }

 private:
  [[nodiscard]] bool is_wrong_word() const;
};

/// The first figure of this role that records anything, or null.
[[nodiscard]] const Figure* find_role(std::span<const Figure> figures, Role role);

/// The figure that stands for a game with no balls: one without a handicap, if there is one.
[[nodiscard]] const Figure* find_score(std::span<const Figure> figures);

/// Recorded handicaps, added up. A formula may keep the fraction that a handicap drops.
struct Handicap {
  double exact = 0;
  double dropped = 0;  ///< With each fraction dropped first.

  /// Nothing if the figure is no number.
  [[nodiscard]] static std::optional<Handicap> of(const Figure& figure);

  /// Whether so many pins are this handicap: with its fraction kept, dropped or rounded.
  [[nodiscard]] bool is(double pins) const;

  Handicap operator+(const Handicap& other) const {
    return {exact + other.exact, dropped + other.dropped};
  }
  friend bool operator==(const Handicap&, const Handicap&) = default;
};

/// What some games come to.
struct Basis {
  std::int64_t games = 0;
  std::int64_t pins = 0;
  std::int64_t pinfall = 0;  ///< Without bonuses.
  std::int64_t absences = 0;
  std::int64_t credited = 0;  ///< To those. A sum may include them or not.
  Handicap once{};            ///< Each row's, counted once.
  Handicap each{};            ///< Counted for each game.
  Handicap absent{};          ///< Counted for each absence.
  bool unsure = false;        ///< One of them has a finding, so no sum of them can be judged.

  [[nodiscard]] static Basis of(const Game& game);
  void add(const Basis& other) {
    games += other.games;
    pins += other.pins;
    pinfall += other.pinfall;
    absences += other.absences;
    credited += other.credited;
    once = once + other.once;
    each = each + other.each;
    absent = absent + other.absent;
    unsure |= other.unsure;
  }

  /// Whether a total, a series, a pinfall or a sum of handicaps is right.
  [[nodiscard]] bool gives(double value, Role role, Plus plus) const;
};

/// What a figure about one frame must be; nothing while that frame is pending.
[[nodiscard]] std::optional<int> frame_figure(const Game& game, int frame, Role role);

}  // namespace tenpin
