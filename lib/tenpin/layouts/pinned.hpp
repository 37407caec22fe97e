// Finds the tables of a layout that the user gave, by their headers, and has them read.
#pragma once

#include <set>
#include <tenpin/layouts/sheet.hpp>

namespace tenpin {

/// Whether the flags and any pinned layout leave a workbook's sheet to be read.
[[nodiscard]] bool reads_sheet(std::string_view name, const FileOptions& options);

/// Receives a file's rows, a sheet at a time.
class RowReader {
 public:
  virtual ~RowReader() = default;

  /// A text file is one sheet with no name.
  virtual void start_sheet(std::string_view name) = 0;
  /// A row that is not blank.
  virtual void read(const Row& row) = 0;
  /// Ends the file.
  virtual void finish() = 0;
};

class PinnedTables final : public RowReader {
 public:
  PinnedTables(const Layout& layout, Desk& desk, SheetReader::ReadLine read_line)
      : layout_(layout), desk_(desk), sheet_(desk, std::move(read_line)) {}

  void start_sheet(std::string_view name) override;
  void read(const Row& row) override;
  void finish() override;

 private:
  [[nodiscard]] const TableLayout* find_table(const Row& header, const Row* upper,
                                              bool turned) const;
  void open(const TableLayout& table, const Row* header, const Row* upper);
  void flush();
  void end_sheet();

  const Layout& layout_;
  Desk& desk_;
  SheetReader sheet_;
  std::vector<const TableLayout*> tables_;  // That this sheet may have.
  std::set<const TableLayout*> found_;
  Rows held_;  // The upper row of a header, or a block with a game a column.
  bool block_ = false;
  std::optional<Finding> no_table_;  // To report if the sheet has none.
  bool has_table_ = false;
};

}  // namespace tenpin
