// What the tests, properties and fuzz harnesses share: ways to set the library beside the oracle.
#pragma once

#include <algorithm>
#include <map>
#include <oracle/oracle.hpp>
#include <string>
#include <tenpin/layouts/layout_file.hpp>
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
      {"duckpin", duckpin},   {"candlepin", candlepin},
      {"five-pin", five_pin}};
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

/// Whether each leave has as many pins as stand, none that has fallen, and is a split if marked so.
inline bool leaves_can_stand(const Game& game, const Annotations& annotations) {
  Game so_far(game.rules());
  std::vector<int> stood;
  for (std::size_t i = 0; i < game.balls().size() && !game.rules().five_pin; ++i) {
    if (so_far.state().fresh_rack) stood = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const std::vector<int> pins = annotations.leaves[i].pins();
    const int left = so_far.standing() - game.balls()[i];
    (void)so_far.roll(game.balls()[i]);
    if (pins.empty()) continue;
    if (std::ssize(pins) != left || !std::ranges::includes(stood, pins) ||
        (annotations.splits[i] && !oracle::is_split(pins)))
      return false;
    stood = pins;
  }
  return true;
}

/// Whether the strict parser and the oracle make the same of a text.
inline bool oracle_agrees(const std::string& text, const Rules& rules = {}) {
  const auto game = parse_card_under(rules, text);
  const auto balls = oracle::read_card(text, for_oracle(rules));
  return game ? balls == balls_of(*game) && oracle_agrees(*game) : !balls;
}

/// Removes and returns a text's first line, if it has an end and the parser takes it.
inline std::optional<std::string> take_card_line(std::string_view& text) {
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) return std::nullopt;
  std::string card(text.substr(0, end - (text.substr(0, end).ends_with('\r') ? 1 : 0)));
  if (!parse_card(card)) return std::nullopt;
  text.remove_prefix(end + 1);
  return card;
}

/// Whether a version of the fast path takes the lines, and gives the totals, that the parser and
/// the oracle do.
inline bool fast_path_agrees(CardScorer scorer, std::string_view text) {
  // A buffer of the exact size, so that the sanitizers see a read past its end.
  const std::vector<char> bytes(text.begin(), text.end());
  std::array<std::uint16_t, 4> totals{};
  const CardRun run = scorer({bytes.data(), bytes.size()}, totals);
  CardRun expected;
  for (; text.size() >= card_window && expected.cards < totals.size(); ++expected.cards) {
    const auto card = take_card_line(text);
    if (!card) break;
    const int total = oracle::running_totals(oracle::read_card(*card).value()).back();
    if (parse_card(*card).value().total() != total || totals[expected.cards] != total) return false;
  }
  return run.cards == expected.cards && run.bytes == bytes.size() - text.size();
}

/// Whether a version of the counter takes only lines that the parser takes, and all that it should:
/// it looks at multiples of 64 bytes, and may leave 2 KiB before a fault.
inline bool counter_agrees(CardCounter counter, std::string_view text) {
  const std::vector<char> bytes(text.begin(), text.end());
  const CardRun run = counter({bytes.data(), bytes.size()});
  for (std::size_t card = 0; card < run.cards; ++card) {
    if (!take_card_line(text)) return false;
  }
  const std::size_t left = text.size();
  while (take_card_line(text)) {
  }
  return run.bytes == bytes.size() - left && left - text.size() < (text.empty() ? 64U : 2048U);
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

/// Reads a file's bytes in chunks of this size. With `bulk`, strict cards get no records.
inline FileResult read_bytes(std::string_view bytes, const FileOptions& options = {},
                             std::size_t chunk = SIZE_MAX, bool bulk = false) {
  std::vector<Kept> records;
  std::vector<int> totals;
  RecordSink sink{[&](Record& record) {
    records.push_back({record.kind, record.line, record.game, record.annotations,
                       record.recorded_total, std::string(record.labels.team),
                       std::string(record.labels.date), std::string(record.number),
                       std::move(record.findings)});
    if (record.kind == Record::Kind::game)
      totals.push_back(record.game ? record.game->total() : -1);
  }};
  if (bulk)
    sink.totals = [&](std::span<const std::uint16_t> some) {
      totals.insert(totals.end(), some.begin(), some.end());
    };
  FileSummary summary = read_file(read_from(bytes, chunk), options, sink);
  return {std::move(summary), std::move(records), std::move(totals)};
}

/// The options that pin the layout in a text, which must be sound.
inline FileOptions under(std::string_view layout, FileOptions options = {}) {
  auto loaded = load_layout(read_from(layout));
  if (const auto* fault = std::get_if<std::string>(&loaded))
    throw std::runtime_error(*fault + " in\n" + std::string(layout));
  pin_layout(std::get<Layout>(std::move(loaded)), options);
  return options;
}

/// Whether a file has the same tally and findings when only the number of its games is wanted.
inline bool tallies_alike(std::string_view bytes, const FileOptions& options,
                          const FileResult& whole) {
  std::vector<Finding> found;
  const auto take = [&](const Record& record) {
    found.insert(found.end(), record.findings.begin(), record.findings.end());
  };
  const FileSummary counted =
      read_file(read_from(bytes), options, {.take = take, .only_count = true});
  std::vector<Finding> expected;
  for (const Kept& record : whole.records)
    expected.insert(expected.end(), record.findings.begin(), record.findings.end());
  return static_cast<const Tally&>(counted) == whole && counted.description == whole.description &&
         found == expected;
}

}  // namespace tenpin::testing
