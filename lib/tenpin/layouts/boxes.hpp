// The cells of one game, from a table or a tree, to its draft.
#pragma once

#include <tenpin/layouts/entry.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

/// How a game is spread over its boxes.
enum class Shape {
  card,    ///< One box holds it all, in any notation.
  frames,  ///< Each box knows its frame, and holds that frame or one of its balls.
  rolls,   ///< A ball a box, with or without a 0 after a strike.
  throws,  ///< A ball a box, and nothing else.
  pieces,  ///< A ball a box or a frame a box, whichever the text shows.
};

/// Sets a play's draft from its boxes, if they plainly hold a whole legal game.
[[nodiscard]] bool accept_boxes(Play& play, Shape shape, GameReader& games);

/// Sets a play's draft from its boxes. Cells have no single spelling, so none is reported.
void read_boxes(Play& play, Shape shape, GameReader& games, const Desk& desk);

/// In a table or a tree, a spelling is no finding.
void drop_spellings(Draft& draft);

/// Whether a text is a program's word for an empty cell, such as `NA`.
[[nodiscard]] bool says_nothing(std::string_view text);

[[nodiscard]] inline bool is_blank(std::string_view text) {
  return text.empty() || ((text[0] | 0x20) == 'n' && says_nothing(text));
}

/// The same for a name, where the case matters: `Nan` is somebody.
[[nodiscard]] inline bool is_no_name(std::string_view text) {
  return text.empty() || (text.size() <= 4 && ((text[0] | 0x20) == 'n' || text[0] < 'A') &&
                          is_among(text, "NaN nan .nan NA N/A n/a #N/A null NULL None"));
}

/// Whether a text is one pin count or one mark.
[[nodiscard]] bool is_ball(std::string_view text, const Rules& rules = {});

/// Whether a text is a whole tenth frame.
[[nodiscard]] bool is_tenth(std::string_view text, const Rules& rules);

/// The finding for a cell that a spreadsheet made into a date, an error or a rounded number.
[[nodiscard]] std::optional<Diagnostic> find_mangled(std::string_view text);

/// Whether a text says yes: it is anything but a blank, a 0 or a word for no.
[[nodiscard]] bool is_yes(std::string_view text);

/// Whether a field for absence, or for presence, says that its bowler was away.
[[nodiscard]] inline bool says_away(Role role, std::string_view text) {
  return role == Role::absent
             ? is_yes(text)
             : role == Role::present && !is_blank(text) && (text == "A" || !is_yes(text));
}

/// Makes one finding of a game's many, if most of its frames are none: it is something else.
void report_junk(Play& play);

/// A finding if a cell that is not read holds a game other than these.
[[nodiscard]] std::optional<Finding> find_unread(const Cell& cell, const Field& field,
                                                 std::span<const Play> plays, const Rules& rules);

}  // namespace tenpin
