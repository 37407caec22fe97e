#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/layouts/header.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

bool names_player(const Words& words) {
  return words.known() && words.only({Sense::player, Sense::name}) && words.sense != Sense::none;
}

}  // namespace

std::optional<RowRole> read_row_label(std::string_view text) {
  using enum Sense;
  using Kind = RowRole::Kind;
  const Words words = read_words(text);
  // Some statistics are names too.
  if (!words.known() || is_among(words.letters, "best won high low min mark")) return std::nullopt;
  if ((words.has_any({other, average, points}) ||
       (words.sense == games && words.letters.starts_with("games"))) &&
      !words.has_any({scratch, handicap}))
    return RowRole{Kind::ignore};
  if (words.has(frame) && words.has(total)) return RowRole{Kind::ignore};
  const bool sum = words.has_any({total, series, scratch, running}) ||
                   (words.has(handicap) && words.has_any({with, pins}) && !text.starts_with('+'));
  if (!sum) return words.has(handicap) ? std::optional(RowRole{Kind::handicap}) : std::nullopt;
  return RowRole{words.has_any({grand, event}) ? Kind::grand_sum
                 : words.has(team)             ? Kind::team_sum
                 : words.has(series)           ? Kind::series
                                               : Kind::sum,
                 words.has(scratch)    ? Plus::none
                 : words.has(handicap) ? Plus::each_game
                                       : Plus::either};
}

void learn_label_in(const Row& row, std::string_view text, RowRoles& rows) {
  using enum Sense;
  // Beside scores, `High Rollers` and `Spare Time` are teams, where `High Game` is a statistic.
  const Words words = read_words(text);
  const bool may_be_team = words.known() && words.has(other) &&
                           !words.has_any({total, series, game, points}) &&
                           (words.has_any({players, label}) || words.letters.ends_with("balls"));
  const auto is_score = [](const Cell& cell) {
    return read_whole(cell.text) > 2 * max_frame_score;
  };
  if (!may_be_team || std::ranges::count_if(row.cells, is_score) < 2) learn_label(text, rows);
}

void learn_label(std::string_view text, RowRoles& rows) {
  if (text.size() > 200 || rows.size() > 1000 || is_mostly_marks(text)) return;
  const auto learn = [&](std::string_view words, RowRole role) {
    rows.emplace(key_of(words.substr(0, words.find(':'))), role);
  };
  for (const std::string_view part : {text, note_in(text)}) {
    if (read_words(part).sense == Sense::absent ||
        (part.size() == text.size() && is_among(to_lower(part), "a b v")))
      return learn(part, {RowRole::Kind::absent});
  }
  if (names_player(read_words(text.substr(0, text.find(':')))) &&
      !is_digit(text.substr(0, text.find(':')).back()))
    return learn(text, {RowRole::Kind::player});
  const auto whole = read_row_label(text);
  if (whole) learn(text, *whole);
  // `Spare Time total` may be a team's, where `High Series` is nobody's.
  if (whole && (whole->kind != RowRole::Kind::ignore || std::ranges::count(text, ' ') < 2)) return;
  for (std::size_t gap = text.find(' '); gap != npos; gap = text.find(' ', gap + 1)) {
    const auto closes = [](std::string_view words) {
      return read_words(words).has_any(
                 {Sense::total, Sense::series, Sense::scratch, Sense::handicap, Sense::average})
                 ? read_row_label(words)
                 : std::nullopt;
    };
    if (const auto role = closes(text.substr(gap + 1))) {
      learn(std::string("{name}").append(text.substr(gap)), *role);
      if (!whole) return;
    }
    if (const auto role = closes(text.substr(0, gap)))
      rows.emplace(key_of(text.substr(0, gap)) + " {name}", *role);
  }
}

bool is_title(std::string_view text) {
  const std::vector<Piece> pieces = split({text}, " \t,;|");
  const auto is_date = [](const Piece& word) { return is_date_or_time(word.text); };
  const auto is_marks = [&](const Piece& word) {
    return word.text.find_first_of("X/") != npos && count_name_letters(word.text) == 0 &&
           !is_date(word) && (word.text.size() <= 3 || word.text.find('X') != npos);
  };
  const auto is_count = [](const Piece& word) {
    return word.text.size() < 10 && count_name_letters(word.text) == 0 &&
           std::ranges::any_of(word.text, is_digit);
  };
  // A header that is not understood is no title.
  const auto cells = std::ranges::count_if(split({text}, "\t,;|"),
                                           [](const Piece& cell) { return !cell.text.empty(); });
  if (is_mostly_marks(text) || std::ranges::any_of(pieces, is_marks) ||
      std::ranges::count_if(pieces, is_count) > 6 || cells > 5)
    return false;
  using enum Sense;
  const Words words = read_words(text);
  const auto any = [&](auto test) { return std::ranges::any_of(pieces, test, &Piece::text); };
  return std::ranges::any_of(pieces, is_date) ||
         any([](std::string_view word) { return is_weekday(word); }) ||
         words.has_any({title, week, event, games}) || any([](std::string_view word) {
           return is_among(to_lower(word), "scores scorecard lanes match");
         }) ||
         (std::ranges::any_of(text, is_digit) &&
          (any(is_month) || (words.has_any({game, label, date}) && words.letters.size() > 1)));
}

bool may_be_name(std::string_view text) {
  const std::vector<Piece> words = split({text}, "");
  // A number may end a name, as in `Bo2` or `Player 2`.
  const bool numbered = std::ranges::any_of(text, is_digit);
  return words.size() <= 4 && count_name_letters(text) > 0 && !starts_lower_case(text) &&
         text.find_first_of(";|:/=<>!?\t") == npos && std::ranges::count(text, ',') < 2 &&
         (!numbered || read_words(words[0].text).has_any({Sense::player, Sense::team}) ||
          (words.size() == 1 && count_name_letters(text) > 1 && !is_digit(text[0]))) &&
         !is_title(text);
}

bool names_bowler(std::string_view text) {
  const Words words = read_words(text);
  return may_be_name(text) && (!words.known() || text == "Mark") &&
         !words.has_any({Sense::ball, Sense::label, Sense::team}) &&
         std::ranges::none_of(text, is_digit);
}

bool names_bowler(const Row& row) {
  return used_width(row) == first_used(row) + 1 && names_bowler(row[first_used(row)].text);
}

std::string_view name_after_key(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view key = trim(text.substr(0, colon));
  return colon != npos && !key.empty() && !is_digit(key.back()) && names_player(read_words(key))
             ? trim(text.substr(colon + 1))
             : "";
}

bool heads_scores(std::string_view text) {
  const Words words = read_words(text);
  return words.known() && words.has_any({Sense::total, Sense::series, Sense::card}) &&
         text.find_first_of(":0123456789") == npos;
}

bool heads_game(std::string_view heading) {
  const Words words = read_words(heading);
  const std::size_t numbers = numbers_in(heading).size();
  // The W of `W2` is a week.
  return (words.sense == Sense::game && numbers > 0) ||
         (numbers > 1 && words.has(Sense::game) &&
          words.only({Sense::game, Sense::week, Sense::with}));
}

std::string_view game_in(std::string_view text) {
  const std::size_t number = text.find_last_not_of("0123456789") + 1;
  if (number == 0 || number == text.size() || std::ranges::any_of(text.substr(0, number), is_digit))
    return {};
  return read_words(text).sense == Sense::game ? text.substr(number) : "";
}

}  // namespace tenpin
