#include <tenpin/report/json.hpp>

namespace tenpin {

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json record_place(std::string_view file, const Record& record) {
  return {{"file", file.empty() ? Json() : Json(file)},
          {"line", record.line == 0 ? Json() : Json(record.line)}};
}

Json errors_json(std::span<const Diagnostic> findings) {
  Json errors = Json::array();
  for (const Diagnostic& finding : findings) {
    const CodeInfo& code = info(finding.code);
    Json& error = errors.emplace_back(
        Json{{"code", code.name},
             {"class", name_of(code.fault_class)},
             {"message", finding.label.empty() ? finding.message
                                               : finding.message + " (" + finding.label + ")"}});
    if (finding.line != 0) error["line"] = finding.line;
    if (finding.column != 0) error["column"] = finding.column;
    if (!finding.pointer.empty()) error["pointer"] = finding.pointer;
    if (finding.frame != 0) error["frame"] = finding.frame;
    if (!finding.help.empty()) error["help"] = finding.help;
    if (!finding.fix.empty()) error["fix"] = finding.fix;
  }
  return errors;
}

}  // namespace tenpin
