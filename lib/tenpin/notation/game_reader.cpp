#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/game_reader.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

// Whether a spelling is part of a notation.
bool allows(Notation notation, const Diagnostic& finding) {
  const Code code = finding.code;
  if (counts_pins(notation)) return is_spelling(finding);
  if (notation == Notation::sheet) {
    return code == Code::name_prefix || code == Code::foul_mark || code == Code::split_mark ||
           code == Code::leave_mark || code == Code::first_ball_mark;
  }
  return notation != Notation::card && code == Code::zero_for_miss;
}

// Whether a name is really a game, or a name and the start of one, that has run into the next line.
bool holds_balls(std::string_view name, const Rules& rules) {
  if (name.size() < 6) return false;
  const std::size_t colon = name.find(':');
  const std::string_view start = colon == name.npos || colon == 0 || is_digit(name[colon - 1])
                                     ? ""
                                     : trim(name.substr(colon + 1)).substr(0, 4);
  return (start.size() > 3 && count_name_letters(start) == 0) || !find_game(name, rules).empty() ||
         std::ranges::count_if(name, is_digit) / 2 >= game_frames;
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

void add_wide_finding(Draft& draft, std::string_view text, std::string_view narrow) {
  if (counts_pins(draft.notation)) return;
  const std::string_view before(text.begin(), std::ranges::mismatch(text, narrow).in1);
  Diagnostic finding{Code::wide_mark, "a strict card is written in ASCII", count_chars(before) + 1};
  if (draft.game)
    finding.fix =
        write_game({}, {Notation::sheet}, {draft.annotations.name}) + format_card(*draft.game);
  const auto later =
      std::ranges::upper_bound(draft.diagnostics, finding.column, {}, &Diagnostic::column);
  draft.diagnostics.insert(later, std::move(finding));
}

Habits habits_in_cards(std::string_view cards) {
  return {cards.find("X,") != npos, cards.find('-') != npos};
}

Reading read_game(std::string_view text, const ReadOptions& options) {
  const std::optional<std::string> narrow = narrowed(text);
  Draft draft = GameReader(options).read(narrow ? *narrow : text);
  if (narrow) add_wide_finding(draft, text, *narrow);
  if (!draft.doubt || (draft.doubt->about_ten && draft.habits.make_ten_one_pin())) {
    return static_cast<Reading&&>(draft);
  }
  return {.annotations = {draft.annotations.name},
          .notation = draft.notation,
          .diagnostics = draft.doubt->findings};
}

bool GameReader::accept(std::string_view line, bool spellings, Draft& draft) {
  if (!expected_.likely) return false;
  const Notation likely = *expected_.likely;
  const bool counts = counts_pins(likely);
  if (counts ? context_.counts != likely || (spellings && !uniform_) : spellings) return false;
  const std::string_view name = take_plain_name(line);
  if (!Plain(draft, context_.rules).take_game(trim(line), likely)) return false;
  draft.annotations.name = name;
  if (likely == Notation::sheet && !expected_.forced) draft.notation = Notation::card;
  return true;
}

Draft GameReader::read_named(std::string_view line) {
  const Context before = context_;
  std::optional<Draft> best;
  std::vector<LineParts> ways = divide_line(line, context_.rules);
  const std::string_view short_name = ways[0].name.text;
  if (holds_balls(short_name, context_.rules)) {
    return {{.diagnostics = {{.code = Code::second_game,
                              .message = "this line holds more than one game",
                              .column = ways[0].body.column,
                              .help = "give each game a line of its own"}}}};
  }
  if (ways.size() > 1 && holds_balls(ways.back().name.text, context_.rules)) ways.pop_back();
  if (ways.size() > 1 && short_name == name_goes_on_) ways.erase(ways.begin());
  for (const auto& [name, body] : ways) {
    Context context = before;
    const bool prose = count_name_letters(body.text, context.rules) > 1 &&
                       !is_mostly_marks(body.text, context.rules);
    Draft draft = prose ? Draft() : read_body(body, expected_, context);
    const bool begun = context.typing && !body.text.empty();
    if (prose || (!draft.game && !name.text.empty() && !begun &&
                  !is_mostly_marks(body.text, context.rules))) {
      draft = no_draft({.code = Code::no_game,
                        .message = "this line is no game",
                        .column = 1,
                        .help = "if it is a title or a note, start it with #"});
      context = before;
    } else if (!name.text.empty()) {
      // The sheet notation writes an apostrophe so that a # starts no comment.
      draft.annotations.name = name.text.substr(name.text.starts_with("'#") ? 1 : 0);
      if (name.text.ends_with(" -"))
        draft.annotations.name.resize(draft.annotations.name.size() - 2);
      draft.diagnostics.insert(draft.diagnostics.begin(),
                               {.code = Code::name_prefix,
                                .message = "a strict card has no name in front",
                                .column = name.column,
                                .help = "pass --from sheet to allow names, fouls and splits"});
    }
    if (best && best->game && draft.game) {
      return {{.diagnostics = {{
                   .code = Code::ambiguous_name,
                   .message = fmt::format("the name may be {} or {}", quote(best->annotations.name),
                                          quote(name.text)),
                   .column = name.column,
                   .label = fmt::format("the game is {} or {}", describe(*best), describe(draft)),
                   .help = "end the name with a colon",
               }}}};
    }
    if (best && draft.game) name_goes_on_ = short_name;
    // Nobody is called Game or Lane.
    if (!best || draft.game ||
        (is_among(to_lower(short_name), "game lane week no.") && is_digit(name.text.back()))) {
      best = std::move(draft);
      context_ = context;
    }
  }
  return std::move(*best);
}

// The game is read without its leaves, which are then checked against it.
Draft GameReader::read_with_leaves(std::string_view line) {
  const std::vector<Bracket> brackets = find_brackets(context_.rules.five_pin ? "" : line);
  if (brackets.empty()) return read_named(line);
  // Brackets may hold whole frames, or where spaces part the frames, splits.
  if (GameReader other = *this; expected_.forced != Notation::sheet) {
    Draft draft = other.read_named(line);
    if (draft.notation > Notation::sheet &&
        (draft.game || (draft.doubt && draft.doubt->other.game))) {
      *this = std::move(other);
      return draft;
    }
  }
  std::string bare(line);
  for (std::size_t i = brackets.size(); i-- > 0;)
    bare.erase(static_cast<std::size_t>(brackets[i].whole.text.data() - line.data()),
               brackets[i].whole.text.size());
  Draft draft = read_named(bare);
  const auto restore = [&](int& column) {
    for (const Bracket& bracket : brackets)
      column += column >= bracket.whole.column ? count_chars(bracket.whole.text) : 0;
  };
  std::ranges::for_each(draft.frame_columns, restore);
  for (Findings* findings : {&draft.diagnostics, draft.doubt ? &draft.doubt->findings : nullptr}) {
    for (Diagnostic& finding : findings == nullptr ? std::span<Diagnostic>() : *findings) {
      restore(finding.column);
      finding.fix.clear();  // It would lose them.
    }
  }
  add_brackets(draft, brackets, draft.frame_columns);
  if (draft.doubt) add_brackets(draft.doubt->other, brackets, draft.frame_columns);
  return draft;
}

// Keeps the spelling findings that apply, and adds the one about the notation itself.
void GameReader::hold_to_notation(Reading& reading) {
  Findings& findings = reading.diagnostics;
  const auto forced = expected_.forced;
  const auto fits_sheet = [](const Diagnostic& finding) {
    return allows(Notation::sheet, finding) || !is_spelling(finding);
  };
  const bool clean_sheet = expected_.likely.value_or(Notation::sheet) == Notation::sheet &&
                           !reading.annotations.name.empty() &&
                           std::ranges::all_of(findings, fits_sheet);
  if (reading.notation == Notation::card && (forced ? forced == Notation::sheet : clean_sheet)) {
    reading.notation = Notation::sheet;
  }
  const Notation found = reading.notation;
  std::optional<Diagnostic> named;
  if (found == Notation::sheet && !forced) named = findings[0];
  std::erase_if(findings, [&](const Diagnostic& finding) { return allows(found, finding); });
  if (!reading.game) return;

  // Pin counts and marks are the same text until a game has a strike or a spare.
  const Notation last = expected_.likely.value_or(found);
  uniform_ &= found == last || (found == Notation::marks && counts_pins(last)) ||
              (counts_pins(found) && counts_pins(last));
  const bool fits =
      forced ? found == forced : found == Notation::card || (counts_pins(found) && uniform_);
  if (!fits && (forced || !uniform_ || !std::exchange(named_, true))) {
    findings.insert(findings.begin(), named ? *named : other_notation(found, forced));
  }
  expected_.likely = forced.value_or(found);
}

// A fix keeps the name, so there is none where the name is all that is wrong.
void GameReader::offer_fixes(Reading& reading, std::string_view text) const {
  if (reading.diagnostics.empty()) return;
  const std::string name = write_game({}, {Notation::sheet}, {reading.annotations.name});
  const Notation wanted = expected_.forced.value_or(Notation::card);
  Annotations unnamed = reading.annotations;
  unnamed.name.clear();
  const std::string game = reading.game ? write_game(*reading.game, {wanted}, unnamed) : "";
  for (Diagnostic& finding : reading.diagnostics) {
    if (reading.game) finding.fix = game;
    if (!finding.fix.empty()) finding.fix.insert(0, name);
    if (finding.fix == text) finding.fix.clear();
  }
}

Draft GameReader::read(std::string_view line) {
  if (expected_.forced <= Notation::sheet) {
    if (const auto game = parse_card_under(context_.rules, line)) {
      expected_.likely = expected_.forced.value_or(Notation::card);
      return {{.game = game, .notation = *expected_.likely}, habits_in_cards(line)};
    }
  }
  const std::size_t comment = find_comment(line);
  const bool commented = comment != std::string_view::npos;
  std::string_view text = line.substr(0, comment);
  if (commented) text = text.substr(0, text.find_last_not_of(" \t") + 1);
  Draft draft = read_with_leaves(text);
  if (commented) draft.diagnostics.push_back(comment_finding(Piece{line}.sub(comment).column));
  // The first frames of a game look the same in several notations.
  const auto forced = expected_.forced;
  if (forced && draft.game && write_game(*draft.game, {*forced}) == text) draft.notation = *forced;
  hold_to_notation(draft);
  offer_fixes(draft, line);
  return draft;
}

}  // namespace tenpin
