// A game among other fields on its line: an id, a date, a name, a game number, a total.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tenpin/rules/rules.hpp>
#include <vector>

namespace tenpin {

/// Each view is a part of the line.
struct LineFields {
  struct Number {
    std::string_view text;
    std::string_view key;  ///< The word in front of it, if that says what it is.
    bool after;            ///< It follows the game.
  };

  std::string_view game{};
  std::string name{};
  std::string_view date{};
  std::string_view game_number{};
  std::vector<Number> numbers{};
  bool sure = false;             ///< Something shows that the line is more than a name and a game.
  bool frame_like = false;       ///< A number that was cut off could also be a frame of the game.
  bool like_last_frame = false;  ///< The one number after the game could be an eleventh frame.
  /// A number after the game that is written as one more frame of three balls would be.
  std::optional<int> eleventh{};

  /// Whether numbers stand before and after the game.
  [[nodiscard]] std::pair<bool, bool> shape() const;
};

/// Whether a word is such as `9/1`, which may be a date or a frame.
[[nodiscard]] bool is_day_and_month(std::string_view text);

/// Takes from a line's ends what cannot be balls, or stands apart from them. Nothing if the line
/// has no game, or has marks outside it.
[[nodiscard]] std::optional<LineFields> find_fields(std::string_view line, const Rules& rules);

}  // namespace tenpin
