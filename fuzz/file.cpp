// Whole files, in any layout and encoding. Whatever is accepted is a game to the oracle, and the
// result depends neither on how reads split the bytes nor on the fast path.
#include <fuzz/harness.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/games.hpp>
#include <tests/support/checks.hpp>

using namespace tenpin;

namespace {

bool same(const Record& a, const Record& b) {
  return a.kind == b.kind && a.line == b.line && a.source == b.source &&
         a.reading.game == b.reading.game && a.reading.annotations == b.reading.annotations &&
         a.reading.diagnostics == b.reading.diagnostics;
}

void check_record(const Record& record, bool partial) {
  const auto& [game, annotations, notation, findings] = record.reading;
  REQUIRE(!game || (testing::oracle_agrees(*game) && (partial || game->over())));
  REQUIRE(game || record.kind != Record::Kind::game || !std::ranges::all_of(findings, is_spelling));
  for (const Diagnostic& finding : findings) {
    REQUIRE(finding.column == 0 ||
            finding.column <= count_chars(record.source.at(finding.line)) + 1);
    REQUIRE(finding_text("file", finding, record.source, false).find('\x1b') == std::string::npos);
  }
  REQUIRE(std::ranges::count(game_csv("file", record, partial), '\n') == 1);
}

void check_file(std::string_view bytes, const FileOptions& options) {
  const testing::FileResult whole = testing::read_file(bytes, options);
  for (const Record& record : whole.records) check_record(record, options.game.partial);

  const testing::FileResult in_bits = testing::read_file(bytes, options, 1 + bytes.size() % 7);
  REQUIRE(whole.refusal == in_bits.refusal &&
          std::ranges::equal(whole.records, in_bits.records, same));

  const testing::FileResult fast = testing::read_file(bytes, options, bytes.size(), true);
  REQUIRE(whole.totals == fast.totals && whole.description == fast.description);
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // The size picks the options, so that any real file is a seed as it stands.
  FileOptions options{.game = {.partial = size % 5 == 0}};
  if (const std::size_t layout = size % 23; layout < layout_names.size()) {
    options.layout = layout_names[layout].second;
  }
  check_file(as_text(data, size), options);
  return 0;
}
