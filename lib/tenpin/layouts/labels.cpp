#include <algorithm>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr std::size_t longest_label = 200;

constexpr std::string_view sum_words =
    "total totals subtotal sum series tot score running cumulative";
constexpr std::string_view handicap_words = "handicap hdcp hcp hcap";
constexpr std::string_view figure_words =
    "average averages avg mean median points pts won lost wins high highest lowest best difference "
    "diff strikes spares splits low";
constexpr std::string_view filler_words =
    "team grand game games frame league pins with w incl plus of the";
constexpr std::array<std::string_view, 5> label_words{sum_words, handicap_words, figure_words,
                                                      filler_words, "scratch"};

// The words of a short text, in lower case. Digits and punctuation only separate them.
std::vector<std::string> lower_words(std::string_view text) {
  std::vector<std::string> words;
  bool inside = false;
  for (const char c : to_lower(text.substr(0, longest_label))) {
    const bool letter = (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
    if (letter && !inside) words.emplace_back();
    if (letter) words.back() += c;
    inside = letter;
  }
  return words;
}

bool has_word(const std::vector<std::string>& words, std::string_view wanted) {
  return std::ranges::any_of(words,
                             [&](const std::string& word) { return is_among(word, wanted); });
}

bool is_label_word(std::string_view word) {
  return std::ranges::any_of(label_words, [&](auto list) { return is_among(word, list); });
}

}  // namespace

RowLabel read_row_label(std::string_view text, bool whole) {
  const std::vector<std::string> words = lower_words(text);
  if (words.empty()) return RowLabel::none;
  const bool closes =
      !whole && is_among(words.back(), "total totals subtotal series average avg handicap hdcp");
  if (!closes && !std::ranges::all_of(words, is_label_word)) return RowLabel::none;
  // These are names too.
  if (words.size() == 1 && is_among(words[0], "best won high low")) return RowLabel::none;
  if (has_word(words, figure_words)) return RowLabel::figures;
  if (has_word(words, "scratch")) return RowLabel::scratch;
  if (has_word(words, sum_words)) return RowLabel::sum;
  if (!has_word(words, handicap_words)) return RowLabel::none;
  return has_word(words, "with w incl plus") ? RowLabel::sum : RowLabel::handicap;
}

std::string_view label_owner(std::string_view text) {
  std::string_view owner;
  for (const Piece& word : split({text}, "")) {
    if (std::ranges::all_of(lower_words(word.text), is_label_word)) continue;
    owner = {owner.empty() ? word.text.begin() : owner.begin(), word.text.end()};
  }
  return owner.substr(0, owner.size() - (owner.ends_with("'s") ? 2 : 0));
}

bool says_absent(std::string_view text) {
  // Each of the words has one of these letters, and no mark does.
  static constexpr Chars telling("BbDdVv");
  return text.size() > 2 && telling.any_in(text) &&
         has_word(lower_words(text), "absent absentee abs blind vacant vacancy dnb dnp dns");
}

bool marks_absence(std::string_view score) {
  const std::vector<std::string> words = lower_words(score);
  return words.empty() ? (score.starts_with('(') && score.ends_with(')')) ||
                             score.starts_with('*') || score.ends_with('*')
                       : says_absent(score) || (words.size() == 1 && is_among(words[0], "a b v"));
}

bool is_title(std::string_view text) {
  const std::vector<Piece> pieces = split({text}, " \t,;|");
  const auto is_date = [](const Piece& word) { return is_date_or_time(word.text); };
  const auto is_marks = [&](const Piece& word) {
    return word.text.find_first_of("X/") != npos && count_name_letters(word.text) == 0 &&
           !is_date(word);
  };
  if (looks_like_game(text) || !find_game(text).empty() || std::ranges::any_of(pieces, is_marks))
    return false;
  const auto is_count = [](const Piece& word) {
    return word.text.size() < 10 && count_name_letters(word.text) == 0 &&
           std::ranges::any_of(word.text, is_digit);
  };
  if (std::ranges::count_if(pieces, is_count) > 6) return false;
  // A header that is not understood is no title.
  if (std::ranges::count_if(split({text}, "\t,;|"),
                            [](const Piece& cell) { return !cell.text.empty(); }) > 5)
    return false;
  const std::vector<std::string> words = lower_words(text);
  const bool numbered = std::ranges::any_of(text, is_digit);
  return std::ranges::any_of(pieces, is_date) ||
         std::ranges::any_of(words, [](const std::string& word) { return is_weekday(word); }) ||
         (numbered &&
          (std::ranges::any_of(words, is_month) || has_word(words, "game round lane day"))) ||
         has_word(words,
                  "week league night tournament bowling scores scorecard scorecards results "
                  "season session practice match lanes games report export sheet");
}

bool may_be_name(std::string_view text) {
  const bool numbered = std::ranges::any_of(text, is_digit);
  const std::vector<Piece> words = split({text}, "");
  return words.size() <= 4 && count_name_letters(text) > 0 && !starts_lower_case(text) &&
         text.find_first_of(";|:/=<>!?\t") == npos && std::ranges::count(text, ',') < 2 &&
         (!numbered || is_among(to_lower(words[0].text), "player bowler team")) && !is_title(text);
}

std::string_view name_after_key(std::string_view text) {
  const std::size_t colon = text.find(':');
  return colon != npos && is_among(to_lower(trim(text.substr(0, colon))), "player bowler name")
             ? trim(text.substr(colon + 1))
             : "";
}

std::string_view game_in_numbered(std::string_view text) {
  const std::size_t number = text.find_last_not_of("0123456789") + 1;
  return is_among(to_lower(text.substr(0, text.find_last_not_of(" #", number - 1) + 1)),
                  "g gm game")
             ? text.substr(number)
             : "";
}

bool is_month(std::string_view word) {
  return word.size() >= 3 && word[0] >= 'A' &&
         is_among(to_lower(word),
                  "jan feb mar apr may jun jul aug sep sept oct nov dec january february march "
                  "april june july august september october november december");
}

bool is_weekday(std::string_view word, bool cut) {
  return is_among(to_lower(word), "monday tuesday wednesday thursday friday saturday sunday") ||
         (cut && is_among(to_lower(word), "mon tue tues wed thu thur thurs fri sat sun"));
}

bool spreadsheet_converts(std::string_view text) {
  return (is_month(text.substr(0, 3)) && std::ranges::any_of(text, is_digit)) ||
         is_among(to_lower(text), "true false");
}

}  // namespace tenpin
