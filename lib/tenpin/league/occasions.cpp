#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/words.hpp>
#include <tenpin/league/occasions.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

// More games than this are a log, and no series.
constexpr std::size_t longest_run = 12;

std::uint64_t mix(std::uint64_t hash, std::uint64_t more) {
  return (hash * 31 + more + 1) * 0x01000193 + (hash >> 13);
}

std::uint64_t mix(std::uint64_t hash, std::string_view text) {
  return text.empty() ? hash : mix(hash, std::hash<std::string_view>()(text));
}

// `Week 3` is week 3.
std::string_view number_of(std::string_view week) {
  week = without_point(week);
  const std::size_t digits = week.find_first_of("123456789");
  return digits != npos && is_digits(week.substr(digits)) ? week.substr(digits) : week;
}

// Several in one title are those of the parts beneath it, or else a span that names no occasion.
std::string_view choose(std::span<const std::string> said, int part) {
  if (said.size() == 1) return said[0];
  return part > 0 && std::cmp_less_equal(part, said.size())
             ? std::string_view(said[static_cast<std::size_t>(part) - 1])
             : "";
}

int total_of(const Record& record) {
  return record.game ? record.game->total() : record.recorded_total.value_or(-1);
}

}  // namespace

Occasions::Title Occasions::read_title(std::string_view text) {
  Title title;
  std::vector<std::string_view> words{""};
  for (const Piece& piece : split({text}, " \t,;|#()")) {
    const std::string_view word = piece.text.substr(0, piece.text.find_last_not_of(':') + 1);
    if (!word.empty()) words.push_back(word);
  }
  words.emplace_back();
  std::string unit;  // `Week 3, round 2` is one week.
  // What a number counts is in its word or before it; or else after an ordinal, as in `1.
  // Spieltag`.
  for (const bool ordinals : {false, true}) {
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
      const std::string_view word = words[i];
      const std::string_view number = digits_of(word);
      if (!ordinals && is_date_or_time(word) && !day_of(word).empty())
        title.dates.emplace_back(day_of(word));
      const bool ordinal = word.starts_with(number) && word != number;
      if (!is_digits(number) || (ordinals && (!ordinal || is_month(words[i - 1])))) continue;
      const bool bare = read_words(word).sense == Sense::none;
      if (ordinal && !bare) continue;
      const Words kind = read_words(ordinals ? words[i + 1] : bare ? words[i - 1] : word);
      if (kind.sense == Sense::week && (title.weeks.empty() || kind.letters == unit)) {
        title.weeks.emplace_back(number);
        unit = kind.letters;
      }
      if (kind.sense == Sense::game && title.game.empty()) title.game = number;
    }
  }
  // A title may be nothing but a day, with its month in letters.
  const auto is_of_day = [](std::string_view word) {
    return word.empty() || is_digit(word[0]) || is_month(word) || is_weekday(word, true);
  };
  if (title.dates.empty() && std::ranges::count_if(words, is_month) == 1 &&
      std::ranges::all_of(words, is_of_day) &&
      std::ranges::any_of(words, [](std::string_view word) {
        return !digits_of(word).empty() && digits_of(word).size() < 3;
      }))
    title.dates.emplace_back(text);
  return title;
}

void Occasions::start_sheet(std::string_view name) {
  sheet_ = read_title(name);
  title_ = {};
  divide(Divide::table);
}

void Occasions::take_title(std::string_view text) {
  const Title title = read_title(text);
  if (!title.dates.empty() || !title.weeks.empty()) {
    if (std::exchange(games_since_title_, false)) title_ = {};
    if (!title.dates.empty()) title_.dates = title.dates;
    if (!title.weeks.empty()) title_.weeks = title.weeks;
  }
  if (!title.game.empty()) title_.game = title.game;
}

void Occasions::divide(Divide divide) {
  ++breaks_;
  if (divide == Divide::table) ++table_;
}

bool Occasions::place(Record& record, Member& bowler, int part) {
  games_since_title_ = true;
  Labels& labels = record.labels;
  titled_ = labels.date.empty() && labels.week.empty();
  if (titled_) {
    labels.date = choose(title_.dates.empty() ? sheet_.dates : title_.dates, part);
    labels.week = choose(title_.weeks.empty() ? sheet_.weeks : title_.weeks, part);
  }
  if (record.number.empty()) record.number = title_.game.empty() ? sheet_.game : title_.game;
  const std::string_view day = labels.date.empty() ? "" : day_of(labels.date);
  record.dated = !day.empty();
  const int number = record.number.empty() ? 0 : parse_whole(record.number).value_or(0);
  const bool named = record.dated || !labels.week.empty();
  // Numbers say where an occasion ends; with none, any break does.
  const std::uint64_t occasion =
      mix(mix(mix(named || number > 0 ? 0 : breaks_, day), number_of(labels.week)), labels.event);
  const bool again =
      !named && number > 0 && !bowler.numbered.empty() && number <= bowler.numbered.back().number;
  const bool moved = std::exchange(bowler.named, occasion) != occasion || bowler.occasion == 0;
  if (moved) bowler.numbered.clear();
  if (moved) bowler.unnumbered = 0;
  if (moved || again) bowler.occasion = moved ? occasion + 1 : mix(bowler.occasion, 1);
  record.occasion = bowler.occasion;
  return moved || again;
}

// Under a title, a game with no number is the one in a recap that has its total.
void Occasions::find_by_total(Record& record, Member& bowler) {
  if (record.labels.date.empty() && record.labels.week.empty()) return;
  const bool keep =
      record.game ? titled_ && bowler.unnumbered++ < longest_run : !record.number.empty();
  if (!keep && by_total_.empty()) return;
  for (const std::string_view when : {day_of(record.labels.date), number_of(record.labels.week)}) {
    if (when.empty()) continue;
    const std::uint64_t key =
        mix(mix(bowler.index, when), static_cast<std::uint64_t>(total_of(record)));
    if (const auto other = by_total_.find({key, !record.game}); other != by_total_.end()) {
      record.repeats = record.game ? Record::Repeats::total : Record::Repeats::all;
      by_total_.erase(other);
      return;
    }
    if (keep) by_total_.emplace(key, record.game.has_value());
  }
}

std::optional<Diagnostic> Occasions::identify(Record& record, Member& bowler, std::size_t tag) {
  const int number = record.number.empty() ? 0 : parse_whole(record.number).value_or(0);
  if ((!record.game && !record.recorded_total) || record.annotations.name.empty())
    return std::nullopt;
  if (record.number.empty() || !record.game) find_by_total(record, bowler);
  if (number == 0) return std::nullopt;
  const int total = total_of(record);
  const auto twice = [&](std::string_view where) {
    record.repeats = Record::Repeats::all;
    return Diagnostic{
        .code = Code::duplicate_game,
        .message = fmt::format("game {} of {} comes twice on one occasion{}", number,
                               quote(record.annotations.name), where),
        .help = "remove a row that was pasted twice, or give each game its own number"};
  };
  const Labels& labels = record.labels;
  // Where nothing names the occasion, a game is known only by being just as it was.
  std::vector<Numbered>& run = bowler.numbered;
  const auto same = std::ranges::find_if(run, [&](const Numbered& was) {
    return was.number == number && was.total == total &&
           (!was.game || !record.game || was.game == record.game);
  });
  const bool named = record.dated || !labels.week.empty();
  if (same != run.end() && same->table != table_ && !named) {
    record.repeats = record.game && !same->game ? Record::Repeats::total : Record::Repeats::all;
    return std::nullopt;
  }
  if (!named && same != run.end() && same->table == table_ && same->tag == tag && record.game &&
      same->game)
    return twice("");
  const bool restarted = !named && !run.empty() && number <= run.back().number;
  if (restarted || run.size() == longest_run) run.clear();
  run.push_back({number, total, record.game, tag, table_});
  if (!named) return std::nullopt;

  std::optional<std::uint64_t> balls;
  if (record.game)
    balls = mix(0, {reinterpret_cast<const char*>(record.game->balls().data()),
                    record.game->balls().size()});
  const std::uint64_t team = mix(mix(0, labels.team), labels.id);
  const auto game = std::make_shared<Known>(
      Known{fmt::format("{}{}line {}", record.sheet, record.sheet.empty() ? "" : ", ", record.line),
            team, tag, table_, total, balls});
  std::optional<Diagnostic> fault;
  for (const std::string_view when : {day_of(labels.date), number_of(labels.week)}) {
    // Two days of one week are two occasions.
    const bool by_week = when.data() != labels.date.data();
    if (when.empty()) continue;
    const std::uint64_t occasion = mix(mix(bowler.index, when), labels.event);
    // Another table may number the games through the season.
    for (const std::uint64_t key :
         {mix(occasion, balls.value_or(0)), mix(occasion, static_cast<std::uint64_t>(number))}) {
      const bool by_number = key == mix(occasion, static_cast<std::uint64_t>(number));
      if (!by_number && !balls) continue;
      auto [known, end] = known_.equal_range(key);
      for (int tries = 0; known != end && tries < 16 && record.repeats == Record::Repeats::none;
           ++known, ++tries) {
        const Known& was = *known->second;
        if (was.team != team && was.team != 0 && team != 0) continue;
        if (was.table == table_) {
          if (by_number && was.tag == tag && !(by_week && record.dated))
            fault = twice(", here and at " + was.place);
          continue;
        }
        record.repeats = balls && !was.balls ? Record::Repeats::total : Record::Repeats::all;
        if (was.total == total && (!balls || !was.balls || balls == was.balls)) continue;
        fault = {.code = Code::duplicate_game,
                 .message = fmt::format(
                     "game {} of {} is {} here, and {} at {}", number,
                     quote(record.annotations.name), total,
                     was.total == total ? "has other balls" : std::to_string(was.total), was.place),
                 .help = "correct one; or if they are two games, give each its own date or number"};
      }
      known_.emplace(key, game);
    }
  }
  return fault;
}

}  // namespace tenpin
