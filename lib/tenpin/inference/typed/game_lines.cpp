#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/typed/game_lines.hpp>
#include <tenpin/notation/fast_cards.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

bool has_code(const Draft& draft, Code code) {
  return std::ranges::count(draft.diagnostics, code, &Diagnostic::code) > 0;
}

// `First game` and `Frames` are nobody.
bool names_game(std::string_view text) {
  const Words words = read_words(text);
  return !game_in(text).empty() || (words.known() && words.has_any({Sense::game, Sense::card}) &&
                                    !is_among(words.letters, "g marks"));
}

// No name has as many words as a header has, or a field such as `Total` among several.
bool is_header(std::string_view name) {
  if (!is_game_sized(name)) return false;
  const std::vector<Piece> fields = split({name}, "\t,;|");
  return std::max(fields.size(), split({name}, "").size()) >= game_frames ||
         (fields.size() > 2 && std::ranges::any_of(fields, heads_scores, &Piece::text));
}

// Moves a draft's findings to the right.
void shift(Draft& draft, int columns) {
  for (Diagnostic& finding : draft.diagnostics) finding.column += columns;
  if (!draft.doubt) return;
  for (Diagnostic& finding : draft.doubt->findings) finding.column += columns;
}

// The cell of a part of the text that a play's boxes make. In a sheet, its place is its column.
Cell cell_of(const Play& play, std::string_view text, std::string_view part, bool in_sheet) {
  auto offset = static_cast<std::size_t>(part.data() - text.data());
  for (const Box& box : play.boxes) {
    Cell cell = box.cell;
    if (offset < cell.text.size()) {
      cell.text = cell.text.substr(offset, part.size());
      if (!in_sheet) cell.at += static_cast<std::uint32_t>(offset);
      return cell;
    }
    offset -= cell.text.size() + box_gap.size();
  }
  return play.boxes[0].cell;
}

}  // namespace

void GameLines::saw(Notation notation) {
  if (notation == notation_) return;
  // A sheet is a card with more on it, and marks with no strike or spare look like pin counts.
  const auto [low, high] = std::minmax({notation, notation_.value_or(notation)});
  if (high == Notation::sheet) {
    notation_ = high;
  } else if (low == Notation::marks && high == Notation::rolls) {
    notation_ = low;
  } else {
    mixed_ |= low != high && !counts_pins(low);
    notation_ = high;
  }
}

Play& GameLines::start(Line& line) {
  narrow_ = narrowed(line.text);
  entry_.start(line.number);
  entry_.text = line.text;
  if (narrow_) line.text = *narrow_;
  row_.line = line.number;
  row_.text = line.text;
  Play& play = entry_.add();
  play.boxes.push_back({row_.part(line.text)});
  return play;
}

void GameLines::add_figures(Play& play, std::string_view text, const LineFields& fields) {
  const auto is_loose = [](const LineFields::Number& number) {
    return number.after && number.key.empty();
  };
  const auto loose = std::ranges::count_if(fields.numbers, is_loose);
  // Of several numbers after a game, the largest that a game can score is its total, unless another
  // is.
  const auto claim = [&](const LineFields::Number& number) {
    const int value = is_loose(number) ? read_whole(number.text).value_or(0) : -1;
    return play.draft.game && value == play.draft.game->total() ? highest_score + 1
           : value > desk_.rules().perfect_game()               ? 0
                                                                : value;
  };
  const auto total = std::ranges::max_element(fields.numbers, {}, claim);
  static const std::map<Sense, Field> keyed{{Sense::total, {"total", Role::total, Plus::either}},
                                            {Sense::pins, {"pins", Role::total, Plus::either}},
                                            {Sense::scratch, {"scratch", Role::total}},
                                            {Sense::series, {"series", Role::series, Plus::either}},
                                            {Sense::handicap, {"handicap", Role::handicap}},
                                            {Sense::average, {"average", Role::average}}};
  for (const LineFields::Number& number : fields.numbers) {
    const auto found =
        keyed.find(loose > 0 && &number == &*total ? Sense::total : read_words(number.key).sense);
    if (found == keyed.end()) {
      if (number.key.empty() && !std::exchange(other_numbers_, true))
        desk_.note_use("field", {"other numbers"});
      continue;
    }
    const bool of_row = found->first == Sense::series || found->first == Sense::average;
    (of_row ? entry_.figures : play.figures)
        .push_back({&found->second, cell_of(play, text, number.text, !entry_.sheet.empty())});
  }
}

// Reads the game between the other fields, if that is the better account of the line.
bool GameLines::read_among_fields(Play& play, std::string_view text, const LineFields& fields) {
  const bool steady = fields.shape() == shape_ && !fields.numbers.empty();
  const bool sure = (fields.sure || steady) &&
                    (desk_.options.game.partial || is_mostly_marks(fields.game, desk_.rules()));
  // The colon of `Total: 142` ends no name.
  const bool keyed = fields.shape().second && !fields.numbers.back().key.empty();
  if ((has_code(play.draft, Code::second_game) && !keyed) ||
      (!sure && (play.draft.game || has_code(play.draft, Code::ambiguous_name))))
    return false;
  // With only a name before it, the game has been read already.
  if (!sure && fields.numbers.empty() && text.find('#') == npos &&
      divide_line(text, desk_.rules())[0].body.text == fields.game)
    return false;
  GameReader among = games_;
  Draft draft = among.read(fields.game);
  const auto has_total = [&](const std::optional<Game>& game) {
    return game && !fields.numbers.empty() &&
           read_whole(fields.numbers.back().text) == game->total();
  };
  const bool its_total =
      has_total(draft.game) || (draft.doubt && has_total(draft.doubt->other.game));
  // A frame that is typed twice pushes the tenth out, and may leave the total as it was.
  // So may one that looks like the total, beneath games that have none.
  const bool doubled = fields.like_last_frame && found_ > 0 && !shape_.second;
  const bool pushed = fields.eleventh && draft.game && fields.eleventh != draft.game->total();
  if (pushed || doubled ||
      (!sure && !its_total && (!draft.game || !draft.game->over() || fields.frame_like)))
    return false;

  games_ = std::move(among);
  play.draft = std::move(draft);
  const int before = count_chars({text.begin(), fields.game.begin()});
  shift(play.draft, before);
  play.draft.annotations.name = fields.name;
  for (Diagnostic& finding : play.draft.diagnostics) {
    if (!finding.fix.empty())
      finding.fix.insert(0, write_game({}, {Notation::sheet}, {fields.name}));
  }
  if (!counts_pins(play.draft.notation)) {
    play.draft.diagnostics.insert(play.draft.diagnostics.begin(),
                                  extra_field(before > 0 ? 1 : count_chars(fields.game) + 1));
  }
  if (play.draft.game) shape_ = fields.shape();
  entry_.labels.date = fields.date;
  entry_.more = true;
  play.number = fields.game_number;
  add_figures(play, text, fields);
  return true;
}

void GameLines::read_game(Play& play, std::string_view text) {
  const std::size_t hash = text.find('#') == npos ? npos : find_comment(text.substr(1));
  fields_ = find_fields(text.substr(0, hash == npos ? npos : hash + 1), desk_.rules());
  if (fields_) {
    GameReader whole = games_;
    play.draft = whole.read(text);
    if (read_among_fields(play, text, *fields_)) return;
    games_ = std::move(whole);
  } else {
    play.draft = games_.read(text);
  }
  if (play.draft.game) shape_ = {};
}

void GameLines::give(Play& play) {
  const bool numbered =
      entry_.more && fields_ &&
      std::ranges::count(fields_->numbers, false, &LineFields::Number::after) >= game_frames - 2;
  if (play.draft.game && (numbered || is_header(play.draft.annotations.name)))
    play.spoil(play.boxes[0].cell.locate({.code = Code::slipped_row,
                                          .message = "a header goes on with what looks like a row",
                                          .help = "a line break is probably missing"}));
  std::string& name = play.draft.annotations.name;
  if (!name_above_.empty()) {
    unused_name_.reset();
    // Beneath a name, `Game 2: ...` is that player's.
    if (name.empty() || to_lower(name).starts_with("game ") || names_game(name)) {
      name = name_above_;
    } else {
      name_above_.clear();  // It was a title after all, such as the team's.
    }
  }
  last_game_ = play.draft.game;
  if (play.draft.game) {
    saw(play.draft.notation == Notation::card && !name.empty() ? Notation::sheet
                                                               : play.draft.notation);
    if (dashes_ && (mixed_ || !name.empty())) desk_.sink.report(*dashes_);
    dashes_.reset();
  }
  if (play.draft.diagnostics.empty() || play.draft.diagnostics[0].code != Code::no_game) {
    named_ = !name.empty();
    bare_ = !named_ && !headed_ && entry_.labels.date.empty();
    ++found_;
    if (narrow_) add_wide_finding(play.draft, entry_.text, *narrow_);
  } else {
    // It may have been meant as the next bowler's name.
    name_above_.clear();
    name = {};
  }
  desk_.sink.take(entry_);
}

void GameLines::read(Line line) {
  const FileOptions& options = desk_.options;
  Play& play = start(line);
  const std::string_view text = trim(line.text);
  // A spreadsheet saves an empty row as its separators. Among bare games that is a fault.
  if (text.empty() || (!bare_ && !options.game.from && text.size() > 1 &&
                       text.find_first_not_of(",;") == npos && (found_ > 0 || headed_))) {
    desk_.sink.divide(Divide::occasion);
    if (!options.every_line) return;
    play.draft = options.game.partial ? Draft{{Game(desk_.rules())}}
                                      : no_draft(no_game("this line is blank", ""));
    return desk_.sink.take(entry_);
  }
  const bool divider = text[0] == text.back() && is_divider(text);
  const bool shortcut =
      options.shortcuts && !wants_count_ && !divider && shape_ == std::pair(false, false);
  if (shortcut && games_.accept(line.text, options.strict, play.draft)) {
    // Frames of nothing but digits may be running totals.
    const Habits& shown = play.draft.habits;
    if (shown.strikes_as_x || shown.misses_as_dash || counts_pins(play.draft.notation) ||
        options.every_line || !take_figures(text))
      give(play);
    return;
  }
  if (!options.every_line &&
      (take_other_line(play) || take_figures(text) || take_prose(text, play.boxes[0].cell)))
    return;
  if (divider || (named_ && is_day_and_month(text))) {
    play.draft = no_draft(text[0] == '-' ? dashes() : no_game("this line is no game"));
    return desk_.sink.take(entry_);
  }
  read_game(play, line.text);
  if (options.game.typing && !play.draft.game) read_as_begun(play, line.text);
  const bool first = found_ == 0;
  give(play);
  if (first && play.draft.game && !options.game.from && text.find_first_not_of("- ") == npos) {
    dashes_ = play.boxes[0].cell.locate(dashes());
  }
}

void GameLines::read(const Row& row) {
  entry_.start(row.line, row.sheet);
  Play& play = entry_.add();
  std::string text;
  for (const Cell& cell : row.cells) {
    if (cell.text.empty()) continue;
    text.append(text.empty() ? "" : box_gap).append(cell.text);
    play.boxes.push_back({cell});
  }
  if (play.boxes.empty()) return;
  read_game(play, text);
  std::erase_if(play.draft.diagnostics, is_spelling);
  give(play);
}

void GameLines::read_cards(Lines& lines) {
  const std::string_view text = lines.unread();
  const bool scored = desk_.bulk == Bulk::totals;
  std::array<std::uint16_t, 2048> totals;  // Not cleared: this runs once for every faulty line.
  // Counting wastes a block at each fault, so it waits for a run of good cards.
  const std::span wanted(totals.data(), scored ? totals.size() : 32);
  CardRun all;
  for (CardRun run; (run = score_cards(text.substr(all.bytes), wanted)).cards > 0;) {
    const std::size_t scores = run.cards;
    const std::string_view start = text.substr(all.bytes);
    if (!scored && scores == wanted.size()) run += count_cards(start.substr(run.bytes));
    // Once a card has had a dash, no other can say more.
    const Habits habits = dash_seen_ ? Habits() : habits_in_cards(start.substr(0, run.bytes));
    dash_seen_ |= habits.misses_as_dash;
    desk_.sink.take_cards(run.cards, wanted.first(scored ? scores : 0), habits);
    all += run;
    if (scores < wanted.size()) break;
  }
  lines.skip(all.bytes, all.cards);
  found_ += all.cards;
}

void GameLines::read_all(Lines& lines) {
  while (true) {
    // Strict cards go in bulk once the file has shown itself to hold nothing else.
    if (bare_ && last_game_ && !dashes_ && desk_.options.shortcuts && desk_.bulk != Bulk::records &&
        desk_.rules() == Rules() && games_.notation() <= Notation::sheet &&
        shape_ == std::pair(false, false))
      read_cards(lines);
    const auto line = lines.next();
    if (!line) break;
    read(*line);
  }
  if (!lines.refusal()) finish();
}

void GameLines::finish() {
  // Titles with no game are only prose.
  if (found_ == 0 && !unused_name_ && !desk_.options.game.typing) unused_name_ = first_title_;
  give_unused_name();
  const std::string_view notation =
      mixed_ ? "mixed notations"
             : name_of(notation_.value_or(games_.notation().value_or(Notation::card)));
  desk_.description = !count_              ? std::string(notation)
                      : notation == "card" ? "contest"
                                           : fmt::format("contest, {}", notation);
  if (!count_ || (*count_ == found_ && found_ > 0)) return;
  count_place_.message = fmt::format("the count says {} and the file holds {}", *count_,
                                     plural(static_cast<long long>(found_), "game"));
  if (*count_ == 0) count_place_.label = "the count must be positive";
  if (found_ == 0) count_place_.help = "if this line is not a count of games, pass --from card";
  desk_.sink.report(count_place_);
}

}  // namespace tenpin
