// What is wrong with an input, and the table of everything that can be.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tenpin {

/// A kind of fault. docs/diagnostics.md lists them; new ones are added at the end.
enum class Code {
  too_many_pins,
  misplaced_strike,
  misplaced_spare,
  misplaced_split,
  missing_ball,
  extra_ball,
  missing_fill_ball,
  unearned_fill_ball,
  ball_after_game,
  empty_frame,
  too_few_frames,
  too_many_frames,
  missing_separator,
  extra_separator,
  unknown_mark,
  bad_pin_count,
  no_game,
  ambiguous_ten,
  ambiguous_fill,
  ambiguous_padding,
  ambiguous_name,
  empty_input,
  wrong_count,
  wrong_total,
  wrong_running_total,
  mangled_cell,
  no_balls,
  second_game,
  misnumbered_frame,
  bad_quoting,
  bad_json,
  bad_match,
  empty_list,
  unequal_turns,
  too_many_turns,
  lower_case,
  zero_for_miss,
  gutter_mark,
  typographic_dash,
  foul_mark,
  split_mark,
  spare_as_digits,
  stray_space,
  wrong_separator,
  trailing_separator,
  fill_as_frame,
  name_prefix,
  comment,
  other_notation,
  extra_field,
  unread_balls,
  slipped_row,
  merge_conflict,
  duplicate_key,
  bad_yaml,
  unknown_layout,
  impossible_total,
  wrong_sum,
  wrong_handicap,
  wide_mark,
  layout_mismatch,
  blank_field,
  duplicate_game,
  unknown_bowler,
  impossible_ball,
  first_ball_mark,
  wrong_leave,
  false_split,
  leave_mark,
};

/// How grave a fault is.
enum class Class {
  rule,      ///< No such game can be bowled, or the text contradicts itself or reads two ways.
  spelling,  ///< One legal game is clearly meant, outside the grammar.
};

/// A row of the table of codes.
struct CodeInfo {
  Code code;                     ///< The code that this row describes.
  std::string_view name;         ///< Its stable name, such as `too-many-pins`.
  Class fault_class;             ///< Rule or spelling.
  std::string_view explanation;  ///< What it means and what to do.
  std::string_view wrong;        ///< A file that raises it.
  std::string_view right;        ///< That file, mended.
};

/// The whole table, in the order of the enumeration.
[[nodiscard]] std::span<const CodeInfo> codes();
/// One code's row.
[[nodiscard]] const CodeInfo& info(Code code);
/// "rule" or "spelling".
[[nodiscard]] std::string_view name_of(Class fault_class);

/// One finding. A number is 0, and a text empty, where it does not apply.
struct Diagnostic {
  Code code;                      ///< The kind of fault.
  std::string message;            ///< The fault in bowling terms.
  int column = 0;                 ///< In characters, from 1.
  int frame = 0;                  ///< From 1.
  std::string label{};            ///< A few words to stand beside the caret.
  std::string help{};             ///< Advice.
  std::string fix{};              ///< The whole corrected game, where only one is possible.
  std::uint64_t line = 0;         ///< From 1, when reading a file.
  std::string pointer{};          ///< A JSON Pointer, when reading JSON or YAML.
  std::optional<int> expected{};  ///< What a recorded figure would be if all else is right.

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

/// Whether a finding is of the spelling class.
[[nodiscard]] bool is_spelling(const Diagnostic& diagnostic);

}  // namespace tenpin
