#include <fmt/format.h>

#include <algorithm>
#include <tenpin/judge/case.hpp>
#include <tenpin/report/class_table.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>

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

}  // namespace

std::string class_text(const std::vector<ClassRow>& rows, bool color) {
  int source_width = display_width("Source");
  int card_width = display_width("Smallest failing game");
  for (const auto& [source, judgement] : rows) {
    source_width = std::max(source_width, display_width(visible(source)));
    for (const Cause& cause : judgement.causes) {
      card_width = std::max(card_width, std::min(display_width(cause.card), 60));
    }
  }
  std::string text;
  const auto line = [&](std::string_view source, const std::string& verdict, std::string_view card,
                        std::string_view cause) {
    text += fmt::format("{}  {}  {:<{}}  {}", fit(visible(source), source_width), verdict, card,
                        card_width, visible(cause));
    text.resize(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  const auto verdict_cell = [](std::string_view word) { return fmt::format("{:<12}", word); };
  line("Source", verdict_cell("Verdict"), "Smallest failing game", "Cause");
  for (const auto& [source, judgement] : rows) {
    const std::string verdict = paint(verdict_cell(name_of(judgement.verdict)),
                                      passed(judgement) ? Tint::green : Tint::red, color);
    if (judgement.causes.empty()) line(source, verdict, "", "");
    for (const Cause& cause : judgement.causes) {
      const bool first = &cause == judgement.causes.data();
      line(first ? source : "", first ? verdict : verdict_cell(""),
           cause.games == 0 ? "" : cause.card, brief(cause));
    }
  }
  return text;
}

std::string class_csv(const std::vector<ClassRow>& rows) {
  std::string text = csv_header("source,verdict,causes,card,expected,actual");
  for (const auto& [source, judgement] : rows) {
    std::vector<std::string> causes;
    std::ranges::transform(judgement.causes, std::back_inserter(causes), brief);
    text += fmt::format("{},{},{},", csv_cell(source), name_of(judgement.verdict),
                        csv_cell(fmt::format("{}", fmt::join(causes, " | "))));
    const Cause* cause = smallest(judgement);
    if (cause == nullptr) {
      text += ",,\n";
      continue;
    }
    text +=
        fmt::format("{},{},{}\n", csv_cell(cause->card),
                    cause->expected ? std::to_string(*cause->expected) : "rejection",
                    cause->number ? fmt::format("{}", *cause->number) : csv_cell(cause->actual));
  }
  return text;
}

}  // namespace tenpin
