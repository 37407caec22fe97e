// What every layout gives: one bowler's games with the figures recorded beside them, not yet
// checked.
#pragma once

#include <span>
#include <tenpin/layouts/fields.hpp>
#include <tenpin/notation/draft.hpp>
#include <tenpin/sources/cell.hpp>

namespace tenpin {

/// A cell that holds a game, a frame or a ball.
struct Box {
  Cell cell;
  int frame = 0;  ///< From 1, if the layout says.
  bool one_ball = false;
  bool spare = false;  ///< A zero may fill it even where no frame has such a ball.
};

/// A recorded number. It is never blank.
struct Figure {
  Field* field;
  Cell cell;
  int frame = 0;  ///< For a running total.
};

/// One game, or the place of one.
struct Play {
  enum class Kind { bowled, no_balls, absent };

  Kind kind = Kind::bowled;
  std::vector<Box> boxes;
  Draft draft;  ///< Its columns count through the boxes, as if `box_gap` stood between them.
  std::vector<Finding> findings;  ///< Those that are not about the balls.
  std::vector<Figure> figures;
  std::string_view name;    ///< If it is not the entry's.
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
};

/// A line, a row or an object. Layouts reuse one, so that a good game allocates nothing.
class Entry {
 public:
  enum class Kind {
    games,
    again,     ///< More figures for the games that were just given.
    sum,       ///< Its figures are sums of the games above.
    scratch,   ///< The same, without handicaps.
    handicap,  ///< Its figures are handicaps, which a sum below may include.
  };

  Kind kind = Kind::games;
  std::uint64_t line = 0;
  std::string_view sheet;
  std::string_view text;  ///< Where a game is a line, that line.
  Labels labels;
  std::vector<Figure> figures;  ///< Those about all of its games.
  std::size_t covers = 0;       ///< For a sum in a tree: how many games it holds.
  std::size_t skips = 0;        ///< How many later games it does not hold.
  bool any_size = false;        ///< A total with no balls may be of many games.
  bool more = false;            ///< Its line holds more than a name, a game and a comment.

  /// Makes this an entry of no games.
  void start(std::uint64_t at_line, std::string_view on_sheet = {});
  /// Adds a game. Its draft is left for the reader to set.
  Play& add();
  [[nodiscard]] std::span<Play> plays() { return {plays_.data(), count_}; }
  /// Whose one of those games is, as written.
  [[nodiscard]] std::string_view player_of(const Play& play) const {
    if (!play.name.empty()) return play.name;
    const bool own = play.kind == Play::Kind::bowled && labels.name.empty();
    return own ? play.draft.annotations.name : labels.name;
  }

 private:
  std::vector<Play> plays_;
  std::size_t count_ = 0;
};

inline void Entry::start(std::uint64_t at_line, std::string_view on_sheet) {
  kind = Kind::games;
  line = at_line;
  sheet = on_sheet;
  text = {};
  labels = {};
  figures.clear();
  covers = skips = count_ = 0;
  any_size = more = false;
}

inline Play& Entry::add() {
  if (count_ == plays_.size()) [[unlikely]]
    plays_.emplace_back();
  Play& play = plays_[count_++];
  play.kind = Play::Kind::bowled;
  play.boxes.clear();
  play.findings.clear();
  play.figures.clear();
  play.name = {};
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

/// Receives all that a file holds.
class EntrySink {
 public:
  virtual void take(Entry& entry) = 0;
  virtual void take(const Aside& aside) = 0;
  /// A finding that belongs to no game.
  virtual void report(Finding finding) = 0;
  /// A title or a header: sums may start here. With `new_table`, the columns start afresh too.
  virtual void divide(bool new_table) = 0;
  /// Reads the strict cards at the front of a text in bulk, if that will do. Returns their bytes
  /// and their number.
  virtual std::pair<std::size_t, std::size_t> take_cards(std::string_view text) = 0;

 protected:
  ~EntrySink() = default;
};

/// What a layout works with.
struct Desk {
  const FileOptions& options;
  Fields& fields;
  EntrySink& sink;
  Refusal refusal{};
  std::string description{};          ///< What the file was read as, for the summary.
  std::string date{};                 ///< The last that a title gave.
  std::optional<Finding> no_balls{};  ///< To report if the file turns out to have nothing to check.

  bool in_conflict = false;

  [[nodiscard]] const Rules& rules() const { return options.game.rules; }

  /// Whether a line or a row starts with the marker of an unfinished merge, which this reports.
  bool take_conflict(const Cell& start);
  /// Notes a title, at which sums may start, and any date in it.
  void take_title(std::string_view text);
};

}  // namespace tenpin
