#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/ci.hpp>
#include <tenpin/report/display.hpp>

namespace tenpin {
namespace {

// These would end a command's message, or one of its properties.
std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char c : text) {
    safe += special.find(c) == special.npos ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return safe;
}

}  // namespace

std::string github_annotation(std::string_view file, const Finding& finding) {
  const bool has_line = finding.line != 0 && finding.sheet.empty();
  std::string message =
      visible((finding.sheet.empty() ? "" : cell_name(finding) + ": ") + finding.message);
  if (!finding.label.empty()) message += visible(" (" + finding.label + ")");
  if (!finding.help.empty()) message += "\nhelp: " + visible(finding.help);
  if (!finding.fix.empty()) message += "\nfix: " + visible(finding.fix);
  return fmt::format("::error file={}{},title={}::{}\n", escaped(visible(file), "%:,"),
                     has_line ? fmt::format(",line={},col={}", finding.line, finding.column) : "",
                     info(finding.code).name, escaped(message, "%\n"));
}

std::string github_refusal(std::string_view file, std::string_view reason) {
  return fmt::format("::error file={},title=not-checked::{}\n", escaped(visible(file), "%:,"),
                     escaped(visible(reason), "%"));
}

std::string files_junit(std::span<const FileOutcome> files) {
  const auto refused = [](const FileOutcome& outcome) {
    return outcome.summary.refusal.has_value();
  };
  const auto failed = [&](const FileOutcome& outcome) {
    return !refused(outcome) && outcome.summary.errors > 0;
  };
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "tenpin validate";
  suite.append_attribute("tests") = files.size();
  suite.append_attribute("failures") = std::ranges::count_if(files, failed);
  suite.append_attribute("errors") = std::ranges::count_if(files, refused);
  for (const FileOutcome& outcome : files) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = "tenpin.validate";
    test.append_attribute("name") = visible(outcome.file).c_str();
    if (refused(outcome)) {
      test.append_child("error").append_attribute("message") =
          visible(*outcome.summary.refusal).c_str();
      continue;
    }
    if (failed(outcome)) {
      pugi::xml_node failure = test.append_child("failure");
      failure.append_attribute("message") =
          plural(static_cast<long long>(outcome.summary.errors), "error").c_str();
      failure.text() = outcome.findings.c_str();
    }
    test.append_child("system-out").text() =
        summary_text(outcome.file, outcome.summary, false).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace tenpin
