// Reads the rows beneath one header, as its layout says. It tells which kind of row each is: games,
// their running totals or leaves, sums, or none of those.
#pragma once

#include <tenpin/layouts/row_entries.hpp>

namespace tenpin {

/// What a row's boxes hold, and what labels it.
struct Census {
  int filled = 0;
  int marks = 0;  ///< Strikes and spares.
  int numbers = 0;
  int counts = 0;  ///< Numbers that could be one ball.
  int falls = 0;   ///< Numbers that are less than the one before.
  int words = 0;
  bool balls = false;
  std::optional<RowLabel> label{};

  [[nodiscard]] bool is(RowRole::Kind kind) const { return label && label->role.kind == kind; }
  [[nodiscard]] bool is_other() const {
    return is(RowRole::Kind::ignore) || is(RowRole::Kind::leave);
  }
};

class TableReader {
 public:
  /// It reads one share of each row. The desk must last.
  TableReader(Share share, Desk& desk)
      : share_(std::move(share)), desk_(desk), entries_(share_, desk) {}
  TableReader(const TableReader&) = delete;
  TableReader& operator=(const TableReader&) = delete;

  /// Reads a row that plainly holds a legal game, or else nothing.
  bool accept(const Row& row) { return entries_.accept(row); }
  /// Returns false, having read nothing, if the row has no game and no sum: it is a title or a
  /// note.
  bool read(const Row& row);
  void finish();

  [[nodiscard]] Roster& roster() { return share_.roster; }

 private:
  [[nodiscard]] Census look_at(const Row& row) const;
  [[nodiscard]] bool is_second_row(const Row& row, const Census& seen) const;
  [[nodiscard]] bool is_leave_row(const Row& row, const Census& seen) const;
  bool wait_with(const Row& row, const Census& seen);
  bool read_gameless(const Row& row, const Census& seen);
  void give(const Row& row);
  void give_waiting();

  Share share_;
  Desk& desk_;
  RowEntries entries_;
  // The rows of one game, until the last has come.
  std::unique_ptr<Row> waiting_;
  std::unique_ptr<Row> second_;
  std::unique_ptr<Row> leave_row_;
};

}  // namespace tenpin
