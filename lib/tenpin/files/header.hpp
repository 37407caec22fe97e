// What a table's columns hold, going by their headings.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <tenpin/files/csv.hpp>
#include <tenpin/files/options.hpp>
#include <vector>

namespace tenpin {

/// The index of a column, if the table has it.
using Column = std::optional<std::size_t>;

struct Header {
  enum class Shape {
    no_balls,
    ball_columns,   ///< f1_t1, f1_t2, ...
    frame_columns,  ///< Frame 1, Frame 2, ...
    roll_columns,   ///< Roll 1, Roll 2, ... through the whole game.
    card_column,
  };

  char delimiter = ',';
  Shape shape = Shape::no_balls;
  std::size_t width = 0;
  std::array<std::array<Column, 3>, game_frames> balls{};
  std::array<Column, game_frames> frames{};
  std::array<Column, 2> fills{};  ///< After the frames.
  std::array<Column, max_balls> rolls{};
  std::array<Column, game_frames> running{};
  Column card{};
  bool card_guessed = false;  ///< Its cells showed the card column, and not its heading.
  Column name{};
  Column surname{};  ///< If `name` is a first name.
  Column team{};
  Column total{};
  Column handicap{};
  std::vector<std::size_t> bowlers{};    ///< Columns that name who bowled one ball or frame.
  std::optional<std::string> missing{};  ///< A heading that the options ask for in vain.

  /// Whether any heading is known.
  [[nodiscard]] bool recognised() const {
    return shape != Shape::no_balls || card || name || team || total;
  }
};

/// Reads a line as a header. A card column is only noted: its cells must bear it out.
[[nodiscard]] Header read_header(std::string_view line, char delimiter, const FileOptions& options);

/// A column whose heading repeats that of the game's first column, as `Game 2` does `Game 1`.
[[nodiscard]] Column second_game(const Header& header, const Row& headings);

}  // namespace tenpin
