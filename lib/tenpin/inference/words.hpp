// What the words of a heading, a key or a label mean, in the languages that bowlers use.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace tenpin {

enum class Sense : std::uint8_t {
  none,
  unknown,
  filler,  ///< It adds nothing to the words beside it.
  number,
  name,
  player,
  players,
  player_id,
  first_name,
  last_name,
  team,
  date,
  week,
  event,
  title,  ///< Only titles have it.
  label,
  note,
  other,  ///< A statistic, gear, or someone else's score.
  leave,  ///< It and the next are `other` too.
  split_mark,
  present,
  absent,
  game,
  games,
  frame,
  ball,
  first,
  second,
  third,
  fill,
  card,
  pins,    ///< Of a ball or of a game.
  points,  ///< A score, or what it won.
  total,
  scratch,
  series,
  running,
  handicap,
  average,
  with,
  grand,
};

/// The words of a text, without its numbers.
struct Words {
  Sense sense = Sense::none;  ///< What they come to together.
  std::uint64_t senses = 0;   ///< Of each, as bits.
  std::string letters{};      ///< All of them, run together, in one case.

  [[nodiscard]] bool has(Sense one) const { return (senses >> static_cast<int>(one) & 1) != 0; }
  [[nodiscard]] bool has_any(std::initializer_list<Sense> some) const;
  /// Whether every word has one of these senses, or is a filler.
  [[nodiscard]] bool only(std::initializer_list<Sense> some) const;
  [[nodiscard]] bool known() const { return senses != 0 && !has(Sense::unknown); }
  /// Which ball of a frame they name; 0 if none.
  [[nodiscard]] int ordinal() const {
    return has(Sense::first) ? 1 : has(Sense::second) ? 2 : has(Sense::third) ? 3 : 0;
  }
};

[[nodiscard]] Words read_words(std::string_view text);

}  // namespace tenpin
