#include <algorithm>
#include <bit>
#include <tenpin/inference/dictionary.hpp>
#include <tenpin/notation/tokens.hpp>
#include <unordered_map>

namespace tenpin {
namespace {

constexpr std::uint64_t bit(Sense sense) { return std::uint64_t{1} << static_cast<int>(sense); }

std::uint64_t bits(std::initializer_list<Sense> senses) {
  std::uint64_t all = 0;
  for (const Sense sense : senses) all |= bit(sense);
  return all;
}

std::uint64_t look_up(std::string_view word) {
  // Never freed, for threads that outlive main().
  static const auto& index = *new auto([] {
    std::unordered_map<std::string, Sense> all;
    for (const auto& [sense, words] : dictionary) {
      for (const Piece& each : split({words}, " ", words.size()))
        all.emplace(fold_case(each.text, true), sense);
    }
    return all;
  }());
  const auto found = index.find(std::string(word));
  if (found == index.end()) return 0;
  const bool other = found->second == Sense::leave || found->second == Sense::split_mark;
  return bit(found->second) | (other ? bit(Sense::other) : 0);
}

// A word may be several run together, as in `totalscore`, `gameno` or `Spielername`.
std::uint64_t senses_of(std::string_view word, int parts = 3) {
  if (const std::uint64_t whole = look_up(word); whole != 0 || parts == 1 || word.size() > 30)
    return whole;
  for (std::size_t cut = 3; cut + 2 <= word.size(); ++cut) {
    const std::uint64_t front = look_up(word.substr(0, cut));
    const std::uint64_t rest = front == 0 ? 0 : senses_of(word.substr(cut), parts - 1);
    if (rest != 0 && (word.size() - cut > 2 || rest == bit(Sense::number))) return front | rest;
  }
  return 0;
}

// Whether a letter lost, added, changed or swapped with the next makes one word of the other.
bool one_slip_apart(std::string_view a, std::string_view b) {
  for (; !a.empty() && b.starts_with(a.front()); b.remove_prefix(1)) a.remove_prefix(1);
  for (; !a.empty() && b.ends_with(a.back()); b.remove_suffix(1)) a.remove_suffix(1);
  return std::max(a.size(), b.size()) == 1 ||
         (a.size() == 2 && std::ranges::equal(a.rbegin(), a.rend(), b.begin(), b.end()));
}

// A wrong total under `totl` cannot show by its value what it is.
std::uint64_t senses_if_misspelt(std::string_view word) {
  for (const std::string_view meant : {"total", "score", "series"}) {
    if (one_slip_apart(word, meant) && !is_among(word, "core scope shore sore store serves"))
      return look_up(meant);
  }
  return bit(Sense::unknown);
}

Sense sum_up(const Words& words) {
  using enum Sense;
  const std::uint64_t senses = words.senses & ~bit(filler);
  if (senses == 0) return none;
  if (std::has_single_bit(senses)) return static_cast<Sense>(std::countr_zero(senses));
  const bool figure = words.has_any({total, series, scratch, pins, points, running});
  if (words.has(note)) return note;
  if (words.has_any({other, games}) || (words.has_any({team, event, label, average}) &&
                                        (figure || words.has_any({handicap, frame}))))
    return other;
  if (words.has(handicap) && !figure && !words.has(with)) return handicap;
  for (const Sense sense : {average, running, series}) {
    if (words.has(sense)) return words.has(number) ? label : sense;
  }
  if (words.has_any({total, scratch, handicap})) return total;
  // `Nom Prénom` and `Last, First` are the whole name.
  if (words.only({name, first, first_name, last_name, player}) &&
      (words.has(first_name) ? words.has_any({name, last_name})
                             : words.has(first) && words.has(last_name)))
    return player;
  if (words.only({name, first, player})) return words.has(first) ? first_name : player;
  if (words.only({player, player_id, number})) return player_id;
  if (words.only({player, name, frame, ball, game}) && words.has(player)) return player;
  for (const Sense sense : {last_name, team, date, week, event, frame, game, ball}) {
    if (words.has(sense) && words.only({sense, name, number, sense == date ? game : sense}))
      return sense;
  }
  for (const Sense sense : {fill, first, second, third, card, pins, points, ball, frame}) {
    if (words.has(sense) && words.only({sense, ball, frame, game, pins})) return sense;
  }
  return words.has(date)                       ? date
         : words.has_any({pins, points})       ? points
         : words.has_any({label, number})      ? label
         : words.has_any({player, team, ball}) ? other
                                               : unknown;
}

}  // namespace

bool Words::has_any(std::initializer_list<Sense> some) const { return (senses & bits(some)) != 0; }

bool Words::only(std::initializer_list<Sense> some) const {
  return (senses & ~bits(some) & ~bit(Sense::filler)) == 0;
}

Words read_words(std::string_view text) {
  Words words;
  std::string word;
  const auto end_word = [&] {
    if (word.empty()) return;
    const std::string folded = fold_case(word, true);
    const std::uint64_t senses = senses_of(folded);
    words.senses |= senses != 0 ? senses : senses_if_misspelt(folded);
    words.letters += folded;
    word.clear();
  };
  char32_t last = 0;
  for (std::string_view rest = text.substr(0, 200); !rest.empty();) {
    const char32_t c = take_char(rest);
    // A capital after a small letter starts a word, as in `playerName`.
    if (!is_letter(c) || (c >= 'A' && c <= 'Z' && last >= 'a' && last <= 'z')) end_word();
    if (is_letter(c)) append_char(word, c);
    last = c;
  }
  end_word();
  if (const std::uint64_t whole = look_up(words.letters)) words.senses = whole;
  if (text.find('#') != npos) words.senses |= bit(Sense::number);
  if (text.find('+') != npos && words.has(Sense::handicap)) words.senses |= bit(Sense::with);
  words.sense = sum_up(words);
  return words;
}

}  // namespace tenpin
