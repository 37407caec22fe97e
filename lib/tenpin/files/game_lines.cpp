#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tenpin/files/game_lines.hpp>
#include <tenpin/notation/fast_cards.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {

std::optional<std::uint64_t> parse_count_line(std::string_view line) {
  // A spreadsheet pads the line with separators. Eleven digits could be a compact game.
  line = trim(line.substr(0, line.find_last_not_of(",; \t") + 1));
  if (!is_digits(line) || line.size() > 10) return std::nullopt;
  return std::stoull(std::string(line));
}

bool is_comment(std::string_view line) { return trim(line).starts_with('#'); }

void GameLines::saw(Notation notation) {
  // A sheet is a card with more on it, and marks with no strike or spare look like pin counts.
  const auto [low, high] = std::minmax({notation, notation_.value_or(notation)});
  if (low == Notation::card && high == Notation::sheet) {
    notation_ = high;
  } else if (low == Notation::marks && high == Notation::rolls) {
    notation_ = low;
  } else {
    mixed_ |= low != high && !counts_pins(low);
    notation_ = high;
  }
}

bool GameLines::read_count(Line line) {
  count_ = parse_count_line(line.text);
  count_line_ = line.number;
  count_text_ = line.text;
  if (count_) return true;
  Record record =
      make_remark({Code::wrong_count, "the first line is not the number of games", 1}, line);
  sink_(record);
  return false;
}

Refusal GameLines::read(Line line) {
  const Piece text = Piece{line.text}.trimmed();
  if (text.text.empty()) return std::nullopt;
  Record record{.kind = Record::Kind::remark, .line = line.number, .text = line.text};
  const bool closing = games_.notation() > Notation::sheet && to_lower(text.text) == "game over";
  if (text.text.starts_with('#')) {
    if (!pin_counts_) record.reading.diagnostics = {comment_finding(text.column)};
  } else if (!closing && !(std::exchange(wants_count_, false) && read_count(line))) {
    record.kind = Record::Kind::game;
    record.reading = games_.read(line.text);
    const bool named_card =
        record.reading.notation == Notation::card && !record.reading.annotations.name.empty();
    if (record.reading.game) saw(named_card ? Notation::sheet : record.reading.notation);
    const auto& findings = record.reading.diagnostics;
    if (findings.empty() || findings[0].code != Code::no_game) ++found_;
  }
  record.locate(line);
  sink_(record);
  return std::nullopt;
}

LineSplitter::Taken GameLines::read_cards(std::string_view text, const TotalsSink& sink) {
  LineSplitter::Taken taken;
  if (wants_count_ || !games_.takes_cards()) return taken;
  std::array<std::uint16_t, 2048> totals;  // Not cleared: this runs once for every faulty line.
  while (true) {
    const CardRun run = score_cards(text.substr(taken.bytes), totals);
    if (run.cards == 0) break;
    sink({totals.data(), run.cards});
    taken.bytes += run.bytes;
    taken.lines += run.cards;
  }
  if (taken.lines == 0) return taken;
  games_.saw_cards(text.substr(0, taken.bytes).find('X') != std::string_view::npos);
  saw(*games_.notation());
  found_ += taken.lines;
  return taken;
}

void GameLines::finish() {
  if (!count_ || (*count_ == found_ && found_ > 0)) return;
  Record record = make_remark(
      {.code = Code::wrong_count,
       .message = fmt::format("the count says {} and the file holds {}", *count_,
                              plural(static_cast<long long>(found_), "game")),
       .column = Piece{count_text_}.trimmed().column,
       .label = *count_ == 0 ? "the count must be positive" : "",
       .help = found_ == 0 ? "if this line is not a count of games, pass --from card" : ""},
      {count_line_, count_text_});
  sink_(record);
}

std::string GameLines::description() const {
  const std::string_view notation =
      mixed_ ? "mixed notations"
             : name_of(notation_.value_or(games_.notation().value_or(Notation::card)));
  if (!count_) return std::string(notation);
  return notation == "card" ? "contest" : fmt::format("contest, {}", notation);
}

}  // namespace tenpin
