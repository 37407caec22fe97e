// What the tests, properties and fuzz harnesses share: ways to set the library beside the oracle.
#pragma once

#include <algorithm>
#include <map>
#include <oracle/oracle.hpp>
#include <string>
#include <tenpin/league/read_file.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/fast_cards.hpp>
#include <vector>

namespace tenpin::testing {

inline oracle::Balls balls_of(const Game& game) {
  return {game.balls().begin(), game.balls().end()};
}

inline std::vector<int> running_totals(const Game& game) {
  std::vector<int> totals;
  for (int frame = 1; const auto total = game.running_total(frame); ++frame) {
    totals.push_back(*total);
  }
  return totals;
}

/// The oracle's own name for a rule set.
inline oracle::Rules for_oracle(const Rules& rules) {
  using enum oracle::Rules;
  static const std::map<std::string_view, oracle::Rules> names{
      {"tenpin", tenpin},     {"current-frame", current_frame},
      {"no-tap-9", no_tap_9}, {"no-tap-8", no_tap_8},
      {"duckpin", duckpin},   {"candlepin", candlepin}};
  return names.at(name_of(rules));
}

/// Whether the oracle takes a game's balls and gives them the same running totals.
inline bool oracle_agrees(const Game& game) {
  const oracle::Balls balls = balls_of(game);
  const oracle::Rules rules = for_oracle(game.rules());
  const std::vector<int> totals = oracle::running_totals(balls, rules);
  return oracle::can_be_bowled(balls, rules) && totals == running_totals(game) &&
         game.over() == (totals.size() == 10) &&
         game.total() == (totals.empty() ? 0 : totals.back());
}

/// Whether the strict parser and the oracle make the same of a text.
inline bool oracle_agrees(const std::string& text, const Rules& rules = {}) {
  const auto game = parse_card_under(rules, text);
  const auto balls = oracle::read_card(text, for_oracle(rules));
  return game ? balls == balls_of(*game) && oracle_agrees(*game) : !balls;
}

/// Whether a version of the fast path takes the lines, and gives the totals, that the parser and
/// the oracle do.
inline bool fast_path_agrees(CardScorer scorer, std::string_view text) {
  // A buffer of the exact size, so that the sanitizers see a read past its end.
  const std::vector<char> bytes(text.begin(), text.end());
  std::array<std::uint16_t, 4> totals{};
  const CardRun run = scorer({bytes.data(), bytes.size()}, totals);
  const CardRun counted = scorer({bytes.data(), bytes.size()}, {});
  CardRun expected;
  CardRun scored;
  while (text.size() >= card_window) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) break;
    const std::string card(text.substr(0, end - (text.substr(0, end).ends_with('\r') ? 1 : 0)));
    const auto game = parse_card(card);
    if (!game) break;
    const int total = oracle::running_totals(oracle::read_card(card).value()).back();
    const bool room = expected.cards < totals.size();
    if (game->total() != total || (room && totals[expected.cards] != total)) return false;
    expected = {expected.cards + 1, expected.bytes + end + 1};
    if (room) scored = expected;
    text.remove_prefix(end + 1);
  }
  return run.cards == scored.cards && run.bytes == scored.bytes &&
         counted.cards == expected.cards && counted.bytes == expected.bytes;
}

/// A record that outlasts the reading.
struct Kept {
  Record::Kind kind;
  std::uint64_t line;
  std::optional<Game> game;
  Annotations annotations;
  std::optional<int> recorded_total;
  std::string team, date, number;
  std::vector<Finding> findings;

  friend bool operator==(const Kept&, const Kept&) = default;
};

struct FileResult : FileSummary {
  std::vector<Kept> records{};
  std::vector<int> totals{};  ///< Of each game in order, -1 if it has none; from the fast path too.
};

/// Reads a file's bytes in chunks of this size. With `bulk`, strict cards get no records. Unless
/// `worded`, findings are only counted.
inline FileResult read_bytes(std::string_view bytes, const FileOptions& options = {},
                             std::size_t chunk = SIZE_MAX, bool bulk = false, bool worded = true) {
  std::vector<Kept> records;
  std::vector<int> totals;
  RecordSink sink{[&](const Record& record) {
    records.push_back({record.kind, record.line, record.game, record.annotations,
                       record.recorded_total, std::string(record.labels.team),
                       std::string(record.labels.date), std::string(record.number),
                       record.findings});
    if (record.kind == Record::Kind::game)
      totals.push_back(record.game ? record.game->total() : -1);
  }};
  if (bulk)
    sink.totals = [&](std::span<const std::uint16_t> some) {
      totals.insert(totals.end(), some.begin(), some.end());
    };
  sink.worded = [worded] { return worded; };
  FileSummary summary = read_file(read_from(bytes, chunk), options, sink);
  return {std::move(summary), std::move(records), std::move(totals)};
}

/// Whether two readings give the same games and, in any order, the same codes for each.
inline bool count_alike(FileResult first, FileResult second) {
  for (FileResult* file : {&first, &second}) {
    for (Kept& record : file->records) {
      if (record.kind == Record::Kind::remark) record.line = 0;  // It is its finding's.
      for (Finding& finding : record.findings) finding = {{finding.code, {}}};
      std::ranges::sort(record.findings, {}, &Finding::code);
    }
  }
  return first.records == second.records && first.description == second.description;
}

}  // namespace tenpin::testing
