// Results in a form short enough for a table of examples.
#pragma once

#include <fstream>
#include <iterator>
#include <tests/support/checks.hpp>

namespace tenpin::testing {

/// `NAME=TOTAL code@column/frame ...`, with `-` for no game, and no parts that are absent.
inline std::string brief(const Reading& reading) {
  std::string text = reading.annotations.name.empty() ? "" : reading.annotations.name + '=';
  text += reading.game ? std::to_string(reading.game->total()) : "-";
  for (const Diagnostic& finding : reading.diagnostics) {
    text.append(" ").append(info(finding.code).name).append("@");
    if (finding.line != 0) text += std::to_string(finding.line) + ':';
    text += finding.column == 0 ? finding.pointer : std::to_string(finding.column);
    if (finding.frame != 0) {
      text += (finding.column == 0 ? " frame " : "/") + std::to_string(finding.frame);
    }
  }
  return text;
}

/// Each record that has a game or a finding, and then any refusal, with `; ` between them.
inline std::string brief(const FileResult& file) {
  std::string text;
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : "; ") + part; };
  for (const Record& record : file.records) {
    if (record.kind == Record::Kind::game || !record.reading.diagnostics.empty()) {
      add(brief(record.reading));
    }
    if (record.kind == Record::Kind::skipped) add("skipped");
  }
  if (file.refusal) add("refused: " + *file.refusal);
  return text;
}

inline std::string project_file(const std::string& path) {
  std::ifstream file(TENPIN_SOURCE_DIR "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace tenpin::testing
