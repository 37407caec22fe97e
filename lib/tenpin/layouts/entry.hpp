// What every layout gives: one bowler's games with the figures recorded beside them, not yet
// checked.
#pragma once

#include <set>
#include <span>
#include <tenpin/layouts/figure.hpp>
#include <tenpin/layouts/options.hpp>
#include <tenpin/notation/draft.hpp>
#include <tenpin/sources/cell.hpp>

namespace tenpin {

/// A cell that holds a game, a frame or a ball.
struct Box {
  Cell cell;
  int frame = 0;  ///< From 1, if the layout says.
  bool one_ball = false;
  bool spare = false;     ///< A zero may fill it even where no frame has such a ball.
  bool standing = false;  ///< It holds the pins that its ball left.
};

/// A recorded leave, or a mark for a split. Its numbers are as for LeaveChecker.
struct LeaveNote {
  const Field* field;  ///< Null for brackets after a frame.
  Cell cell;
  std::string_view text;
  int frame = 0;
  int ball = 0;
};

/// What a row of leaves is called, as a field.
inline constexpr std::string_view leave_row_name = "the row of leaves";

/// One game, or the place of one.
struct Play {
  enum class Kind { bowled, no_balls, absent };

  Kind kind = Kind::bowled;
  std::vector<Box> boxes;
  Draft draft;  ///< Its columns count through the boxes, as if `box_gap` stood between them.
  std::vector<Finding> findings;  ///< Those that are not about the balls.
  std::vector<Figure> figures;
  std::vector<LeaveNote> leaves;
  std::string_view number;  ///< The game's, as written.

  /// Puts one of the draft's findings in its cell.
  [[nodiscard]] Finding locate(Diagnostic fault) const;
  /// Makes this a game with no score, and this one finding.
  void spoil(Finding finding);
};

inline constexpr std::string_view box_gap = ", ";

/// Who bowled, and when. Each is empty if the file does not say.
struct Labels {
  std::string_view name{};
  std::string_view id{};
  std::string_view team{};
  std::string_view date{};
  std::string_view week{};  ///< Or a session or a round.
  std::string_view event{};
};

/// A line, a row or an object. Layouts reuse one, so that a good game allocates nothing.
class Entry {
 public:
  std::optional<RowRole>
      sum;                ///< If its figures are sums of the games before it, or their handicaps.
  bool of_group = false;  ///< They are of the games since open_group().
  bool unnamed = false;   ///< Its name is only the one above, so it may be a sum with no label.
  bool again = false;     ///< They are more figures for the game that was just given.
  std::uint64_t line = 0;
  std::string_view sheet;
  std::string_view text;  ///< Where a game is a line, that line.
  Labels labels;
  std::vector<Figure> figures;  ///< Those about all of its games.
  int part = 0;
  std::size_t tag = 0;  ///< A hash of its other labels, which may tell two games apart.
  bool more = false;    ///< Its line holds more than a name, a game and a comment.

  /// Makes this an entry of no games.
  void start(std::uint64_t at_line, std::string_view on_sheet = {});
  /// Adds a game. Its draft and so many boxes are left for the reader to set.
  Play& add(std::size_t boxes = 0);
  void keep_first() { count_ = 1; }
  [[nodiscard]] std::span<Play> plays() { return {plays_.data(), count_}; }
  /// Whose one of those games is, as written.
  [[nodiscard]] std::string_view player_of(const Play& play) const {
    const bool own = play.kind == Play::Kind::bowled && labels.name.empty();
    return own ? play.draft.annotations.name : labels.name;
  }

 private:
  std::vector<Play> plays_;
  std::size_t count_ = 0;
};

inline void Entry::start(std::uint64_t at_line, std::string_view on_sheet) {
  sum.reset();
  line = at_line;
  sheet = on_sheet;
  text = {};
  labels = {};
  figures.clear();
  tag = count_ = 0;
  part = 0;
  of_group = unnamed = again = more = false;
}

inline Play& Entry::add(std::size_t boxes) {
  if (count_ == plays_.size()) [[unlikely]]
    plays_.emplace_back();
  Play& play = plays_[count_++];
  play.kind = Play::Kind::bowled;
  play.boxes.resize(boxes);
  play.findings.clear();
  play.figures.clear();
  play.leaves.clear();
  play.number = {};
  return play;
}

/// A line, a row or a sheet that holds no game.
struct Aside {
  std::uint64_t line = 0;
  std::string_view sheet{};
  std::string_view use{};   ///< How it was taken, such as "a title".
  std::string_view text{};  ///< Where it is a line, that line.
  bool used = false;        ///< It is a header, a name or a count, and so is not set aside.
  bool formula = false;     ///< It is only a cell of the row: a formula with no saved value.
};

/// Where sums start again, from the least break to the greatest.
enum class Divide {
  occasion,  ///< A blank line or a comment between typed games.
  block,     ///< A title.
  table,
};

/// Receives all that a file holds.
class EntrySink {
 public:
  virtual void take(Entry& entry) = 0;
  virtual void take(const Aside&) {}
  /// A finding that belongs to no game.
  virtual void report(Finding finding) = 0;
  /// Strict cards in bulk. Their totals are given only if they are wanted.
  virtual void take_cards(std::size_t, std::span<const std::uint16_t>, Habits) {}

  virtual void start_sheet(std::string_view) {}
  /// A title, which may say when the games below were bowled.
  virtual void take_title(std::string_view) {}
  virtual void divide(Divide) {}
  /// These enclose the games inside a value of a tree.
  virtual void open_group() {}
  virtual void close_group() {}

 protected:
  ~EntrySink() = default;
};

/// A column, a key or a sheet, and how it was taken.
struct FieldUse {
  std::string_view noun;
  std::string name;
  Role role;
  Plus plus;
};

/// What is wanted of runs of strict cards.
enum class Bulk { records, count, totals };

/// What a reader works with.
struct Desk {
  const FileOptions& options;
  EntrySink& sink;
  Bulk bulk = Bulk::records;
  Refusal refusal{};
  std::string description{};         ///< What the file was read as, for the summary.
  std::vector<FieldUse> uses{};      ///< The first few thousand.
  std::set<const Field*> blank{};    ///< Those that a game has left blank.
  std::set<std::string> gameless{};  ///< Paths of a tree that have had no games.
  std::optional<Finding> nothing{};  ///< To report if the file has nothing to check.
  bool only_totals = false;          ///< The description is of a table with no balls.
  bool in_conflict = false;
  bool resaved = false;  ///< tenpin wrote the file, having checked the sums that it lacks.

  [[nodiscard]] const Rules& rules() const { return options.game.rules; }

  void note_use(std::string_view noun, const Field& field);
  void skip_sheet(std::string_view name);
  /// Notes that a field has been left blank. Only a pinned layout may forbid that.
  bool allows_blank(const Field& field);
  /// The same for a path that leads to no games.
  bool allows_no_games(const std::string& path);
  /// As allows_blank(), but adds a finding if it is forbidden, unless there is another.
  void report_blank(const Cell& cell, const Field& field, std::vector<Finding>& findings);
  /// Whether a line or a row starts with the marker of an unfinished merge, which this reports.
  bool take_conflict(const Cell& start);
};

/// The help for a file that its layout does not fit.
inline constexpr std::string_view mend_layout =
    "'tenpin layout FILE' prints a layout to correct and pass to --layout";

/// A fault that has that help.
[[nodiscard]] inline Diagnostic misfit(Code code, std::string message) {
  return {.code = code, .message = std::move(message), .help = std::string(mend_layout)};
}

}  // namespace tenpin
