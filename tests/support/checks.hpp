// What the tests, properties and fuzz harnesses share: ways to set the library beside the oracle.
#pragma once

#include <algorithm>
#include <oracle/oracle.hpp>
#include <string>
#include <tenpin/files/file_reader.hpp>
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

/// Whether the oracle takes a game's balls and gives them the same running totals.
inline bool oracle_agrees(const Game& game) {
  const oracle::Balls balls = balls_of(game);
  const std::vector<int> totals = oracle::running_totals(balls);
  return oracle::can_be_bowled(balls) && totals == running_totals(game) &&
         game.over() == (totals.size() == 10) &&
         game.total() == (totals.empty() ? 0 : totals.back());
}

/// Whether the strict parser and the oracle make the same of a text.
inline bool oracle_agrees(const std::string& text) {
  const auto game = parse_card(text);
  const auto balls = oracle::read_card(text);
  return game ? balls == balls_of(*game) && oracle_agrees(*game) : !balls;
}

/// Whether a version of the fast path takes the lines, and gives the totals, that the parser and
/// the oracle do.
inline bool fast_path_agrees(CardScorer scorer, std::string_view text) {
  // A buffer of the exact size, so that the sanitizers see a read past its end.
  const std::vector<char> bytes(text.begin(), text.end());
  std::array<std::uint16_t, 4> totals{};
  const CardRun run = scorer({bytes.data(), bytes.size()}, totals);
  CardRun expected;
  for (; expected.cards < totals.size() && text.size() >= card_window; ++expected.cards) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) break;
    const std::string card(text.substr(0, end - (text.substr(0, end).ends_with('\r') ? 1 : 0)));
    const auto game = parse_card(card);
    if (!game) break;
    const int total = oracle::running_totals(oracle::read_card(card).value()).back();
    if (totals[expected.cards] != total || game->total() != total) return false;
    expected.bytes += end + 1;
    text.remove_prefix(end + 1);
  }
  return run.cards == expected.cards && run.bytes == expected.bytes;
}

struct FileResult {
  std::vector<Record> records;
  Refusal refusal;
  std::vector<int> totals;  ///< Of each game in order, -1 if it has none; from the fast path too.
  std::string description;
};

/// Reads a file's bytes in chunks of this size.
inline FileResult read_file(std::string_view bytes, const FileOptions& options = {},
                            std::size_t chunk = std::string_view::npos, bool fast = false) {
  FileResult result;
  const RecordSink keep = [&](const Record& record) {
    result.records.push_back(record);
    result.records.back().text = {};
    if (record.kind == Record::Kind::game) {
      result.totals.push_back(record.reading.game ? record.reading.game->total() : -1);
    }
  };
  const TotalsSink keep_totals = [&](std::span<const std::uint16_t> totals) {
    result.totals.insert(result.totals.end(), totals.begin(), totals.end());
  };
  FileReader reader(options, keep, fast ? keep_totals : TotalsSink());
  for (; !bytes.empty() && !result.refusal; bytes.remove_prefix(std::min(chunk, bytes.size()))) {
    result.refusal = reader.feed(bytes.substr(0, chunk));
  }
  if (!result.refusal) result.refusal = reader.finish();
  result.description = reader.description();
  return result;
}

}  // namespace tenpin::testing
