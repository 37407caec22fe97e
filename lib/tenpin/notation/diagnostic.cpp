// The one table of codes. `tenpin explain` prints it, and tests hold the readers and docs to it.
#include <array>
#include <tenpin/notation/diagnostic.hpp>

namespace tenpin {
namespace {

constexpr auto table = std::to_array<CodeInfo>({
    {Code::too_many_pins, "too-many-pins", Class::rule,
     "A ball knocks down more pins than were standing.", "56,13,X,81,5/,X,18,33,X,X36",
     "5/,13,X,81,5/,X,18,33,X,X36"},
    {Code::misplaced_strike, "misplaced-strike", Class::rule,
     "X is all ten pins with the first ball at a rack. A second ball that clears it is a spare, "
     "even after a miss.",
     "-X,13,X,81,5/,X,18,33,X,X36", "-/,13,X,81,5/,X,18,33,X,X36"},
    {Code::misplaced_spare, "misplaced-spare", Class::rule,
     "/ is the rest of the rack with its second ball, so it cannot be the first ball at a rack.",
     "/5,13,X,81,5/,X,18,33,X,X36", "5/,13,X,81,5/,X,18,33,X,X36"},
    {Code::misplaced_split, "misplaced-split", Class::rule,
     "Only a ball at a full rack can leave a split.", "1S7,13,X,81,5/,X,18,33,X,X36",
     "17,13,X,81,5/,X,18,33,X,X36"},
    {Code::missing_ball, "missing-ball", Class::rule,
     "A frame that is no strike has two balls. A miss is a ball, written -.",
     "5,13,X,81,5/,X,18,33,X,X36", "5-,13,X,81,5/,X,18,33,X,X36"},
    {Code::extra_ball, "extra-ball", Class::rule,
     "Frames 1 to 9 end after a strike or after two balls.", "X-,13,X,81,5/,X,18,33,X,X36",
     "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::missing_fill_ball, "missing-fill-ball", Class::rule,
     "In the tenth frame a strike earns two fill balls and a spare earns one.",
     "X,13,X,81,5/,X,18,33,X,X3", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::unearned_fill_ball, "unearned-fill-ball", Class::rule,
     "A tenth frame with no strike or spare ends after two balls.", "X,13,X,81,5/,X,18,33,X,111",
     "X,13,X,81,5/,X,18,33,X,11"},
    {Code::ball_after_game, "ball-after-game", Class::rule,
     "The tenth frame has three balls at most, and nothing follows it.",
     "X,13,X,81,5/,X,18,33,X,7/22", "X,13,X,81,5/,X,18,33,X,7/2"},
    {Code::empty_frame, "empty-frame", Class::rule,
     "Nothing stands between two separators. A frame with no pins is written --.",
     "X,,X,81,5/,X,18,33,X,X36", "X,--,X,81,5/,X,18,33,X,X36"},
    {Code::too_few_frames, "too-few-frames", Class::rule,
     "A game has ten frames. To score an unfinished game, use score --partial.",
     "X,13,X,81,5/,X,18,33,X", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::too_many_frames, "too-many-frames", Class::rule, "A game has ten frames.",
     "X,13,X,81,5/,X,18,33,X,36,72", "X,13,X,81,5/,X,18,33,X,36"},
    {Code::missing_separator, "missing-separator", Class::rule,
     "Two frames run together, and the game is a frame short.", "X,13X,81,5/,X,18,33,X,X36",
     "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::extra_separator, "extra-separator", Class::rule,
     "A separator cuts a frame in two, and the game has a frame too many.",
     "X,1,3,X,81,5/,X,18,33,X,X36", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::unknown_mark, "unknown-mark", Class::rule,
     "The marks are 1 to 9, - for no pins, X for a strike and / for a spare.",
     "5?,13,X,81,5/,X,18,33,X,X36", "5/,13,X,81,5/,X,18,33,X,X36"},
    {Code::bad_pin_count, "bad-pin-count", Class::rule,
     "A pin count is a whole number from 0 to 10. Two digits together are usually two balls that "
     "lost their separator.",
     "10 13 10 8 1 5 5 10 1 8 3 3 10 10 3 6", "10 1 3 10 8 1 5 5 10 1 8 3 3 10 10 3 6"},
    {Code::no_game, "no-game", Class::rule,
     "A line or JSON value among the games is no game. Start a title or a note with #, which "
     "validate takes with --lenient.",
     "Tuesday league\nX,13,X,81,5/,X,18,33,X,X36", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::ambiguous_ten, "ambiguous-ten", Class::rule,
     "A frame written 10 may be a strike, or one pin and a miss. It is read as 1- only if that "
     "line or an earlier one writes X, or --from names a notation of marks.",
     "10,7/,9-,81,-8,8/,-6,72,9-,81", "X,7/,9-,81,-8,8/,-6,72,9-,81"},
    {Code::ambiguous_fill, "ambiguous-fill", Class::rule,
     "An eleventh frame of two balls may be the fill balls, or the sign of a frame typed twice.",
     "X,13,13,X,81,5/,X,18,33,X,36", "X,13,13,X,81,5/,X,18,33,X36"},
    {Code::ambiguous_padding, "ambiguous-padding", Class::rule,
     "The pin counts make one game if a 0 pads each strike and another if it is a ball. Say which "
     "with --from padded or --from rolls.",
     "5,3,5,3,6,2,9,0,7,3,10,0,6,1,8,0,7,2,8,0", "53,53,62,9-,7/,X,61,8-,72,8-"},
    {Code::ambiguous_name, "ambiguous-name", Class::rule,
     "A number after a name may end the name or be the first ball, and both make a game. End the "
     "name with a colon.",
     "Lane 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,5,4",
     "Lane 1: 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,5,4"},
    {Code::empty_input, "empty-input", Class::rule,
     "The input holds no games, so nothing was checked.", "", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::wrong_count, "wrong-count", Class::rule,
     "The first line of a contest file is the number of games that follow, at least one.",
     "2\nX,13,X,81,5/,X,18,33,X,X36", "1\nX,13,X,81,5/,X,18,33,X,X36"},
    {Code::wrong_total, "wrong-total", Class::rule,
     "The recorded total is not what the balls give. Either may be the mistake; a mistyped ball is "
     "common.",
     "card,total\n\"X,13,X,81,5/,X,18,33,X,X36\",148",
     "card,total\n\"X,13,X,81,5/,X,18,33,X,X36\",142"},
    {Code::wrong_running_total, "wrong-running-total", Class::rule,
     "A recorded running total is not what the balls give. Only the first such frame is reported.",
     "{\"card\": \"X,X,X,X,X,X,X,X,X,XXX\", \"running\": [30, 50]}",
     "{\"card\": \"X,X,X,X,X,X,X,X,X,XXX\", \"running\": [30, 60]}"},
    {Code::mangled_cell, "mangled-cell", Class::rule,
     "A spreadsheet turned marks into a date, an error or a shorter number. Format the columns as "
     "text, or type an apostrophe first, and enter the cell again.",
     "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\n1-Aug,13,X,81,5/,X,18,33,X,X36",
     "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\n81,13,X,81,5/,X,18,33,X,X36"},
    {Code::no_balls, "no-balls", Class::rule,
     "The table has no columns of balls, frames or cards, so nothing can be checked.",
     "name,total\nAnn,142", "name,card\nAnn,\"X,13,X,81,5/,X,18,33,X,X36\""},
    {Code::repeated_columns, "repeated-columns", Class::rule,
     "A table row holds one game. Columns for a second one are not read.",
     "Game 1,Game 2\nX13X815/X1833XX36,XXXXXXXXXXXX", "card\nX13X815/X1833XX36\nXXXXXXXXXXXX"},
    {Code::bad_quoting, "bad-quoting", Class::rule,
     "A quoted cell must be closed, with each quote inside it doubled.",
     "name,card\nAnn,\"X,13,X,81,5/,X,18,33,X,X36",
     "name,card\nAnn,\"X,13,X,81,5/,X,18,33,X,X36\""},
    {Code::bad_json, "bad-json", Class::rule, "The text is not valid JSON.",
     "{\"card\": \"X,13,X,81,5/,X,18,33,X,X36\"", "{\"card\": \"X,13,X,81,5/,X,18,33,X,X36\"}"},
    {Code::bad_match, "bad-match", Class::rule,
     "A match under the doubling rule is two lists of pin counts.", "player1 = [2,3]",
     "player1 = [2,3], player2 = [4,1]"},
    {Code::empty_list, "empty-list", Class::rule, "Each player in a match has at least one turn.",
     "player1 = [], player2 = [4]", "player1 = [2], player2 = [4]"},
    {Code::unequal_turns, "unequal-turns", Class::rule,
     "Both players in a match have the same number of turns.", "player1 = [2,3], player2 = [4]",
     "player1 = [2,3], player2 = [4,1]"},
    {Code::too_many_turns, "too-many-turns", Class::rule,
     "winner --strict allows 1000 turns a player, as the original problem does.",
     "player1 = [1,1,...1001 turns], player2 = [...]",
     "player1 = [1,1,...1000 turns], player2 = [...]"},
    {Code::lower_case, "lower-case", Class::spelling, "A strike is a capital X.",
     "x,13,X,81,5/,X,18,33,X,X36", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::zero_for_miss, "zero-for-miss", Class::spelling,
     "A ball with no pins is written -, not 0.", "90,13,X,81,5/,X,18,33,X,X36",
     "9-,13,X,81,5/,X,18,33,X,X36"},
    {Code::gutter_mark, "gutter-mark", Class::spelling, "A gutter ball is written -, not G.",
     "G9,13,X,81,5/,X,18,33,X,X36", "-9,13,X,81,5/,X,18,33,X,X36"},
    {Code::typographic_dash, "typographic-dash", Class::spelling,
     "A miss is a plain hyphen. Word processors replace it with a longer dash.",
     "9–,13,X,81,5/,X,18,33,X,X36", "9-,13,X,81,5/,X,18,33,X,X36"},
    {Code::foul_mark, "foul-mark", Class::spelling,
     "A foul scores no pins, so a strict card writes it -. The sheet notation keeps it.",
     "F9,13,X,81,5/,X,18,33,X,X36", "-9,13,X,81,5/,X,18,33,X,X36"},
    {Code::split_mark, "split-mark", Class::spelling,
     "A strict card does not mark splits. The sheet notation keeps them.",
     "S81,13,X,81,5/,X,18,33,X,X36", "81,13,X,81,5/,X,18,33,X,X36"},
    {Code::spare_as_digits, "spare-as-digits", Class::spelling,
     "The ball that completes a spare is written /.", "55,13,X,81,5/,X,18,33,X,X36",
     "5/,13,X,81,5/,X,18,33,X,X36"},
    {Code::stray_space, "stray-space", Class::spelling, "A strict card has no spaces.",
     "X, 13,X,81,5/,X,18,33,X,X36", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::wrong_separator, "wrong-separator", Class::spelling, "Frames are separated by commas.",
     "X;13;X;81;5/;X;18;33;X;X36", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::trailing_separator, "trailing-separator", Class::spelling,
     "Nothing follows the tenth frame.", "X,13,X,81,5/,X,18,33,X,X36,",
     "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::fill_as_frame, "fill-as-frame", Class::spelling, "Fill balls belong to the tenth frame.",
     "X,13,X,81,5/,X,18,33,X,X,3,6", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::name_prefix, "name-prefix", Class::spelling,
     "A strict card has no name in front. The sheet notation keeps it.",
     "Ann: X,13,X,81,5/,X,18,33,X,X36", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::comment, "comment", Class::spelling, "A strict file has no comments.",
     "X,13,X,81,5/,X,18,33,X,X36 # lane 7", "X,13,X,81,5/,X,18,33,X,X36"},
    {Code::other_notation, "other-notation", Class::spelling,
     "The game is written in another notation. Name it with --from, or convert the file with "
     "tenpin fmt.",
     "X 13 X 81 5/ X 18 33 X X36", "X,13,X,81,5/,X,18,33,X,X36"},
});

}  // namespace

std::span<const CodeInfo> codes() { return table; }

const CodeInfo& info(Code code) { return table[static_cast<std::size_t>(code)]; }

std::string_view name_of(Class fault_class) {
  return fault_class == Class::rule ? "rule" : "spelling";
}

bool is_spelling(const Diagnostic& diagnostic) {
  return info(diagnostic.code).fault_class == Class::spelling;
}

}  // namespace tenpin
