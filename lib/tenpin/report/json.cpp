#include <tenpin/report/json.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json record_place(std::string_view file, std::uint64_t line) {
  return {{"file", file.empty() ? Json() : Json(file)}, {"line", line == 0 ? Json() : Json(line)}};
}

Json errors_json(std::span<const Finding> findings) {
  Json errors = Json::array();
  for (const Finding& finding : findings) {
    const CodeInfo& code = info(finding.code);
    Json& error = errors.emplace_back(
        Json{{"code", code.name},
             {"class", name_of(code.fault_class)},
             {"message", finding.label.empty() ? finding.message
                                               : finding.message + " (" + finding.label + ")"}});
    if (finding.line != 0) error["line"] = finding.line;
    if (finding.column != 0) error["column"] = finding.column;
    if (!finding.sheet.empty()) {
      error["sheet"] = finding.sheet;
      error["cell"] = column_letters(finding.column) + std::to_string(finding.line);
    }
    if (!finding.pointer.empty()) error["pointer"] = finding.pointer;
    if (finding.frame != 0) error["frame"] = finding.frame;
    if (!finding.help.empty()) error["help"] = finding.help;
    if (!finding.fix.empty()) error["fix"] = finding.fix;
  }
  return errors;
}

}  // namespace tenpin
