// Workbooks to rows of cells, a sheet at a time: xlsx and ods.
#pragma once

#include <tenpin/sources/lines.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// The most that a workbook may hold, unpacked.
inline constexpr std::size_t max_workbook_bytes = std::size_t{256} << 20;

/// Receives a workbook. A merged cell has its value in its first row and column, a formula its
/// saved value, and a date is written as 2026-09-01.
class SheetSink {
 public:
  /// A sheet that is not `wanted` has no rows.
  virtual void start_sheet(std::string_view name, bool wanted) = 0;
  /// A row that is not blank.
  virtual void take(const Row& row) = 0;
  /// A formula that no spreadsheet has calculated. Its cell is blank.
  virtual void unsaved_formula(std::uint64_t row) = 0;
  /// A cell that holds a formula. Both numbers are from 1.
  virtual void formula(std::uint64_t /*row*/, std::size_t /*column*/) {}

 protected:
  ~SheetSink() = default;
};

/// Says by its name whether a sheet is wanted. If it is null, all are.
using SheetFilter = std::function<bool(std::string_view)>;

/// Reads a file that its first bytes show to be no text, or refuses it by name. False if it is
/// text.
bool read_workbook(Lines& file, SheetSink& sink, const SheetFilter& filter = {});

}  // namespace tenpin
