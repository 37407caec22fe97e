// OpenDocument spreadsheets (ODF 1.2, part 1).
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/package.hpp>

namespace tenpin {
namespace {

std::size_t count_in(std::string_view digits) {
  return static_cast<std::size_t>(std::max(parse_whole(digits).value_or(1), 1));
}

struct Ods {
  Package& package;
  bool wanted = false;
  std::uint64_t row = 1;
  std::size_t row_repeats = 1;
  std::size_t column = 0;
  std::size_t repeats = 1;
  std::string value{};  // From the cell's attributes.
  std::string shown{};  // From its paragraphs.
  bool number = false;
  bool covered = false;  // A merged cell hides whatever this one holds.
  int depth = 0;         // Inside a cell.
  bool in_paragraph = false;

  void open_cell(const Attributes& with) {
    depth = 1;
    repeats = count_in(with["number-columns-repeated"]);
    const std::string_view type = with["value-type"];
    number = type == "float";
    value = number             ? with["value"]
            : type == "string" ? with["string-value"]
                               : with["date-value"].substr(0, 10);
    shown.clear();
    if (!wanted || covered || with["formula"].empty()) return;
    package.sink().formula(row, column + 1);
    if (type.empty()) package.sink().unsaved_formula(row);
  }

  void open(std::string_view name, const Attributes& with) {
    if (depth > 0) {
      // Deeper paragraphs are those of comments and drawings.
      if (++depth == 2) in_paragraph = name == "p";
      if (!in_paragraph || shown.empty()) return;
      if (name == "p" || name == "line-break") package.append(shown, "\n");
      if (name == "s" || name == "tab") package.append(shown, " ");
    } else if (name == "table-cell" || name == "covered-table-cell") {
      covered = name != "table-cell";
      open_cell(with);
    } else if (name == "table-row") {
      row_repeats = count_in(with["number-rows-repeated"]);
      column = 0;
    } else if (name == "table") {
      wanted = package.start_sheet(with["name"]);
      row = 1;
    }
  }

  void close(std::string_view name) {
    if (depth > 1) {
      in_paragraph &= --depth > 1;
    } else if (depth == 1) {
      depth = 0;
      const bool two_digits = shown.size() == 2 && shown[0] == '0';
      if (value.empty()) value = shown;
      for (std::size_t i = 0;
           wanted && !covered && i < repeats && !trim(value).empty() && !package.refusal(); ++i) {
        number ? package.add_number(column + i, value, two_digits)
               : package.add_cell(column + i, value);
      }
      column += repeats;
    } else if (name == "table-row") {
      package.end_row(row, row_repeats);
      row += row_repeats;
    }
  }
};

}  // namespace

void read_ods(Package& package) {
  if (package.has("META-INF/manifest.xml")) {
    package.parse("META-INF/manifest.xml", {[&](auto name, const Attributes&) {
                    if (name == "encryption-data")
                      package.refuse("this workbook is encrypted; save a copy with no password");
                  }});
  }
  Ods ods{package};
  package.parse("content.xml",
                {[&](auto name, const Attributes& with) { ods.open(name, with); },
                 [&](auto name) { ods.close(name); },
                 [&](auto text) { package.append(ods.shown, ods.in_paragraph ? text : ""); }});
}

}  // namespace tenpin
