// What a column's heading or an object's key says that it holds.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tenpin {

enum class Role : std::uint8_t {
  // Set aside, unless the values show them to be games or totals.
  unknown,
  other,  ///< A statistic, or someone else's score.
  notes,
  ignored,
  // Who and when.
  label,
  name,
  first_name,
  last_name,
  id,
  team,
  date,
  week,
  game_number,
  frame_number,
  ball_number,
  bowler,  ///< Who bowled one ball or frame.
  // Balls.
  games,
  game,  ///< `Game 2`: its card or its total.
  card,
  frame,
  ball,  ///< Of a numbered frame.
  roll,  ///< Numbered through the game, or through a frame that is given elsewhere.
  fill,
  // Recorded figures.
  pins,  ///< A total, or else balls.
  total,
  series,
  running,
  handicap,
  average,
};

/// How `--verbose` words a role.
[[nodiscard]] std::string_view describe(Role role);

[[nodiscard]] constexpr bool is_figure(Role role) {
  return role >= Role::pins || role == Role::game;
}

/// Whether values under this role are recorded figures, or may show themselves to be.
[[nodiscard]] constexpr bool may_be_figure(Role role) {
  return role >= Role::pins || role == Role::unknown || role == Role::label ||
         role == Role::game_number;
}

struct Heading {
  Role role = Role::unknown;
  std::size_t rank = 0;  ///< Among the headings of its role, the lowest is preferred.
  int game = 0;          ///< These three count from 1, and are 0 where the heading has none.
  int frame = 0;
  int ball = 0;
  bool bare = false;           ///< It is a number and nothing else.
  bool sure = true;            ///< Otherwise its values must bear the role out.
  bool scratch = false;        ///< It never includes a handicap.
  bool with_handicap = false;  ///< It always does.
  bool pinfall = false;        ///< It may count the pins without their bonuses.
};

/// A heading without case or punctuation: `Frame1Ball2Pins` is the words frame, ball and pins
/// around the numbers 1 and 2.
struct Lettering {
  explicit Lettering(std::string_view text);

  struct Number {
    int value = 0;
    std::size_t at = 0;  ///< Among the letters.
  };

  /// The words run together, which is what numbered headings of one kind share.
  std::string letters;
  std::array<Number, 4> numbers;  ///< No heading that we know has as many.
  std::size_t count = 0;          ///< Of those.

  /// The word before a number, counted from 0, or after the last.
  [[nodiscard]] std::string_view word(std::size_t place) const;
};

[[nodiscard]] Heading read_heading(Lettering lettering);

}  // namespace tenpin
