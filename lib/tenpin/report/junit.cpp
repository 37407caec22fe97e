#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <sstream>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/judgement.hpp>
#include <tenpin/report/junit.hpp>

namespace tenpin {
namespace {

// XML cannot hold some characters even when they are escaped, so those are spelled out.
std::string xml_text(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char* start = text.data();
    const char32_t c = take_char(text);
    if (c == '\t' || c == '\n' || (c >= 0x20 && c < 0xD800) || (c >= 0xE000 && c < 0xFFFE) ||
        (c >= 0x10000 && c < invalid_char)) {
      safe.append(start, text.data());
    } else if (c == invalid_char) {
      safe += fmt::format("<{:02X}>", static_cast<unsigned char>(*start));
    } else {
      safe += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(c));
    }
  }
  return safe;
}

class Report {
 public:
  struct Outcome {
    const char* element = nullptr;  // None for a pass.
    std::string message{};
    std::string_view type{};
    std::string text{};
  };

  // CI tools tell tests apart by name, so no name is given twice.
  void add(const char* group, const std::string& name, const Outcome& outcome) {
    const int uses = ++uses_[{group, name}];
    pugi::xml_node test = suite_.append_child("testcase");
    set(test, "classname", group);
    set(test, "name", uses == 1 ? name : fmt::format("{} ({})", name, uses));
    if (outcome.element == nullptr) return;
    pugi::xml_node node = test.append_child(outcome.element);
    set(node, "message", outcome.message);
    set(node, "type", outcome.type);
    if (!outcome.text.empty()) node.text() = xml_text(outcome.text).c_str();
  }

  void name_judged(const Judgement& judgement) {
    if (!judgement.judged.empty()) judged_ += "Judged " + judged_text(judgement) + '\n';
  }

  std::string finish() {
    if (!judged_.empty()) suite_.append_child("system-out").text() = xml_text(judged_).c_str();
    set(suite_, "name", "tenpin judge");
    suite_.append_attribute("tests") = suite_.select_nodes("testcase").size();
    suite_.append_attribute("failures") = suite_.select_nodes("*/failure").size();
    std::ostringstream xml;
    document_.save(xml, "  ");
    return xml.str();
  }

 private:
  static void set(pugi::xml_node node, const char* name, std::string_view value) {
    if (!value.empty()) node.append_attribute(name) = xml_text(value).c_str();
  }

  pugi::xml_document document_;
  pugi::xml_node suite_ = document_.append_child("testsuites").append_child("testsuite");
  std::map<std::pair<std::string, std::string>, int> uses_;
  std::string judged_;
};

}  // namespace

std::string judgement_junit(const Judgement& judgement, const std::optional<Comparison>& baseline) {
  Report report;
  report.name_judged(judgement);
  const char* failure = baseline && baseline->holds ? "skipped" : "failure";
  for (const PartResult& part : judgement.parts) {
    Report::Outcome outcome{part.skipped > 0 ? "skipped" : nullptr};
    if (part.failed > 0) {
      outcome = {failure,
                 fmt::format("{} of {} games failed", part.failed, part.failed + part.passed)};
    }
    report.add("tenpin.parts", part.name, outcome);
  }
  for (const Cause& cause : judgement.causes) {
    const std::string title = cause_title(cause);
    const bool shared = std::ranges::count(judgement.causes, title, cause_title) > 1;
    report.add("tenpin.causes", shared && !cause.when.empty() ? title + ": " + cause.when : title,
               {failure, cause.summary, name_of(cause.verdict),
                cause_text(cause, judgement.rules, false)});
  }
  if (baseline) {
    report.add("tenpin.baseline", "no new failure",
               {baseline->holds ? nullptr : "failure",
                plural(std::ssize(baseline->fresh), "new failure"), "", baseline_text(*baseline)});
  }
  return report.finish();
}

std::string class_junit(const std::vector<ClassRow>& rows) {
  Report report;
  for (const auto& [source, judgement] : rows) {
    Report::Outcome outcome{passed(judgement) ? nullptr : "failure", "",
                            name_of(judgement.verdict)};
    for (const Cause& cause : judgement.causes) {
      outcome.message += (outcome.message.empty() ? "" : "; ") + cause_title(cause) +
                         (cause.when.empty() ? "" : ": " + cause.when);
      outcome.text += cause_text(cause, judgement.rules, false);
    }
    report.name_judged(judgement);
    report.add("tenpin.submissions", source, outcome);
  }
  return report.finish();
}

}  // namespace tenpin
