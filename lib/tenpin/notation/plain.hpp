// Accept first: takes a good game with no allocation and no message. It declines anything else, and
// then the assembler reads the same text and explains it.
#pragma once

#include <string_view>
#include <tenpin/notation/draft.hpp>

namespace tenpin {

/// Bowls text into a new draft. After a false, the draft means nothing.
class Plain {
 public:
  Plain(Draft& draft, const Rules& rules);

  /// Bowls the marks at the front of a text, up to the end of a frame, and removes them.
  [[nodiscard]] bool take_frame(std::string_view& text);
  /// Bowls a text that is one ball: a pin count or a mark.
  [[nodiscard]] bool take_ball(std::string_view text);
  /// Bowls a whole game in this notation, whatever its spelling.
  [[nodiscard]] bool take_game(std::string_view text, Notation notation);

  [[nodiscard]] const Game& game() const { return game_; }

 private:
  bool take_mark(std::string_view& text);
  bool take_counts(std::string_view text, bool padded);

  Draft& draft_;
  Game& game_;
};

/// Removes and returns the name at the front of a line, if it is plainly there and plainly ends.
[[nodiscard]] std::string_view take_plain_name(std::string_view& line);

}  // namespace tenpin
