#include <algorithm>
#include <functional>
#include <span>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/typed/line_fields.hpp>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr char wide = '_';  // The gap of two spaces or more.

struct Word {
  enum class Kind { marks, number, text, date, rank, dash };

  std::string_view text;
  char gap = 0;  // The strongest separator after it.
  Kind kind = Word::Kind::marks;

  [[nodiscard]] bool in_game() const {
    return kind == Word::Kind::marks || kind == Word::Kind::number || kind == Word::Kind::dash;
  }
  [[nodiscard]] bool may_stand_apart() const {
    return kind == Word::Kind::number || kind == Word::Kind::dash;
  }
};

// A number without its brackets.
std::string_view digits_in(std::string_view word) {
  const bool wrapped = word.size() > 2 && (word[0] == '(' || word[0] == '[') &&
                       (word.back() == ')' || word.back() == ']');
  return wrapped ? word.substr(1, word.size() - 2) : word;
}

Word::Kind kind_of(std::string_view word, char gap, bool first, const Rules& rules) {
  // Most words are frames or balls.
  if (word.size() <= 3 && mark_chars.make_up(word) && word != "-")
    return is_digits(word) ? Word::Kind::number : gap == ':' ? Word::Kind::text : Word::Kind::marks;
  const bool listed =
      (word.ends_with('.') || word.ends_with(')')) && is_digits(word.substr(0, word.size() - 1));
  if (first && (listed || (word[0] == '#' && is_digits(word.substr(1)))) && gap != ':')
    return Word::Kind::rank;
  const std::size_t month = word.find('-') + 1;
  const bool packed =
      word.size() == 8 && is_digits(word) && (word.starts_with("19") || word.starts_with("20"));
  const bool spelled =
      is_digit(word[0]) && month > 0 && month < 4 && is_month(word.substr(month, 3));
  if (is_date_or_time(
          word.substr(word[0] == '[' ? 1 : 0, word.find(']') - (word[0] == '[' ? 1 : 0))) ||
      packed || spelled)
    return Word::Kind::date;
  // A total may be written `142.0`, where `9.0` could be a frame.
  const std::string_view number = digits_in(word.substr(word[0] == '+' ? 1 : 0));
  if ((is_digits(number) || read_whole(number) > max_frame_score) && word.size() < shortest_game)
    return Word::Kind::number;
  if (is_among(word, "- – — -> > → +")) return Word::Kind::dash;
  // One stray letter among marks is a slip of the finger.
  const int letters = count_name_letters(word, rules);
  const bool marks = word.find_first_of("0123456789/") != npos;
  return gap == ':' || letters > 1 || word == "1st" || (letters == 1 && !marks && word.size() > 1)
             ? Word::Kind::text
             : Word::Kind::marks;
}

std::vector<Word> words_of(std::string_view line, const Rules& rules = {}) {
  static constexpr std::string_view gaps = "\"=:|;,\t ";  // Strongest first.
  static constexpr Chars is_gap(gaps);
  static constexpr Chars in_word = is_gap.others();
  const std::string_view all = line;
  std::vector<Word> words;
  words.reserve(most_game_balls);
  for (is_gap.take(line); !line.empty() && words.size() <= max_tokens;) {
    const std::string_view rest = line;
    std::string_view text = in_word.take(line);
    // The colons of a time divide nothing.
    if (line.starts_with(':') && is_digit(text[0])) {
      const std::string_view whole = rest.substr(0, rest.find_first_of("\"=|;,\t "));
      if (is_date_or_time(whole)) line = rest.substr((text = whole).size());
    }
    // A leave is part of its frame, though it may have separators in it.
    std::size_t end = static_cast<std::size_t>(text.data() - all.data()) +
                      std::min(text.find_first_of("([", 1), text.size());
    while (const std::size_t leave = bracket_size(all, end)) {
      line = all.substr(end += leave);
      in_word.take(line);
      text = {text.begin(), line.begin()};
    }
    const std::string_view between = is_gap.take(line);
    const char gap = between.size() < 2 ? (between.empty() ? '\0' : between[0])
                     : between.find_first_not_of(' ') == npos
                         ? wide
                         : *std::ranges::find_first_of(gaps, between);
    words.push_back({text, gap, kind_of(text, gap, words.empty(), rules)});
  }
  return words;
}

// The longest run of words that could be balls, as its first index and one past its last.
std::pair<std::size_t, std::size_t> longest_run(std::span<const Word> words) {
  std::pair<std::size_t, std::size_t> best;
  std::size_t most = 0;
  for (std::size_t start = 0, end = 0; start < words.size(); start = ++end) {
    // The 7 of `Lane 7` is no ball.
    if (start > 0 && words[start].kind == Word::Kind::number && words[start - 1].gap == ' ' &&
        takes_number(words[start - 1].text))
      end = ++start;
    std::size_t size = 0;
    for (; end < words.size() && words[end].in_game(); ++end) size += words[end].text.size();
    if (size > most) best = {start, end};
    most = std::max(most, size);
  }
  return best;
}

// Whether spaces line up a run's first ten words as frames: nine start or end at even steps.
bool is_lined_up(std::span<const Word> run) {
  if (run.size() < game_frames || run.size() > game_frames + 3 ||
      !std::ranges::all_of(run.subspan(game_frames), &Word::may_stand_apart))
    return false;
  const auto even = [&](auto edge) {
    for (std::size_t i = 2; i < game_frames - 1; ++i) {
      if (edge(run[i].text) - edge(run[i - 1].text) != edge(run[1].text) - edge(run[0].text))
        return false;
    }
    return true;
  };
  const auto gaps = run.first(std::min<std::size_t>(run.size() - 1, game_frames));
  return std::ranges::count(gaps, wide, &Word::gap) > 0 &&
         std::ranges::all_of(
             gaps, [](const Word& word) { return word.gap == ' ' || word.gap == wide; }) &&
         (even(std::ranges::begin) || even(std::ranges::end));
}

// Narrows a run to its game: numbers at its ends go if another separator than the game's sets them
// off. A last number also goes if it is too large to be a ball.
void narrow(std::span<const Word> words, std::size_t& start, std::size_t& end, const Rules& rules) {
  const auto run = words.subspan(start, end - start);
  const bool packed = std::ranges::any_of(run, [](const Word& word) {
    return is_game_sized(word.text.substr(0, word.text.find_first_of("([", 1)));
  });
  if (!packed && run.size() < game_frames - 2) return;
  const bool lined_up = is_lined_up(run);
  if (lined_up && run.size() > game_frames) return (void)(end = start + game_frames);
  const auto sets_off = [&](std::size_t i) {
    if (lined_up && i + 2 < end) return false;
    const char gap = words[i].gap;
    // A lone digit between tabs is no frame, so before ten of them it is the game's number.
    if (gap == '\t' && i < start + 2 && words[i].text.size() == 1 && end - i > game_frames &&
        end - i < game_frames + 4 &&
        std::ranges::count_if(run, [](const Word& word) { return word.text.size() == 2; }) > 2 &&
        std::ranges::any_of(run, [](const Word& word) { return word.kind == Word::Kind::marks; }))
      return true;
    if (packed || std::ranges::count(run.first(run.size() - 1), gap, &Word::gap) >= 5)
      return packed;
    return (gap != ',' && gap != ';') || !is_ball(words[i].text, rules) ||
           !is_ball(words[i + 1].text, rules);
  };
  for (std::size_t i = start, stop = std::min(start + 4, end - 1);
       i < stop && words[i].may_stand_apart(); ++i) {
    if (sets_off(i)) start = i + 1;
  }
  const std::size_t whole = end;
  for (std::size_t i = end - 1; i > start && i + 4 >= whole && words[i].may_stand_apart(); --i) {
    if (sets_off(i - 1)) end = i;
  }
  while (whole - end < 3 && end - start > game_frames &&
         words[end - 1].kind == Word::Kind::number &&
         parse_whole(digits_in(words[end - 1].text)) > rules.rack() &&
         (end == whole || words[end - 1].text.size() > 2)) {
    --end;
  }
}

// Ten whole frames have no use for a dash that stands alone beside them.
void drop_dashes(std::span<const Word> words, std::size_t& start, std::size_t& end,
                 const Rules& rules) {
  const auto is_spare = [&](std::size_t at) {
    const auto run = words.subspan(start, end - start);
    return words[at].kind == Word::Kind::dash && run.size() > game_frames &&
           run.size() < game_frames + 3 &&
           std::ranges::count_if(run, [](const Word& word) { return word.text.size() == 2; }) > 1;
  };
  if (start > 0 && is_spare(start)) ++start;
  if (end < words.size() && is_spare(end - 1) && is_tenth(words[end - 2].text, rules)) --end;
}

// `1 Sep 2026`, `Tuesday, September 1st`, `9/1` and `7:30 PM`. With no year, a name must follow.
void mark_spelled_dates(std::span<Word> words) {
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    // Every way has a word that is longer than most frames.
    if (words[i].text.size() < 3 && words[i + 1].text.size() < 3) continue;
    const auto is_day = [&](std::size_t at) {
      return words[at].text.size() <= 4 && is_digit(words[at].text[0]);
    };
    const auto ends_at = [&](std::size_t at) {
      return words[at].gap != ':' && at + 1 < words.size() &&
             words[at + 1].kind == Word::Kind::text;
    };
    const bool year = i + 2 < words.size() && words[i + 2].kind == Word::Kind::number &&
                      words[i + 2].text.size() == 4;
    const bool spelled =
        (is_day(i) && is_month(words[i + 1].text)) || (is_month(words[i].text) && is_day(i + 1));
    if (spelled && (year || ends_at(i + 1))) {
      for (Word& word : words.subspan(i, year ? 3 : 2)) word.kind = Word::Kind::date;
    }
    if (i < 2 && is_day_and_month(words[i].text) && words[i].text.find('-') == npos && ends_at(i))
      words[i].kind = Word::Kind::date;
    if (words[i].kind == Word::Kind::date &&
        is_among(to_lower(words[i + 1].text), "am pm am] pm] a.m. p.m."))
      words[i + 1].kind = Word::Kind::date;
    if (i > 0 && words[i].kind == Word::Kind::date && is_weekday(words[i - 1].text, true))
      words[i - 1].kind = Word::Kind::date;
  }
  if (words.size() > 1 && is_among(words[0].text, "* - •") && words[1].kind >= Word::Kind::text &&
      words[1].kind != Word::Kind::dash)
    words[0].kind = Word::Kind::rank;
}

bool is_key(const Word& word, const Word& next) {
  using enum Sense;
  return word.kind == Word::Kind::text && next.kind == Word::Kind::number && word.text.size() > 1 &&
         std::ranges::count(
             std::array{label, number, week, game, total, pins, scratch, series, handicap, average},
             read_words(word.text).sense) > 0;
}

// Takes the brackets off a closing `(total 142)`.
void unwrap_key(std::span<Word, 2> last) {
  const std::string_view both(last[0].text.begin(), last[1].text.end());
  if (digits_in(both) == both) return;
  const std::vector<Word> inner = words_of(digits_in(both));
  if (inner.size() == 2 && is_key(inner[0], inner[1])) std::ranges::copy(inner, last.begin());
}

// Sorts the words on one side of the game, and returns the text among them.
std::string take_side(std::span<const Word> words, bool after, const Rules& rules,
                      LineFields& fields) {
  std::string text;
  const Word* last = nullptr;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Word& word = words[i];
    const bool follows = i > 0 && last == &words[i - 1];
    const bool leads = i + 1 < words.size() && word.gap == ' ' &&
                       words[i + 1].kind == Word::Kind::text && words.back().gap == ':';
    const bool joined = follows && last->gap == ' ';
    // Behind the game, `Team 7` is a name, and `Blue Team 70` has a total.
    const auto in_name = [&] {
      return after ? joined && takes_number(text) && word.text.size() < 3
                   : leads || (joined && (word.gap == ':' || takes_number(last->text)));
    };
    if (word.kind == Word::Kind::date) {
      const bool goes_on = i > 0 && fields.date.end() == words[i - 1].text.end();
      if (goes_on || fields.date.empty())
        fields.date = {goes_on ? fields.date.begin() : word.text.begin(), word.text.end()};
      fields.sure = true;
    } else if (i + 1 < words.size() && is_key(word, words[i + 1])) {
      fields.numbers.push_back({digits_in(words[++i].text), word.text, after});
      if (to_lower(word.text) == "game") fields.game_number = words[i].text;
      fields.sure |= after;
    } else if (word.kind == Word::Kind::number && !in_name()) {
      fields.numbers.push_back({digits_in(word.text), {}, after});
      fields.sure |= after ? word.text.size() > 2 && !is_tenth(word.text, rules)
                           : i + 1 < words.size() && (word.gap == wide || word.gap == '\t');
    } else if (!after && !text.empty() && !game_in(word.text).empty()) {
      fields.game_number = game_in(word.text);
      fields.sure = true;
    } else if (word.text[0] == '(' && parse_whole(digits_in(word.text)) > max_frame_score &&
               parse_whole(digits_in(word.text)) <= rules.perfect_game()) {
      fields.numbers.push_back({digits_in(word.text), {}, after});
      fields.sure = true;
    } else if (word.kind == Word::Kind::rank) {
      fields.sure = true;
    } else if (word.kind != Word::Kind::dash) {
      text.append(follows        ? std::string_view(last->text.end(), word.text.begin())
                  : text.empty() ? ""
                                 : " ")
          .append(word.text);
      last = &word;
    }
  }
  return text;
}

}  // namespace

bool is_day_and_month(std::string_view text) {
  const std::size_t slash = text.find_first_of("/-.");
  return slash <= 2 && text.size() <= slash + 3 && is_digits(text.substr(0, slash)) &&
         is_digits(text.substr(slash + 1));
}

std::pair<bool, bool> LineFields::shape() const {
  return {!numbers.empty() && !numbers.front().after, !numbers.empty() && numbers.back().after};
}

std::optional<LineFields> find_fields(std::string_view line, const Rules& rules) {
  // Among pin counts, only a wider gap sets a field apart.
  if (Counts balls; !read_plain_counts(line, balls).empty() && line.find("  ") == npos)
    return std::nullopt;
  std::vector<Word> words = words_of(line, rules);
  if (words.size() > max_tokens) return std::nullopt;
  if (words.size() > 2) unwrap_key(std::span(words).last<2>());
  mark_spelled_dates(words);
  auto [start, end] = longest_run(words);
  if (start == end) return std::nullopt;
  narrow(words, start, end, rules);
  drop_dashes(words, start, end, rules);
  // Between a name and ten frames, `G1` is the game's number, and no gutter ball.
  if (start > 0 && words[start - 1].gap != ':' && end - start == game_frames + 1 &&
      !game_in(words[start].text).empty() && is_tenth(words[end - 1].text, rules))
    ++start;
  // Among bars, what touches two of them is fill balls, earned or not.
  if (end < words.size() && words[start].gap == '|' && end > start + 1 &&
      std::string_view(words[end - 1].text.end(), words[end].text.begin()) == "||")
    ++end;
  const auto before = std::span(words).first(start);
  const auto after = std::span(words).subspan(end);
  const auto has_marks = [](const Word& word) {
    return word.kind == Word::Kind::marks && game_in(word.text).empty() &&
           word.text.find_first_of("0123456789/") != npos;
  };
  if (std::ranges::any_of(before, has_marks) || std::ranges::any_of(after, has_marks))
    return std::nullopt;

  LineFields fields{{words[start].text.begin(), words[end - 1].text.end()}};
  if (!find_game({line.begin(), fields.game.begin()}, rules).empty() ||
      !find_game({fields.game.end(), line.end()}, rules).empty())
    return std::nullopt;
  fields.name = take_side(before, false, rules, fields);
  // `Ann game 2` is Ann's, where `Game 2` alone is all the name that there is.
  fields.sure |=
      !fields.name.empty() &&
      std::ranges::any_of(fields.numbers, [](const auto& number) { return !number.key.empty(); });
  const std::string rest = take_side(after, true, rules, fields);
  if (fields.name.empty() && words[end - 1].gap != ' ' && may_be_name(rest)) fields.name = rest;
  fields.sure |= !after.empty() && words[end - 1].gap == '=';
  const auto like_frame = [&](const Word& word, char gap) {
    return word.kind == Word::Kind::number && is_tenth(word.text, rules) && gap != wide &&
           gap != '\t';
  };
  fields.frame_like =
      (!before.empty() && like_frame(before.back(), before.back().gap)) ||
      (!after.empty() && (like_frame(after[0], words[end - 1].gap) ||
                          parse_whole(after[0].text).value_or(max_score) <= max_frame_score));
  const char gap = words[end - 1].gap;
  if (!after.empty() && gap == words[start].gap && end - start == game_frames &&
      like_frame(after[0], gap)) {
    fields.like_last_frame = after.size() == 1 && after[0].text.size() == 2;
  }
  if ((rules.third_ball || rules.strike_pins < rack_pins) && after.size() > 1 &&
      gap == words[start].gap && like_frame(after[0], gap))
    fields.eleventh = parse_whole(after[0].text);
  return fields;
}

}  // namespace tenpin
