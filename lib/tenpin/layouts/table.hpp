// Reads the rows beneath one header, as its layout says.
#pragma once

#include <tenpin/layouts/columns.hpp>
#include <tenpin/layouts/parts.hpp>
#include <tenpin/layouts/roster.hpp>

namespace tenpin {

/// One bowler's or one occasion's share of each row. Most tables have only one.
class Table {
 public:
  /// All of these must last.
  Table(const TableLayout& layout, const Columns& columns, int part, NamesShown& names, Desk& desk);

  /// Gives a row that plainly holds a legal game with pins in it, or else reads nothing. Such a row
  /// is no header, title or sum, so nobody need ask.
  bool accept(const Row& row);
  /// Returns false, having read nothing, if the row has no game and no sum: it is a title or a
  /// note.
  bool read(const Row& row);
  void finish();

  Roster roster;

 private:
  // What a row's boxes hold.
  struct Census {
    int filled = 0;
    int marks = 0;  // Strikes and spares.
    int numbers = 0;
    int counts = 0;  // Numbers that could be one ball.
    int words = 0;
  };

  [[nodiscard]] Census take_census(const Row& row) const;
  [[nodiscard]] std::optional<RowLabel> label_of(const Row& row) const;
  [[nodiscard]] bool is_absence(std::string_view text) const;
  [[nodiscard]] bool has_figures(const Row& row) const;
  [[nodiscard]] bool is_second_row(const Row& row, const Census& census,
                                   const std::optional<RowLabel>& label) const;
  [[nodiscard]] bool is_leave_row(const Row& row, const std::optional<RowLabel>& label) const;
  [[nodiscard]] std::optional<Finding> find_unread(const Row& row);
  [[nodiscard]] std::optional<Finding> find_fault(const Row& row, const Play* last);

  void add_figures(const Row& row, std::span<const Column> columns,
                   std::vector<Figure>& figures) const;
  void fill_boxes(const Row& row, const GameColumns& game, Play& play) const;
  void read_game(const Row& row, const GameColumns& game, Play& play);
  void add_leaves(const Row& row, const GameColumns& game, std::vector<LeaveNote>& leaves);
  void mark_absence(const Row& row, Play& play) const;
  void read_labels(const Row& row, const Row* second);
  void check_blanks(const Row& row);
  void give_games(const Row& row, const Row* second);
  void give_entry(const Row& row, const Row* second);
  void give_part(const Row& row);
  void give_sums(const Row& row, const RowLabel& label);
  void give_waiting();

  const TableLayout& layout_;
  const Columns& columns_;
  NamesShown& names_;
  Desk& desk_;
  int part_;
  std::vector<Column> own_;
  std::vector<Column> players_;
  std::vector<Column> figures_;  // About all the games of a row.
  std::vector<GameColumns> games_;
  Field second_row_;
  GameReader reader_;
  Parts parts_;
  Entry entry_;
  // The rows of one game, until the last has come.
  std::unique_ptr<Row> waiting_;
  std::unique_ptr<Row> second_;
  std::unique_ptr<Row> leave_row_;
  bool has_leave_rows_;
  std::string last_row_;  // Where a row has several games.
  std::size_t usual_width_ = 0;
  int unread_columns_ = 0;
};

}  // namespace tenpin
