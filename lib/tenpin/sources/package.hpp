// What xlsx and ods share: a zip of XML parts, read as a stream within the limits, and the rows
// that are built from it.
#pragma once

#include <functional>
#include <map>
#include <tenpin/sources/workbook.hpp>

struct zip;

namespace tenpin {

/// An element's attributes, by their names without a prefix.
class Attributes {
 public:
  explicit Attributes(const char** pairs) : pairs_(pairs) {}

  /// Empty if there is none.
  [[nodiscard]] std::string_view operator[](std::string_view name) const;

 private:
  const char** pairs_;
};

/// What to do with a part. Names come without their prefix.
struct XmlHandlers {
  std::function<void(std::string_view name, const Attributes&)> open;
  std::function<void(std::string_view name)> close{};
  std::function<void(std::string_view text)> text{};
};

class Package {
 public:
  /// All of these must last.
  Package(std::string_view bytes, Lines& file, SheetSink& sink, const SheetFilter& filter);

  [[nodiscard]] bool has(const std::string& part) const;
  /// Streams a part to the handlers, up to any refusal.
  void parse(const std::string& part, const XmlHandlers& handlers);

  /// Ends the last sheet and starts another. False if it is not wanted.
  bool start_sheet(std::string_view name);
  /// Adds to a cell's text, within the limit on a row.
  void append(std::string& text, std::string_view more);
  /// Puts a cell, numbered from 0, to the right of those in the row so far.
  void add_cell(std::size_t column, std::string_view text);
  /// Puts a number there as a spreadsheet would show it, without the noise of binary fractions.
  /// With `two_digits` it is shown as 05, which is a frame.
  void add_number(std::size_t column, std::string_view digits, bool two_digits);
  /// Sends the row as each of these, numbered from 1, and starts a new one.
  void end_row(std::uint64_t row, std::uint64_t repeats = 1);

  void refuse(std::string_view reason);
  void refuse_damaged();
  void refuse_other();
  [[nodiscard]] const Refusal& refusal() const { return file_.refusal(); }
  [[nodiscard]] SheetSink& sink() { return sink_; }

 private:
  void spend(std::uint64_t& spent, std::uint64_t bytes);

  std::shared_ptr<zip> zip_;
  std::map<std::string, std::uint64_t> parts_;  // Their places in it.
  Lines& file_;                                 // It holds the refusal.
  SheetSink& sink_;
  const SheetFilter& filter_;
  std::uint64_t unpacked_ = 0;
  std::uint64_t expanded_ = 0;  // Shared strings and repeats cost what they stand for.
  std::string sheet_;
  std::string text_;
  std::vector<std::size_t> ends_;  // Of each cell in `text_`.
  Row row_;
};

void read_xlsx(Package& package);
void read_ods(Package& package);

}  // namespace tenpin
