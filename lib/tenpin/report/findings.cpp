#include <fmt/core.h>

#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/findings.hpp>

namespace tenpin {
namespace {

std::string_view take_chars(std::string_view& text, int count) {
  const char* start = text.data();
  for (; count > 0 && !text.empty(); --count) take_char(text);
  return {start, text.data()};
}

// The line, or the part of a long one around the column, with a caret beneath.
std::string excerpt(std::string_view line, const Diagnostic& finding, bool color) {
  constexpr int reach = 50;
  const int hidden = finding.column > 2 * reach ? finding.column - reach : 0;
  take_chars(line, hidden);
  const std::string before =
      (hidden > 0 ? "..." : "") + visible(take_chars(line, finding.column - 1 - hidden));
  const std::string after = visible(take_chars(line, reach));
  const std::string number = std::to_string(finding.line);
  const std::string caret = finding.label.empty() ? "^" : "^ " + visible(finding.label);
  return fmt::format("  {} {}{}{}\n  {} {:{}}{}\n", paint(number + " |", Tint::blue, color), before,
                     after, line.empty() ? "" : "...",
                     paint(std::string(number.size(), ' ') + " |", Tint::blue, color), "",
                     display_width(before), paint(caret, Tint::red, color));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return plural(static_cast<long long>(count), noun);
}

}  // namespace

std::string finding_text(std::string_view file, const Diagnostic& finding, const Source& source,
                         bool color) {
  std::string place = visible(file) + ':';
  if (finding.line != 0) place += fmt::format("{}:", finding.line);
  if (finding.column != 0) place += fmt::format("{}:", finding.column);
  std::string text = fmt::format("{} {} {} [{}]\n", paint(place, Tint::bold, color),
                                 paint("error:", Tint::red, color), visible(finding.message),
                                 info(finding.code).name);
  const auto add = [&](std::string_view heading, const std::string& note) {
    if (!note.empty()) {
      text += fmt::format("  {} {}\n", paint(heading, Tint::green, color), visible(note));
    }
  };
  if (const auto line = source.find(finding.line); line != source.end()) {
    text += excerpt(line->second, finding, color);
  } else {
    add("at:", finding.pointer);
    add("note:", finding.label);
  }
  add("help:", finding.help);
  add("fix:", finding.fix);
  return text;
}

bool FindingLimit::admit(const Diagnostic& finding) {
  ++counts_[finding.code];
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
  for (const auto& [code, count] : counts_) {
    text += fmt::format("{:>9} {}\n", count, info(code).name);
  }
  return text;
}

std::string tally_text(std::string_view file, const FileTally& tally, bool color) {
  const std::string skipped =
      tally.skipped == 0 ? ""
                         : fmt::format(", {} with no balls skipped", counted(tally.skipped, "row"));
  const std::string verdict = tally.errors == 0
                                  ? paint("valid", Tint::green, color)
                                  : paint(counted(tally.errors, "error"), Tint::red, color);
  return fmt::format("{}: {} read as {}{}: {}\n", visible(file), counted(tally.games, "game"),
                     tally.description, skipped, verdict);
}

}  // namespace tenpin
