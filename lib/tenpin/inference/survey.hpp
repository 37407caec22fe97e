// Finds the tables in a file's rows, infers each one's layout from a sample, and has it read.
#pragma once

#include <tenpin/inference/headers.hpp>
#include <tenpin/layouts/pinned.hpp>

namespace tenpin {

/// Notes in a layout, and for the verdict, that a sheet is not read.
void skip_sheet(std::string_view name, Layout& layout, Desk& desk);

class Survey final : public RowReader {
 public:
  /// Each table that is found is added to `layout`.
  Survey(Layout& layout, Desk& desk, SheetReader::ReadLine read_line)
      : layout_(layout), desk_(desk), sheet_(desk, std::move(read_line)) {}

  void start_sheet(std::string_view name) override;
  void read(const Row& row) override;
  void finish() override;

 private:
  struct Held {
    std::unique_ptr<Row> row;
    HeaderSigns signs;
  };

  // A header among the held rows, and the rows beneath it.
  struct Segment {
    std::size_t start;
    std::size_t header;
    std::size_t end;
    std::string key;
  };

  [[nodiscard]] std::vector<Segment> find_segments() const;
  [[nodiscard]] std::size_t read_turned(const Segment& segment, const TableLayout& upright);
  TableLayout& add(TableLayout table, const Row& header, const std::string& key);
  void name_player(TableLayout& table, const Segment& segment) const;
  void pass_on(const Row& row);
  void flush(bool whole);
  void end_sheet();

  Layout& layout_;
  Desk& desk_;
  SheetReader sheet_;
  std::vector<Held> held_;
  std::size_t held_bytes_ = 0;
  TableLayout* open_ = nullptr;
  std::map<std::string, TableLayout*> on_sheet_;  // By header.
  std::multimap<std::string, TableLayout*> in_file_;
  std::array<std::size_t, 512>
      learnt_{};  // Hashes of cells whose words are known to the open table.
  std::optional<TableLayout>
      unread_;  // The first header or else row, for a file in which none has games.
  std::map<std::size_t, Finding> passed_;  // Numbered headers over no games, by their width.
  bool lost_header_ = false;               // The last title had a header's parts in fewer cells.
  bool sheet_has_games_ = false;
  bool file_has_games_ = false;
};

}  // namespace tenpin
