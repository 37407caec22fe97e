// The rows of one sheet or text file, inside tables and between them.
#pragma once

#include <functional>
#include <tenpin/layouts/saved.hpp>
#include <tenpin/layouts/table_reader.hpp>

namespace tenpin {

class SheetReader {
 public:
  /// Reads a row as if it were a typed line.
  using ReadLine = std::function<void(const Row&)>;

  SheetReader(Desk& desk, ReadLine read_line) : desk_(desk), read_line_(std::move(read_line)) {}

  /// Ends any sheet before it.
  void start(std::string_view name);
  /// Starts a table. The layout must last. With no `header`, its columns go by letter.
  void open(const TableLayout& layout, const Row* header, const Row* upper = nullptr);
  /// Reads a whole table that has a game a column.
  void read_turned(const TableLayout& layout, std::span<const std::unique_ptr<Row>> block);
  /// Reads a row that is no header, and is not blank.
  void read(const Row& row);
  /// The same, but only if the row is plainly a game of the open table.
  [[nodiscard]] bool accept(const Row& row);
  void close();

  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] bool is_saved() const { return saved_.has_value(); }

 private:
  void name_player(const Row* header);
  void read_outside(const Row& row);
  void read_inside(const Row& row);
  void take_title(const Row& row);
  const Row& join_card(const Row& row);

  Desk& desk_;
  ReadLine read_line_;
  std::string name_;
  const TableLayout* layout_ = nullptr;
  const TableLayout* last_layout_ = nullptr;
  std::optional<Columns> columns_;
  std::optional<SavedTable> saved_;
  std::vector<std::unique_ptr<TableReader>> parts_;
  NamesShown names_;
  Rows titles_;  // The last few since any game.
  Row joined_;
  int spares_aside_ = 0;
};

/// A row's cells as one text.
[[nodiscard]] std::string joined(const Row& row);

/// Whether a row's cells are a game, and more than crosses that mark attendance.
[[nodiscard]] bool holds_game(const Row& row, const Rules& rules);

}  // namespace tenpin
