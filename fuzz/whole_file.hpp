// What must hold for any bytes that are read as a file.
#pragma once

#include <fuzz/harness.hpp>
#include <numeric>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/report/findings.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {

inline void check_record(const Kept& record, bool partial, bool shown) {
  REQUIRE(!record.game || (oracle_agrees(*record.game) && (partial || record.game->over())));
  REQUIRE(!record.game || leaves_can_stand(*record.game, record.annotations));
  REQUIRE(record.game || record.kind != Record::Kind::game || !record.findings.empty());
  for (const Finding& finding : record.findings) {
    REQUIRE((finding.line == 0) == (finding.column == 0));
    REQUIRE(!shown || finding_text("file", finding, false).find('\x1b') == std::string::npos);
  }
}

// A valid file drops no game: each line that is a strict card is among its games, with its balls.
inline void check_no_card_is_lost(std::string_view bytes, const FileResult& file,
                                  const Rules& rules) {
  const bool plain =
      file.format != Format::yaml && file.form.encoding == "UTF-8" && !bytes.starts_with("PK");
  if (file.refusal || file.errors > 0 || !plain || bytes.find('"') != std::string_view::npos)
    return;
  for (const Piece& line : split({bytes}, "\r\n", bytes.size())) {
    const auto balls = line.text.size() < 19
                           ? std::nullopt
                           : oracle::read_card(std::string(line.text), for_oracle(rules));
    // Under a header its first cells may be anything, and digits alone may be running totals.
    if (!balls || (file.format == Format::table && line.text.find('X') == std::string_view::npos))
      continue;
    REQUIRE(std::ranges::any_of(file.records, [&](const Kept& record) {
      return record.game && balls_of(*record.game) == balls;
    }));
  }
}

/// Whatever is accepted is a game to the oracle, and the result depends neither on how reads split
/// the bytes nor on any shortcut. The size picks the options,
/// so that any real file is a seed.
inline void check_file(std::string_view bytes, std::optional<Format> layout) {
  const std::size_t size = bytes.size();
  FileOptions options{
      .format = layout,
      .game = {.partial = size % 7 == 1, .rules = rules_for(size)[size % 4 == 1 ? 1 : 0]},
      .strict = size % 3 == 0};
  if (size % 23 == 0 && !layout) options.format = size % 2 == 0 ? Format::contest : Format::throws;
  if (size % 19 == 0) options.game.from = notations[size % notations.size()];
  if (size % 7 == 0) options.handicap = HandicapRule{90, 230};
  if (size % 29 == 0) options.ignored = {"Total"};
  if (size % 31 == 0) options.name_column = options.total_column = options.handicap_column = "Name";
  // The slow checks take turns, which keeps the harness fast. Any one byte changes the turn.
  const std::size_t turn = std::accumulate(bytes.begin(), bytes.end(), std::size_t{}) % 4;
  const FileResult fast = read_bytes(bytes, options);
  for (const Kept& record : fast.records) check_record(record, options.game.partial, turn == 0);
  if (!options.game.partial && !options.game.from)
    check_no_card_is_lost(bytes, fast, options.game.rules);

  if (turn == 3 && size % 2 == 0) REQUIRE(tallies_alike(bytes, options, fast));
  if (turn != 1) return;
  // One more reading tries either the bulk path, or the plain one in short reads.
  const bool bulk = size % 4 == 0 && fast.format <= Format::contest;
  options.shortcuts = bulk;
  const FileResult other = read_bytes(bytes, options, bulk ? size : 1 + size % 37, bulk);
  REQUIRE(fast.refusal == other.refusal && fast.totals == other.totals &&
          fast.errors == other.errors);
  REQUIRE(bulk || fast.records == other.records);
}

}  // namespace tenpin::testing
