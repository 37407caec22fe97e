#include <fmt/core.h>

#include <tenpin/report/codes.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin {
namespace {

std::string indent(std::string_view example) {
  std::string text = example.empty() ? "  (an empty file)" : "  ";
  for (const char c : example) text += c == '\n' ? "\n  " : std::string(1, c);
  return text;
}

}  // namespace

std::string code_line(const CodeInfo& code) {
  const auto first_sentence = code.explanation.substr(0, code.explanation.find(". "));
  return fmt::format("{:<20} {:<8}  {}{}\n", code.name, name_of(code.fault_class), first_sentence,
                     first_sentence.ends_with('.') ? "" : ".");
}

std::string code_text(const CodeInfo& code) {
  return fmt::format("{} ({})\n{}\n\nWrong:\n{}\nRight:\n{}\n", code.name,
                     name_of(code.fault_class), code.explanation, indent(code.wrong),
                     indent(code.right));
}

std::string code_json(const CodeInfo& code) {
  return json_line({{"code", code.name},
                    {"class", name_of(code.fault_class)},
                    {"explanation", code.explanation},
                    {"wrong", code.wrong},
                    {"right", code.right}});
}

}  // namespace tenpin
