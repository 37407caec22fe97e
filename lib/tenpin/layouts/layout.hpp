// How a file is laid out: a role for each of its columns or keys. docs/layouts.md is the reference.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tenpin/rules/rules.hpp>
#include <vector>

namespace tenpin {

enum class Role : std::uint8_t {
  // Not checked.
  ignore,  ///< Whatever it holds.
  note,    ///< It holds words, and no balls.
  other,   ///< It holds no game.
  // Who and when.
  label,
  player,
  first_name,
  last_name,
  player_id,
  team,
  date,
  week,
  event,  ///< Or a season or a league.
  game_number,
  frame_number,
  ball_number,
  present,
  absent,
  // Of a ball, or of a frame.
  leave,
  split,
  // Balls.
  game,  ///< A card, or only its total.
  card,
  marks,
  pins,
  standing,  ///< A leave, which gives its ball's count.
  fill,
  // Recorded figures.
  total,
  pinfall,
  series,
  handicap,
  average,
  running_total,
  frame_score,
  frame_pins,
};

[[nodiscard]] constexpr bool is_name(Role role) {
  return role >= Role::player && role <= Role::last_name;
}
/// Whether it is what a game, or several, or some frames of one have scored.
[[nodiscard]] constexpr bool is_score(Role role) {
  return role == Role::total || role == Role::series || role == Role::running_total ||
         role == Role::frame_score;
}
[[nodiscard]] constexpr bool holds_balls(Role role) {
  return role >= Role::game && role <= Role::fill;
}
[[nodiscard]] constexpr bool is_figure(Role role) { return role >= Role::total; }
[[nodiscard]] constexpr bool is_of_frame(Role role) { return role >= Role::running_total; }

/// How often a figure includes the handicap.
enum class Plus : std::uint8_t { none, once, each_game, either };

/// A column or a key. Its numbers count from 1, and are 0 where it has none.
struct Field {
  std::string name{};  ///< A heading or a path.
  Role role = Role::other;
  Plus plus = Plus::none;
  int part = 0;  ///< Of a row that has several bowlers or occasions side by side.
  int game = 0;
  int frame = 0;
  int ball = 0;
  bool optional = false;

  friend bool operator==(const Field&, const Field&) = default;
};

/// What a word in a cell says of its row.
struct RowRole {
  enum class Kind : std::uint8_t {
    ignore,
    leave,
    absent,
    player,
    handicap,
    sum,
    series,
    team_sum,
    grand_sum
  };

  Kind kind = Kind::ignore;
  Plus plus = Plus::either;  ///< For a sum. With `either`, each column says.

  friend bool operator==(const RowRole&, const RowRole&) = default;
};

/// By key_of() the word. `{name}` in one stands for any name that the table has shown.
using RowRoles = std::map<std::string, RowRole, std::less<>>;

/// What one game takes up.
enum class Extent : std::uint8_t {
  none,
  line,
  row,
  two_rows,
  totals_first,
  column,
  frame_rows,
  ball_rows
};

/// Who bowled, where a table has no column that says.
enum class PlayerFrom : std::uint8_t { nowhere, title, sheet, corner };

struct TableLayout {
  std::vector<std::string> sheets{};  ///< Patterns, in which `*` is any text. None means all.
  Extent game = Extent::row;
  int header_rows = 1;  ///< With none, columns go by letter.
  Role second_row = Role::running_total;
  PlayerFrom player_from = PlayerFrom::nowhere;
  bool names_carry = true;  ///< A blank name is the one above.
  std::vector<Field> columns{};
  RowRoles rows{};
  std::string doubt{};  ///< Why inference could not finish it. Its rows are then not read.
};

/// Every path is whole. In one, `*` is any index, and `{player}`, `{team}`, `{date}` or `{key}` any
/// key.
struct TreeLayout {
  std::vector<std::string> games{};
  Extent game = Extent::row;
  std::deque<Field> keys{};
  std::set<std::string> optional{};  ///< Paths towards games that may have none.
  RowRoles rows{};
  std::string doubt{};
};

/// A league's handicap: a percentage of a base less the average.
struct HandicapRule {
  int percent;
  int base;
  bool below_zero = false;
};

struct Layout {
  std::optional<std::string> encoding{};
  std::optional<Rules> rules{};
  std::optional<HandicapRule> handicap{};
  std::vector<std::string> bowlers{};  ///< If there are any, no other name is allowed.
  std::deque<TableLayout> tables{};
  TreeLayout tree{};
};

/// A heading or a name without what does not tell it from another: case, spacing, and the zeros of
/// `01` and `1.0`.
[[nodiscard]] std::string key_of(std::string_view text);

/// Whether a game may have a row of leaves beneath it.
[[nodiscard]] bool has_leave_rows(const TableLayout& table);

/// Whether a sheet's name fits one of these patterns.
[[nodiscard]] bool fits_any(std::string_view sheet, const std::vector<std::string>& patterns);

/// Reads a rule such as `90%230`, or `90%230-` for one that may go below 0.
[[nodiscard]] std::optional<HandicapRule> parse_handicap(std::string_view text);

}  // namespace tenpin
