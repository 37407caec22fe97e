// The lines among games that are no games: comments, counts, titles, names, dividers and sums.
#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/typed/game_lines.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

// Whether a text has a strike or a spare. The x of `Max` is neither.
bool has_clearing_mark(std::string_view text) {
  for (std::size_t at = 0; (at = text.find_first_of("Xx/", at)) != npos; ++at) {
    const std::size_t from = at == 0 ? at : at - 1;
    if (count_name_letters(text.substr(from, at + 2 - from)) == 0) return true;
  }
  return false;
}

// A spreadsheet pads a line with separators.
std::string_view unpadded(std::string_view line) {
  return trim(line.substr(0, line.find_last_not_of(",; \t") + 1));
}

}  // namespace

Diagnostic GameLines::no_game(std::string message, std::string help) {
  return {
      .code = Code::no_game, .message = std::move(message), .column = 1, .help = std::move(help)};
}

Diagnostic GameLines::dashes() {
  return no_game("this line may be a divider, or a game of nothing but misses",
                 "start a divider with #, or write the game as the others are");
}

Diagnostic GameLines::extra_field(int column) {
  return {.code = Code::extra_field,
          .message = "a strict file has only cards",
          .column = column,
          .help = "pass --lenient to allow titles, names, dates and totals"};
}

std::optional<std::uint64_t> parse_count_line(std::string_view line) {
  line = unpadded(line);
  // Eleven digits could be a compact game.
  if (!is_digits(line) || line.size() > 10) return std::nullopt;
  return std::stoull(std::string(line));
}

bool is_comment(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('#')) return false;
  const std::string_view rest = line.substr(1);
  if (rest.empty() || !is_digit(rest[0])) return true;
  // A frame such as `9-`, or a date, is no rank.
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t,;|"));
  return (word.find_first_of("-/") != npos && count_name_letters(word) == 0) ||
         find_game(rest).empty();
}

// A line of dashes is a game only among compact games.
bool GameLines::is_divider(std::string_view text) const {
  const bool rule = text.size() >= 3 && text.find_first_not_of(std::string{text[0], ' '}) == npos &&
                    std::string_view("-=_*~").find(text[0]) != npos;
  return rule && !desk_.options.game.from &&
         (headed_ || named_ ||
          (found_ > 0 &&
           games_.notation() != (text[1] == ' ' ? Notation::marks : Notation::compact)));
}

// A title, or a name on a line of its own. With `--from`, every line is answered as a game.
bool GameLines::take_prose(std::string_view text, const Cell& cell) {
  if (bare_ || desk_.options.game.from) return false;
  const bool colon = text.ends_with(':');
  const std::string_view keyed = name_after_key(text);
  const std::string_view name =
      keyed.empty() ? trim(text.substr(0, text.find_last_not_of(":,;") + 1)) : keyed;
  const bool divider = is_divider(text) && std::ranges::count(text, '-') !=
                                               std::ptrdiff_t{game_frames} * desk_.rules().boxes(1);
  if (!divider && !find_game(text, desk_.rules()).empty()) return false;
  const bool absent = read_words(text).has(Sense::absent) &&
                      !is_mostly_marks(divide_line(text, desk_.rules())[0].body.text);
  const bool title = divider || absent || is_title(text);
  // `Switched balls` is a note, where `Mary smith` is a name.
  const std::string_view last = name.substr(name.rfind(' ') + 1);
  const bool note = keyed.empty() && !name_above_.empty() && last.size() > 3 &&
                    starts_lower_case(last) && read_words(last).known();
  if (!title && (note || !may_be_name(name)) && !(colon && count_name_letters(name) > 0))
    return false;
  if (title ? desk_.options.strict && !pin_counts_ : named_ && name_above_.empty()) return false;
  if (title && !first_title_) first_title_ = cell.locate(no_game("this line is no game"));
  headed_ = true;
  if (title && !divider && !absent) {
    desk_.sink.take_title(text);
    desk_.sink.divide(Divide::block);
    // `Sunday Okoro` may be the next bowler.
    if (std::ranges::none_of(text, is_digit)) name_above_.clear();
  } else if (!title) {
    give_unused_name();
    name_above_ = name;
    unused_name_ = cell.locate(no_game("this line is no game, and no game follows it"));
  }
  desk_.sink.take({row_.line,
                   {},
                   divider  ? "a divider"
                   : absent ? "an absence"
                   : title  ? "a title"
                            : "the player of the games below",
                   row_.text,
                   !title});
  if (!pin_counts_) desk_.sink.report(cell.locate(extra_field(1)));
  return true;
}

// Whether the line is a comment, the count or `Game Over`.
bool GameLines::take_other_line(Play& play) {
  const Cell cell = play.boxes[0].cell;
  const std::string_view text = trim(cell.text);
  const int indent = count_chars({cell.text.begin(), text.begin()});
  if (desk_.take_conflict(cell)) return true;
  Aside aside{.line = row_.line, .text = row_.text};
  if (is_comment(text)) {
    aside.use = "a comment";
    desk_.sink.divide(Divide::occasion);
    if (!pin_counts_) desk_.sink.report(cell.locate(comment_finding(1), indent));
  } else if (text.size() == 9 && games_.notation() > Notation::sheet &&
             to_lower(text) == "game over") {
    aside.use = "a closing line";
  } else if (std::exchange(wants_count_, false)) {
    count_ = parse_count_line(text);
    count_place_ =
        cell.locate({Code::wrong_count, "the first line is not the number of games"}, indent);
    if (!count_) desk_.sink.report(count_place_);
    if (count_) aside = {row_.line, {}, "the number of games", row_.text, true};
  }
  if (!aside.use.empty()) desk_.sink.take(aside);
  return !aside.use.empty();
}

// `Series: 304` beneath some games, or the ten running totals beneath one.
bool GameLines::take_figures(std::string_view text) {
  text = unpadded(text);
  if (!last_game_ || bare_ || desk_.options.game.from || text.empty() || !is_digit(text.back()) ||
      has_clearing_mark(text))
    return false;
  std::vector<Piece> words = split({text}, " \t,;|:=", 4 * max_tokens);
  std::erase_if(words, [](const Piece& word) { return word.text.empty(); });
  const auto is_number = [](const Piece& word) {
    return is_digit(word.text[0]) && read_number(word.text);
  };
  const auto first = std::ranges::find_if(words, is_number);
  if (!std::all_of(first, words.end(), is_number) ||
      (first != words.end() && std::count_if(text.begin(), first->text.begin(), is_digit) > 4))
    return false;
  // A sum may have its thousands set apart.
  if (words.end() - first == 2 && first->text.size() < 3 &&
      read_whole({first->text.begin(), text.end()})) {
    first->text = {first->text.begin(), text.end()};
    words.pop_back();
  }
  const std::string_view label = trim(text.substr(0, text.find_first_of(":=0123456789")));
  // A name may come first, as in `Ann total`.
  std::size_t start = 0;
  while (start < label.size() &&
         read_row_label(label.substr(start)).value_or(RowRole()).kind < RowRole::Kind::sum)
    start = std::min(label.find(' ', start), label.size() - 1) + 1;
  const RowRole role = read_row_label(label.substr(start)).value_or(RowRole());
  const bool sums = role.kind >= RowRole::Kind::sum;
  const bool sum = words.end() - first == 1 && sums;
  static const Field total{"sum", Role::total, Plus::either};
  static const Field running{"running totals", Role::running_total};
  int right = 0;
  Play& play = entry_.plays()[0];
  for (auto word = first; word != words.end() && (sum || words.end() - first == game_frames);
       ++word) {
    const int frame = sum ? 0 : static_cast<int>(word - first) + 1;
    right += read_whole(word->text) == last_game_->running_total(frame).value_or(-1) &&
                     word->text != "10"
                 ? 1
                 : 0;
    play.figures.push_back({sum ? &total : &running, row_.part(word->text), frame});
  }
  const bool rising =
      right > 0 && parse_whole(words.back().text) > 99 && find_game(text, desk_.rules()).empty();
  if (!sum && !((label.empty() || sums) && (2 * right > game_frames || rising))) {
    play.figures.clear();
    return false;
  }
  if (sum) entry_.sum = role;
  entry_.again = !sum;
  entry_.labels.name = trim(label.substr(0, std::min(start, label.find("'s "))));
  play.draft = {{last_game_}};
  desk_.sink.take(entry_);
  if (!sum) desk_.sink.take({row_.line, {}, "running totals", row_.text, true});
  if (!pin_counts_) desk_.sink.report(play.boxes[0].cell.locate(extra_field(1)));
  return true;
}

void GameLines::give_unused_name() {
  if (!unused_name_) return;
  Entry entry;
  entry.start(unused_name_->line);
  Play& play = entry.add();
  if (desk_.options.game.typing) {
    play.draft = not_begun(name_above_);
  } else {
    play.spoil(*unused_name_);
  }
  unused_name_.reset();
  desk_.sink.take(entry);
}

}  // namespace tenpin
