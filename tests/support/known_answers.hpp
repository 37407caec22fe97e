// Sets the library's reading of a generated file beside that file's known answers.
#pragma once

#include <tests/known/known.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {

/// How the reading is wrong, with the file; empty if it is right.
inline std::string misreading(const known::File& file, const Rules& rules = {}) {
  const FileResult result = read_bytes(file.bytes, {.game = {.rules = rules}});
  const bool error = result.errors > 0 || result.refusal;
  const bool clean = file.slip == known::Slip::none;
  std::size_t next = 0;
  bool right = true;
  std::string first_finding = result.refusal.value_or("");
  for (const Kept& record : result.records) {
    if (first_finding.empty() && !record.findings.empty())
      first_finding = std::to_string(record.findings[0].line) + ": " + record.findings[0].message;
    if (record.kind != (file.has_balls ? Record::Kind::game : Record::Kind::no_balls)) continue;
    if (next == file.games.size()) right = false;
    if (!right) continue;
    const known::Game& game = file.games[next++];
    right = file.has_balls ? record.game && balls_of(*record.game) == game.balls &&
                                 running_totals(*record.game) == game.running
                           : record.recorded_total == game.running.back();
    right = right && (!clean || record.annotations.name == (file.named ? game.name : ""));
  }
  right = right && next == file.games.size();
  const std::string fault =
      clean && error     ? "a false error at " + first_finding
      : !right && !error ? "game " + std::to_string(next) + " is misread, or the next is lost"
      : !error && file.slip == known::Slip::error ? "an altered figure passes"
                                                  : "";
  return fault.empty() ? ""
                       : fault + " in " + file.what + '\n' +
                             (file.bytes.starts_with("PK") ? "" : file.bytes.substr(0, 4000));
}

}  // namespace tenpin::testing
