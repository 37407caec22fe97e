// Finds the tables in a file's or a sheet's rows.
#pragma once

#include <deque>
#include <tenpin/layouts/game_lines.hpp>
#include <tenpin/layouts/table.hpp>

namespace tenpin {

class Tables {
 public:
  explicit Tables(Desk& desk) : desk_(desk), loose_(desk) {}

  void read(const Row& row);
  /// Ends the file, or a sheet.
  void finish();

  /// The finding for a file in which no table or game was found.
  [[nodiscard]] const std::optional<Finding>& unknown_layout() const { return unknown_; }

 private:
  struct Held {
    std::unique_ptr<Row> row;
    Header header;
  };

  void seek(const Row& row);
  bool take_lower_headings(const Row& row);
  bool find_card_header(const Row& row);
  void settle();
  void open(Header header, const Row& row);
  void open_held(std::size_t index, const RowsShow& evidence);
  void close();
  void set_aside(const Row& row);

  Desk& desk_;
  std::optional<Table> table_;
  bool first_row_ = false;
  std::deque<Held> held_;  // Rows that wait to be shown a title, a header or a row of a table.
  std::size_t held_bytes_ = 0;
  GameLines loose_;  // For games with no header.
  bool found_ = false;
  int spares_aside_ = 0;
  std::optional<Finding> unknown_;
  std::optional<Header> last_header_;
  std::vector<std::string> last_headings_;  // Of an earlier sheet.
  // Since any header, the last title such as `Bowler: Ann`, and the last that may be a name.
  std::array<std::unique_ptr<Row>, 2> titles_;
};

/// The one finding for a file that starts with this line, and is in no known layout.
[[nodiscard]] Finding report_unknown_layout(const Cell& start, std::string_view seen);

}  // namespace tenpin
