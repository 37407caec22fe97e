#include <algorithm>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/mends.hpp>

namespace tenpin {
namespace {

constexpr std::string_view frame_separators = ",;|\t ";

int length_of(std::string_view text) { return static_cast<int>(text.size()); }

// Keeps to the separator that the line uses.
Mend add_separator(const Finding& finding, int at) {
  const std::size_t next = finding.after.find_first_of(frame_separators);
  const std::size_t last = finding.before.find_last_of(frame_separators);
  const char used = next != npos ? finding.after[next] : last != npos ? finding.before[last] : ',';
  return {"fix", at, at, {used}};
}

// Takes away the separators around a place, but for one where a frame ends there.
Mend drop_separators(const Finding& finding, int at) {
  const std::string left =
      finding.before.substr(finding.before.find_last_not_of(frame_separators) + 1);
  const std::string run =
      left + finding.after.substr(0, finding.after.find_first_not_of(frame_separators));
  const std::size_t first = run.find_first_not_of(' ');
  const std::string kept = finding.code != Code::empty_frame ? ""
                           : first == npos                   ? " "
                                           : run.substr(0, run.find_first_not_of(' ', first + 1));
  return {"fix", at - length_of(left), at - length_of(left) + length_of(run), kept};
}

// A fix is a whole game, and its line may hold more: a date, a total, other columns. So wherever
// the line may, only the separator at fault is touched.
std::vector<Mend> sure_mends(const Finding& finding, int at, std::span<const Finding> beside) {
  if (std::ranges::any_of(beside, is_spelling) &&
      std::ranges::count(beside, Code::extra_field, &Finding::code) == 0)
    return {{"fix", 0, std::nullopt, finding.fix}};
  if (is_spelling(finding)) return {};
  return {finding.code == Code::missing_separator ? add_separator(finding, at)
                                                  : drop_separators(finding, at)};
}

}  // namespace

std::optional<int> offset_of(const Finding& finding) {
  if (finding.line == 0) return std::nullopt;
  if (finding.sheet.empty()) return std::max(finding.column - 1, 0);
  // Only the end of a long cell is kept.
  if (finding.before.starts_with("...")) return std::nullopt;
  return count_chars(finding.before);
}

std::vector<Mend> mends_for(const Finding& finding, std::span<const Finding> beside) {
  const std::optional<int> at = offset_of(finding);
  if (!at) return {};
  if (!finding.fix.empty()) return sure_mends(finding, *at, beside);
  const auto replace = [&](std::string_view kind, int length, std::string text) {
    return Mend{kind, *at, *at + length, std::move(text)};
  };
  if (finding.expected) {
    const std::size_t digits =
        std::min(finding.after.find_first_not_of("0123456789"), finding.after.size());
    return {replace("figure", static_cast<int>(digits), std::to_string(*finding.expected))};
  }
  switch (finding.code) {
    case Code::too_many_pins:
    case Code::misplaced_strike:
      return {replace("spare", finding.after.starts_with("10") ? 2 : 1, "/")};
    case Code::misplaced_spare:
      return {replace("strike", 1, "X")};
    case Code::missing_ball:
      return {replace("miss", 0, "-")};
    case Code::ambiguous_ten:
      return {replace("strike", 2, "X"), replace("one-pin", 2, "1-")};
    default:
      return {};
  }
}

}  // namespace tenpin
