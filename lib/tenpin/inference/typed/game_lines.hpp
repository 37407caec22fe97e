// The layouts with a game a line: plain, and the contest layout with a count in front.
#pragma once

#include <tenpin/inference/typed/line_fields.hpp>
#include <tenpin/layouts/entry.hpp>
#include <tenpin/notation/game_reader.hpp>
#include <tenpin/sources/lines.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// The number on a contest file's first line, if this can be one.
[[nodiscard]] std::optional<std::uint64_t> parse_count_line(std::string_view line);

/// Whether a line holds nothing but a comment. `#1 Ann: X,...` is a ranking.
[[nodiscard]] bool is_comment(std::string_view line);

class GameLines {
 public:
  explicit GameLines(Desk& desk) : desk_(desk), games_(desk.options.game) {}

  /// Takes the next line that is no comment as the count.
  void expect_count() { wants_count_ = true; }
  /// Notes that the file holds pin counts, for which comments are no finding.
  void expect_counts() { pin_counts_ = true; }

  void read(Line line);
  /// Reads a table's row that has no header as if it were a line.
  void read(const Row& row);
  /// Reads to the end of a file.
  void read_all(Lines& lines);
  void finish();

 private:
  static Diagnostic no_game(std::string message,
                            std::string help = "if it is a title or a note, start it with #");
  static Diagnostic dashes();
  static Diagnostic extra_field(int column);

  Play& start(Line& line);
  bool take_other_line(Play& play);
  bool take_figures(std::string_view text);
  bool take_prose(std::string_view text, const Cell& cell);
  bool is_divider(std::string_view text) const;
  void read_game(Play& play, std::string_view text);
  bool read_among_fields(Play& play, std::string_view text, const LineFields& fields);
  void add_figures(Play& play, std::string_view text, const LineFields& fields);
  void read_as_begun(Play& play, std::string_view text);
  Draft not_begun(std::string_view name) const;
  void give(Play& play);
  void give_unused_name();
  void read_cards(Lines& lines);
  void saw(Notation notation);

  Desk& desk_;
  GameReader games_;
  Row row_;
  std::optional<std::string> narrow_;  // The line in hand, if it has full-width marks.
  Entry entry_;
  std::optional<LineFields> fields_;
  std::pair<bool, bool> shape_;  // Whether the last good game had numbers before and after it.
  std::optional<Game> last_game_;
  std::optional<Notation> notation_;
  bool mixed_ = false;
  bool dash_seen_ = false;
  bool other_numbers_ = false;
  bool pin_counts_ = false;
  bool bare_ = false;    // The file is games with no names or titles, where prose is a fault.
  bool headed_ = false;  // It has had a title, or a name on a line of its own.
  bool named_ = false;   // The last game had a name.
  std::string name_above_;
  std::optional<Finding> unused_name_;  // To report if no game follows the name.
  std::optional<Finding> first_title_;
  std::optional<Finding> dashes_;  // To report if the games that follow are not compact.
  bool wants_count_ = false;
  std::optional<std::uint64_t> count_;
  Finding count_place_;
  std::uint64_t found_ = 0;
};

}  // namespace tenpin
