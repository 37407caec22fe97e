#include <fmt/format.h>

#include <algorithm>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {
namespace {

// The line, or the cell, with a caret beneath.
std::string excerpt(const Finding& finding, bool color) {
  const std::string before = visible(finding.before);
  const std::string number =
      (finding.sheet.empty() ? "" : column_letters(finding.column)) + std::to_string(finding.line);
  const std::string caret = finding.label.empty() ? "^" : "^ " + visible(finding.label);
  return fmt::format("  {} {}{}\n  {} {:{}}{}\n", paint(number + " |", Tint::blue, color), before,
                     visible(finding.after),
                     paint(std::string(number.size(), ' ') + " |", Tint::blue, color), "",
                     display_width(before), paint(caret, Tint::red, color));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return plural(static_cast<long long>(count), noun);
}

// As a spreadsheet's formula would have it.
std::string sheet_name(std::string_view sheet) {
  std::string quoted = "'";
  for (const char c : sheet) quoted.append(c == '\'' ? 2 : 1, c);
  return quoted + "'";
}

}  // namespace

std::string not_checked(const FileSummary& summary) {
  constexpr std::size_t most = 8;
  std::vector<std::string> kinds;
  for (const std::string_view noun : {"column", "key", "field", "table", "sheet"}) {
    std::vector<std::string_view> names;
    std::set<std::string_view> seen;
    for (const FieldUse& field : summary.fields) {
      const std::string_view name =
          std::string_view(field.name).substr(noun == "key" ? field.name.rfind('/') + 1 : 0);
      if (field.noun == noun && field.role <= Role::other && !name.empty() &&
          seen.insert(name).second)
        names.push_back(name);
    }
    if (names.empty()) continue;
    kinds.push_back(
        fmt::format("{}{} {}{}", noun, names.size() > 1 ? "s" : "",
                    fmt::join(std::span(names).first(std::min(names.size(), most)), ", "),
                    names.size() > most ? fmt::format(" and {} more", names.size() - most) : ""));
  }
  if (const auto leaves = summary.unchecked_leaves; leaves > 0)
    kinds.push_back(fmt::format("{} that {} no list of pins, such as a date",
                                counted(leaves, "leave"), leaves == 1 ? "is" : "are"));
  return fmt::format("{}", fmt::join(kinds, "; "));
}

std::string cell_name(const Finding& finding) {
  return fmt::format("{}!{}{}", sheet_name(finding.sheet), column_letters(finding.column),
                     finding.line);
}

std::string finding_text(std::string_view file, const Finding& finding, bool color) {
  std::string place = fmt::format("{}:", file);
  if (!finding.sheet.empty()) {
    place += cell_name(finding) + ':';
  } else if (finding.line != 0) {
    place += fmt::format("{}:{}:", finding.line, finding.column);
  }
  std::string text = fmt::format("{} {} {} [{}]\n", paint(visible(place), Tint::bold, color),
                                 paint("error:", Tint::red, color), visible(finding.message),
                                 info(finding.code).name);
  const auto add = [&](std::string_view heading, const std::string& note) {
    if (!note.empty())
      text += fmt::format("  {} {}\n", paint(heading, Tint::green, color), visible(note));
  };
  if (finding.line != 0) text += excerpt(finding, color);
  add("at:", finding.pointer);
  add("help:", finding.help);
  add("fix:", finding.fix);
  return text;
}

bool FindingLimit::admit(const Diagnostic& finding) {
  ++counts_[static_cast<std::size_t>(finding.code)];
  ++all_;
  const std::uint64_t rank = is_spelling(finding) ? all_ : ++rules_;
  const bool shown = limit_ == 0 || rank <= limit_;
  if (!shown) ++hidden_;
  return shown;
}

std::string FindingLimit::overflow_text() const {
  if (hidden_ == 0) return "";
  std::string text = fmt::format("{} not shown (--max-errors 0 shows all). All findings by code:\n",
                                 counted(hidden_, "more finding"));
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    if (counts_[i] > 0) text += fmt::format("{:>9} {}\n", counts_[i], codes()[i].name);
  }
  return text;
}

std::string summary_text(std::string_view file, const FileSummary& summary, bool color) {
  std::string text =
      fmt::format("{}: {} read as {}", file,
                  counted(summary.games + (summary.games == 0 ? summary.no_balls : 0), "game"),
                  summary.description);
  if (summary.form.encoding != "UTF-8") text += fmt::format(" in {}", summary.form.encoding);
  if (summary.no_balls > 0 && summary.games > 0)
    text += fmt::format(", {} more with no balls", summary.no_balls);
  if (summary.no_balls > 0 && summary.games == 0 && text.find("no balls") == std::string::npos)
    text += ", with no balls";
  if (summary.repeats > 0)
    text += fmt::format(", {} given again and counted once", summary.repeats);
  if (summary.absences > 0) text += ", " + counted(summary.absences, "absence");
  if (summary.sums > 0) text += fmt::format(", {} checked", counted(summary.sums, "sum"));
  std::vector<std::string> aside;
  if (summary.formulas > 0) aside.push_back(counted(summary.formulas, "uncalculated formula"));
  if (summary.aside > 0)
    aside.push_back(counted(summary.aside, summary.format == Format::table ? "row" : "line"));
  if (!aside.empty()) text += fmt::format(", {} set aside", fmt::join(aside, " and "));
  const std::string unchecked = visible(not_checked(summary));
  return fmt::format("{}: {}{}\n", visible(text),
                     summary.errors == 0
                         ? paint("valid", Tint::green, color)
                         : paint(counted(summary.errors, "error"), Tint::red, color),
                     unchecked.empty() ? "" : "; not checked: " + unchecked);
}

std::string aside_text(std::string_view file, const Record& aside) {
  const std::string row =
      aside.line == 0 ? "" : fmt::format("{}{}", aside.sheet.empty() ? "" : "!", aside.line);
  return visible(fmt::format("{}:{}{}: {}{}", file,
                             aside.sheet.empty() ? "" : sheet_name(aside.sheet), row,
                             aside.more ? "set aside as " : "", aside.use)) +
         '\n';
}

std::string fields_text(std::string_view file, const FileSummary& summary) {
  std::string text;
  std::set<std::string> said;
  for (const FieldUse& field : summary.fields) {
    const std::string line = visible(
        fmt::format("{}: {} '{}': {}", file, field.noun, field.name,
                    field.role <= Role::other ? "not checked" : role_text(field.role, field.plus)));
    if (said.insert(line).second) text += line + '\n';
  }
  return text;
}

}  // namespace tenpin
