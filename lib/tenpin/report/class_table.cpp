#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tenpin/judge/examine.hpp>
#include <tenpin/judge/stages.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/report/class_table.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/judgement.hpp>

namespace tenpin {
namespace {

std::string brief(const Cause& cause) {
  const std::string what = !cause.diagnosis.empty()   ? cause.diagnosis + ": " + cause.summary
                           : cause.miscounted.empty() ? cause.summary
                                                      : cause.miscounted + '.';
  return cause.when.empty() ? what : what + " When: " + cause.when + '.';
}

// A scorer that could not be judged has none.
const Cause* smallest(const Judgement& judgement) {
  const auto size = [&](const Cause& cause) {
    const auto question = parse_case(cause.card, true, judgement.rules);
    return std::pair(!cause.expected, question ? complexity(*question) : std::tuple(0, 0, 0));
  };
  const auto found = std::ranges::min_element(judgement.causes, {}, size);
  return found == judgement.causes.end() || found->games == 0 ? nullptr : &*found;
}

constexpr int table_width = 80;
constexpr int widest_source = 32;  // What the other columns leave.

// Indented lines, broken between words where that can be done.
std::string wrapped(const std::string& text) {
  const std::string shown = visible(text);
  std::string lines;
  for (std::string_view rest = shown, indent = "  "; !rest.empty(); indent = "    ") {
    std::size_t size = 0;
    for (std::string_view ahead = rest; !ahead.empty(); size = rest.size() - ahead.size()) {
      take_char(ahead);
      if (display_width(rest.substr(0, rest.size() - ahead.size())) + std::ssize(indent) >
          table_width)
        break;
    }
    if (size < rest.size()) size = std::min(size, rest.rfind(' ', size));
    lines.append(indent).append(rest.substr(0, size)) += '\n';
    rest = trim(rest.substr(size));
  }
  return lines;
}

}  // namespace

ClassTable::ClassTable(const std::vector<std::string>& sources, bool color)
    : source_width_(display_width("Source")), color_(color) {
  for (const std::string& source : sources) {
    source_width_ =
        std::max(source_width_, std::min(display_width(visible(source)), widest_source));
  }
}

std::string ClassTable::heading() const {
  return fit("Source", source_width_) + "  Verdict       Open  Spare  Strike Double Tenth\n";
}

std::string ClassTable::row(const ClassRow& row) const {
  const auto& [source, judgement] = row;
  const std::string name = visible(source);
  // A long name has a line of its own.
  std::string text = display_width(name) > source_width_ ? name + '\n' + fit("", source_width_)
                                                         : fit(name, source_width_);
  const std::string_view verdict = name_of(judgement.verdict);
  text += "  " + paint(verdict, passed(judgement) ? Tint::green : Tint::red, color_) +
          std::string(14 - verdict.size(), ' ');
  for (std::size_t i = 0; i < judgement.stages.size(); ++i)
    text += fit(judgement.stages[i] ? "ok" : "no", i == 0 ? 6 : 7);
  text.resize(text.find_last_not_of(' ') + 1);
  text += '\n' + wrapped(judgement.file == source ? judgement.judged : judged_text(judgement));
  for (const Cause& cause : judgement.causes) {
    const bool shown = cause.games > 0 && cause.diagnosis != constant_answer;
    text += wrapped(brief(cause) + (shown ? " Game: " + cause.card : "") +
                    (shown && !cause.number ? " gives " + cause.actual : ""));
  }
  return text;
}

std::string ClassTable::count(const std::vector<ClassRow>& rows) {
  std::map<Verdict, int> counts;
  for (const ClassRow& row : rows) ++counts[row.judgement.verdict];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [verdict, count] : counts)
    parts.push_back(fmt::format("{} {}", count, name_of(verdict)));
  return fmt::format("\n{}: {}\n", plural(std::ssize(rows), "submission"), fmt::join(parts, ", "));
}

std::string class_csv_heading() {
  return csv_header(fmt::format("source,verdict,causes,card,expected,actual,file,judged,{}",
                                fmt::join(stage_names, ",")));
}

std::string class_csv_row(const ClassRow& row) {
  const auto& [source, judgement] = row;
  std::vector<std::string> causes;
  std::ranges::transform(judgement.causes, std::back_inserter(causes), brief);
  std::string text = fmt::format("{},{},{},", csv_cell(source), name_of(judgement.verdict),
                                 csv_cell(fmt::format("{}", fmt::join(causes, " | "))));
  const Cause* cause = smallest(judgement);
  text += cause == nullptr
              ? ",,"
              : fmt::format(
                    "{},{},{}", csv_cell(cause->card),
                    cause->expected ? std::to_string(*cause->expected) : "rejection",
                    cause->number ? fmt::format("{}", *cause->number) : csv_cell(cause->actual));
  text += fmt::format(",{},{}", csv_cell(judgement.file), csv_cell(judgement.judged));
  for (std::size_t i = 0; i < stage_names.size(); ++i) {
    text += judgement.stages.empty() ? "," : judgement.stages[i] ? ",ok" : ",no";
  }
  return text + '\n';
}

}  // namespace tenpin
