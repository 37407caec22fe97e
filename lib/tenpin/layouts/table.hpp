// The rows beneath one header.
#pragma once

#include <tenpin/layouts/header.hpp>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/layouts/parts.hpp>
#include <tenpin/layouts/roster.hpp>

namespace tenpin {

class Table {
 public:
  Table(Header header, Desk& desk);

  /// Returns false, having read nothing, if the row is the header of another table.
  [[nodiscard]] bool read(const Row& row);
  void finish();

  /// Notes a row above the header, which may name the bowler.
  void take_title(const Row& row) { roster_.take_title(row); }

  [[nodiscard]] const Header& header() const { return header_; }

 private:
  // What the cells under a row's ball headings hold.
  struct Census {
    int filled = 0;
    int marks = 0;  // With a strike or a spare.
    int numbers = 0;
    int large = 0;   // Numbers that no frame could be.
    int small = 0;   // Numbers of one digit that are no whole frame.
    int rising = 0;  // Numbers no less than the one before.
    int words = 0;
    int dashes = 0;
  };

  const Row& join_card(const Row& row);
  void add_figures(const Row& row, std::span<const FigureColumn> columns,
                   std::vector<Figure>& figures) const {
    for (const auto& [column, frame] : columns) {
      if (column >= row.cells.size()) break;
      if (!row.cells[column].text.empty())
        figures.push_back({fields_[column], row.cells[column], frame});
    }
  }
  void drop_unused(const GameColumns& columns, std::vector<Box>& boxes) const;
  void read_game(const Row& row, const GameColumns& columns, Play& play);
  bool read_games(const Row& row);
  /// Whether two boxes hold a strike or a spare, as no row of sums or notes does.
  [[nodiscard]] bool has_marks(const Row& row) const;
  [[nodiscard]] Census take_census(const Row& row) const;
  [[nodiscard]] std::pair<RowLabel, std::string_view> find_label(const Row& row, bool whole) const;
  [[nodiscard]] bool is_header(const Row& row) const;
  bool repeats_running_totals(const Row& row);
  bool take_running_totals(const Row& row, const Census& census);
  bool take_other_row(const Row& row, bool legal);
  void take_sums(const Row& row, RowLabel label, std::string_view owner);
  void take_aside(const Row& row, std::string_view use);
  void read_part(const Row& row);
  std::optional<Finding> find_unread(const Row& row, Entry& entry);
  [[nodiscard]] std::optional<Finding> find_slip(const Row& row, const Play& last) const;
  [[nodiscard]] bool is_one_cell(const Row& row) const;
  void mark_absences(const Row& row);
  void give_games(const Row& row);
  void give_waiting();

  Header header_;
  Desk& desk_;
  std::vector<Field*> fields_;
  std::vector<char> is_box_;  // Not bits, which are slow.
  std::vector<Cell> loose_cells_;
  std::size_t last_box_ = 0;
  GameReader games_;
  Roster roster_;
  Parts parts_;
  Row joined_;
  std::unique_ptr<Entry> entry_ = std::make_unique<Entry>();
  // The last row of games, whose running totals may follow.
  std::unique_ptr<Entry> last_ = std::make_unique<Entry>();
  std::unique_ptr<Row> waiting_;  // That row, if it waits for them.
  int rows_beneath_ = -1;         // How many rows have followed it; -1 if none can.
  std::size_t last_width_ = 0;
  std::uint64_t last_line_ = 0;  // Of the last row of games.
  bool two_rows_ = false;
  bool any_game_ = false;
  std::uint64_t games_before_ = 0;
  bool reported_columns_ = false;
};

}  // namespace tenpin
