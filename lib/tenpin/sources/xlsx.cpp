// Office Open XML workbooks (ECMA-376, part 1).
#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <filesystem>
#include <map>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/package.hpp>

namespace tenpin {
namespace {

std::size_t index_in(std::string_view digits) {
  return static_cast<std::size_t>(parse_whole(digits).value_or(0));
}

// Whether a number format shows a date or a time. Literals and [colours] show neither.
bool shows_date(std::string_view format) {
  for (std::size_t i = 0; i < format.size(); ++i) {
    const char c = format[i];
    if (c == '\\' || c == '_' || c == '*') ++i;
    if (c == '"' || c == '[') i = std::min(format.find(c == '[' ? ']' : '"', i + 1), format.size());
    if (std::string_view("dmyhDMYH").find(c) != std::string_view::npos) return true;
  }
  return false;
}

// A character that XML cannot hold is written as in _x000D_.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find("_x")) != text.npos && at + 7 <= text.size();) {
    std::uint32_t c = 0;
    const char* end = text.data() + at + 6;
    const bool escape = std::from_chars(end - 4, end, c, 16).ptr == end && *end == '_' &&
                        (c < 0xD800 || c > 0xDFFF);
    plain += text.substr(0, escape ? at : at + 2);
    if (escape) append_char(plain, c);
    text.remove_prefix(at + (escape ? 7 : 2));
  }
  return plain.append(text);
}

// How a cell's style shows a number.
enum class Shown : std::uint8_t { number, two_digits, date };

class Xlsx {
 public:
  explicit Xlsx(Package& package) : package_(package) {}

  void read() {
    std::string workbook = "xl/workbook.xml";
    read_relationships("", [&](auto type, auto, const std::string& part) {
      if (type.ends_with("/officeDocument")) workbook = part;
    });
    if (workbook.ends_with(".bin"))
      return package_.refuse("this is a binary .xlsb workbook; save it as .xlsx or CSV");
    if (!package_.has(workbook)) return package_.refuse_other();
    std::map<std::string, std::string> parts;
    read_relationships(workbook, [&](auto type, auto id, const std::string& part) {
      parts.emplace(id, part);
      if (type.ends_with("/sharedStrings")) strings_part_ = part;
      if (type.ends_with("/styles")) styles_part_ = part;
    });
    std::vector<std::pair<std::string, std::string>> sheets;
    bool is_workbook = false;
    package_.parse(workbook, {[&](auto name, const Attributes& with) {
                     is_workbook |= name == "workbook";
                     if (name == "workbookPr") from_1904_ |= is_among(with["date1904"], "1 true");
                     if (name == "sheet") sheets.emplace_back(unescaped(with["name"]), with["id"]);
                   }});
    if (!is_workbook) return package_.refuse_other();
    if (package_.has(styles_part_)) read_styles();
    if (package_.has(strings_part_)) read_strings();
    for (const auto& [name, id] : sheets) {
      // A module of old macros is a sheet with no part.
      if (!package_.refusal() && !id.empty() && package_.start_sheet(name)) read_sheet(parts[id]);
    }
  }

 private:
  // Gives the type, the id and the name of each part that this one refers to.
  void read_relationships(const std::filesystem::path& part, const auto& take) {
    const std::string list = part.parent_path() / "_rels" / part.filename() += ".rels";
    if (!package_.has(list)) return;
    package_.parse(list, {[&](auto, const Attributes& with) {
                     std::string target(with["Target"]);
                     std::ranges::replace(target, '\\', '/');
                     take(with["Type"], with["Id"], part.parent_path() / target);
                   }});
  }

  void read_styles() {
    std::map<std::size_t, Shown> formats;
    bool of_cells = false;
    package_.parse(styles_part_, {[&](auto name, const Attributes& with) {
                     const std::size_t id = index_in(with["numFmtId"]);
                     if (name == "numFmt" && shows_date(with["formatCode"]))
                       formats[id] = Shown::date;
                     if (name == "numFmt" && with["formatCode"] == "00")
                       formats[id] = Shown::two_digits;
                     of_cells |= name == "cellXfs";
                     const bool built_in = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) ||
                                           (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
                     if (name == "xf" && of_cells)
                       styles_.push_back(built_in ? Shown::date : formats[id]);
                   }});
  }

  // Parses a part while `value_` collects the text of values and strings, but not of phonetic
  // guides.
  void parse_values(const std::string& part, const auto& open, const auto& close) {
    bool inside = false;
    bool guide = false;
    package_.parse(part, {[&](auto name, const Attributes& with) {
                            guide |= name == "rPh";
                            inside = !guide && (name == "v" || name == "t");
                            open(name, with);
                          },
                          [&](auto name) {
                            guide &= name != "rPh";
                            inside = false;
                            close(name);
                          },
                          [&](auto text) { package_.append(value_, inside ? text : ""); }});
  }

  void read_strings() {
    parse_values(
        strings_part_, [](auto, const Attributes&) {},
        [&](auto name) {
          if (name != "si") return;
          strings_ += unescaped(value_);
          string_ends_.push_back(static_cast<std::uint32_t>(strings_.size()));
          value_.clear();
        });
  }

  [[nodiscard]] std::string date() const {
    using namespace std::chrono;
    double serial = -1;
    std::from_chars(value_.data(), std::to_address(value_.cend()), serial);
    if (!(serial >= 0 && serial < 3e6)) return value_;
    const sys_days epoch = from_1904_ ? 1904y / 1 / 1 : 1899y / 12 / 30;
    const year_month_day day = epoch + days(static_cast<int>(serial));
    return fmt::format("{}-{:02}-{:02}", int{day.year()}, unsigned{day.month()},
                       unsigned{day.day()});
  }

  void add_cell(std::size_t column, std::string_view type, std::size_t style) {
    const bool number = type.empty() || type == "n";
    const Shown shown = style < styles_.size() ? styles_[style] : Shown::number;
    if (type == "s" && !value_.empty()) {
      const std::size_t index = index_in(value_) + 1;
      if (index >= string_ends_.size()) return package_.refuse_damaged();
      package_.add_cell(column, {strings_.data() + string_ends_[index - 1],
                                 strings_.data() + string_ends_[index]});
    } else if (type == "b") {
      package_.add_cell(column, value_ == "1" ? "TRUE" : "FALSE");
    } else if (number && shown == Shown::date) {
      package_.add_cell(column, date());
    } else if (number) {
      package_.add_number(column, value_, shown == Shown::two_digits);
    } else {
      package_.add_cell(column, type == "d" ? value_.substr(0, 10) : unescaped(value_));
    }
  }

  void read_sheet(const std::string& part) {
    std::uint64_t row = 0;
    std::size_t column = 0;  // From 1.
    std::string type;
    std::size_t style = 0;
    bool formula = false;
    const auto open = [&](auto name, const Attributes& with) {
      formula |= name == "f";
      // An inline string may follow a value that repeats it.
      if (name == "is") value_.clear();
      if (name == "row") {
        row = std::max<std::uint64_t>(index_in(with["r"]), row + 1);
        column = 0;
      }
      if (name != "c") return;
      std::size_t given = 0;
      for (const char c : with["r"].substr(0, 4)) {
        if (c >= 'A' && c <= 'Z') given = 26 * given + static_cast<std::size_t>(c - 'A' + 1);
      }
      column = given > 0 ? given : column + 1;
      type = with["t"];
      style = index_in(with["s"]);
      formula = false;
      value_.clear();
    };
    parse_values(part, open, [&](auto name) {
      if (name == "c" && formula && value_.empty() && type != "str")
        package_.sink().unsaved_formula(row);
      if (name == "c" && formula) package_.sink().formula(row, column);
      if (name == "c") add_cell(column - 1, type, style);
      if (name == "row") package_.end_row(row);
    });
  }

  Package& package_;
  std::string strings_part_;
  std::string styles_part_;
  bool from_1904_ = false;
  std::vector<Shown> styles_;
  std::string strings_;
  std::vector<std::uint32_t> string_ends_{0};
  std::string value_;
};

}  // namespace

void read_xlsx(Package& package) { Xlsx(package).read(); }

}  // namespace tenpin
