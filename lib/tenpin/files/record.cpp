#include <tenpin/files/record.hpp>

namespace tenpin {

void Record::locate(Line at) {
  for (Diagnostic& finding : reading.diagnostics) {
    if (finding.line != 0) continue;
    finding.line = at.number;
    if (finding.column != 0) source.try_emplace(at.number, at.text);
  }
}

Record make_remark(Diagnostic finding, Line at) {
  Record record{Record::Kind::remark, at.number, {.diagnostics = {std::move(finding)}}};
  record.locate(at);
  return record;
}

}  // namespace tenpin
