// Results in a form short enough for a table of examples.
#pragma once

#include <fstream>
#include <iterator>
#include <tenpin/notation/tokens.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {

inline std::string brief(const Diagnostic& finding) {
  std::string text = std::string(info(finding.code).name) + '@';
  if (finding.line != 0) text += std::to_string(finding.line) + ':';
  if (finding.column != 0) text += std::to_string(finding.column);
  if (finding.frame != 0) text += '/' + std::to_string(finding.frame);
  return finding.pointer.empty() ? text : text + ' ' + finding.pointer;
}

/// `NAME=TOTAL code@line:column/frame pointer ...`, with `-` for no game, and no parts that are
/// absent.
inline std::string brief(const std::string& name, const std::optional<Game>& game,
                         const auto& findings) {
  std::string text = name.empty() ? "" : name + '=';
  text += game ? std::to_string(game->total()) : "-";
  for (const Diagnostic& finding : findings) text += ' ' + brief(finding);
  return text;
}

inline std::string brief(const Reading& reading) {
  return brief(reading.annotations.name, reading.game, reading.diagnostics);
}

/// Each record that has a game or a finding, and then any refusal without its advice on encodings,
/// with `; ` between them. A game with no balls has its total in brackets.
inline std::string brief(const FileResult& file) {
  std::string text;
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : "; ") + part; };
  for (const Kept& record : file.records) {
    std::string part = brief(record.annotations.name, record.game, record.findings);
    if (record.recorded_total)
      part.replace(part.find('-', record.annotations.name.size()), 1,
                   '(' + std::to_string(*record.recorded_total) + ')');
    if (record.kind <= Record::Kind::no_balls || !record.findings.empty()) add(part);
  }
  if (file.refusal) add("refused: " + file.refusal->substr(0, file.refusal->find("; unless")));
  return text;
}

inline std::string project_file(const std::string& path) {
  std::ifstream file(TENPIN_SOURCE_DIR "/" + path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace tenpin::testing
