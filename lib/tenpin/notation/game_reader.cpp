#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/game_reader.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

// Whether a spelling is part of a notation.
bool allows(Notation notation, const Diagnostic& finding) {
  const Code code = finding.code;
  if (counts_pins(notation)) return is_spelling(finding);
  if (notation == Notation::sheet) {
    return code == Code::name_prefix || code == Code::foul_mark || code == Code::split_mark;
  }
  return notation != Notation::card && code == Code::zero_for_miss;
}

Diagnostic other_notation(Notation found, std::optional<Notation> forced) {
  return {
      .code = Code::other_notation,
      .message = fmt::format("this is the {} notation, not {}", name_of(found),
                             forced > Notation::card ? name_of(*forced) : "a strict card"),
      .column = 1,
      .help = fmt::format("pass --from {} if the file is meant to be written so", name_of(found))};
}

}  // namespace

Diagnostic comment_finding(int column) {
  return {Code::comment, "a strict file has no comments", column};
}

Reading read_game(std::string_view text, const ReadOptions& options) {
  return GameReader(options).read(text);
}

bool GameReader::takes_cards() const { return expected_.forced <= Notation::sheet; }

void GameReader::saw_cards(bool with_strike) {
  context_.writes_x |= with_strike;
  expected_.likely = expected_.forced.value_or(Notation::card);
}

Reading GameReader::read_named(std::string_view line) {
  const Context before = context_;
  std::optional<Reading> best;
  std::vector<LineParts> ways = divide_line(line);
  const std::string_view short_name = ways[0].name.text;
  if (ways.size() > 1 && short_name == name_goes_on_) ways.erase(ways.begin());
  for (const auto& [name, body] : ways) {
    Context context = before;
    Reading reading = read_body(body, expected_, context);
    const bool words = !name.text.empty() || count_name_letters(body.text) > 1;
    if (!reading.game && words && !looks_like_game(body.text)) {
      reading.diagnostics = {{.code = Code::no_game,
                              .message = "this line is no game",
                              .column = 1,
                              .help = "if it is a title or a note, start it with #"}};
      context = before;
    } else if (!name.text.empty()) {
      reading.annotations.name = name.text;
      reading.diagnostics.insert(reading.diagnostics.begin(),
                                 {.code = Code::name_prefix,
                                  .message = "a strict card has no name in front",
                                  .column = name.column,
                                  .help = "pass --from sheet to allow names, fouls and splits"});
    }
    if (best && best->game && reading.game) {
      return {.diagnostics = {{
                  .code = Code::ambiguous_name,
                  .message = fmt::format("the name may be {} or {}", quote(best->annotations.name),
                                         quote(name.text)),
                  .column = name.column,
                  .label = fmt::format("the game is {} or {}", describe(*best), describe(reading)),
                  .help = "end the name with a colon",
              }}};
    }
    if (best && reading.game) name_goes_on_ = short_name;
    if (!best || reading.game) {
      best = std::move(reading);
      context_ = context;
    }
  }
  return std::move(*best);
}

// Keeps the spelling findings that apply, and adds the one about the notation itself.
void GameReader::hold_to_notation(Reading& reading) {
  Findings& findings = reading.diagnostics;
  const auto forced = expected_.forced;
  const auto fits_sheet = [](const Diagnostic& finding) {
    return allows(Notation::sheet, finding) || !is_spelling(finding);
  };
  const bool clean_sheet =
      uniform_ && expected_.likely.value_or(Notation::sheet) == Notation::sheet &&
      !reading.annotations.name.empty() && std::ranges::all_of(findings, fits_sheet);
  if (reading.notation == Notation::card && (forced ? forced == Notation::sheet : clean_sheet)) {
    reading.notation = Notation::sheet;
  }
  const Notation found = reading.notation;
  const Diagnostic named =
      found == Notation::sheet && !forced ? findings[0] : other_notation(found, forced);
  std::erase_if(findings, [&](const Diagnostic& finding) { return allows(found, finding); });
  if (!reading.game) return;

  // Pin counts and marks are the same text until a game has a strike or a spare.
  const Notation last = expected_.likely.value_or(found);
  uniform_ &= found == last || (found == Notation::marks && counts_pins(last)) ||
              (counts_pins(found) && counts_pins(last));
  const bool fits =
      forced ? found == forced : found == Notation::card || (counts_pins(found) && uniform_);
  if (!fits && (forced || !uniform_ || !std::exchange(named_, true))) {
    findings.insert(findings.begin(), named);
  }
  expected_.likely = forced.value_or(found);
}

Reading GameReader::read(std::string_view line) {
  if (const auto game = takes_cards() ? parse_card(line) : std::nullopt) {
    saw_cards(line.find('X') != std::string_view::npos);
    return {.game = game, .notation = *expected_.likely};
  }
  const std::size_t comment = find_comment(line);
  const bool commented = comment != std::string_view::npos;
  std::string_view text = line.substr(0, comment);
  if (commented) text = text.substr(0, text.find_last_not_of(" \t") + 1);
  Reading reading = read_named(text);
  if (commented) reading.diagnostics.push_back(comment_finding(Piece{line}.sub(comment).column));
  // The first frames of a game look the same in several notations.
  const auto forced = expected_.forced;
  if (forced && reading.game && write_game(*reading.game, {*forced}) == text) {
    reading.notation = *forced;
  }
  hold_to_notation(reading);
  if (reading.game) {
    const WriteOptions wanted{forced.value_or(Notation::card)};
    for (Diagnostic& finding : reading.diagnostics) {
      finding.fix = write_game(*reading.game, wanted, reading.annotations);
    }
  }
  return reading;
}

}  // namespace tenpin
