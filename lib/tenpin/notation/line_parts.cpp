#include <algorithm>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

std::size_t offset(std::string_view line, const char* at) {
  return static_cast<std::size_t>(at - line.data());
}

// The name is the line up to `end`, and the body follows its separator.
LineParts divide_at(Piece line, std::size_t end) {
  Piece body = line.sub(end);
  const std::size_t next = offset(body.text, trim(body.text).data());
  const bool separator = next < body.text.size() && body.text.find_first_of(":,;|", next) == next;
  body = body.sub(separator ? next + 1 : next);
  return {line.sub(0, end).trimmed(), body.sub(offset(body.text, trim(body.text).data()))};
}

// Whether a word that could be a ball may belong to the name instead: `Ann G`, `Lane 7`.
bool may_end_name(std::string_view before, std::string_view word) {
  if (is_digits(word)) return takes_number(before);
  // Taking an X for an initial would hide a strike too many.
  return (word.size() == 1 && to_lower(word) != "x") || word.ends_with('.');
}

}  // namespace

bool takes_number(std::string_view word) {
  return is_among(to_lower(word), "player bowler team lane game week no.");
}

std::size_t find_comment(std::string_view line) {
  const std::size_t hash = line.find('#');
  const std::size_t colon = line.find(':');
  if (colon == npos) return hash;
  // The # in `Lane #3: X,...` is part of a name.
  const std::string_view before = trim(line.substr(0, hash));
  const bool name =
      !before.empty() && (before.size() < shortest_game || count_name_letters(before) > 0);
  return name ? line.find('#', colon) : hash;
}

std::vector<LineParts> divide_line(std::string_view text, const Rules& rules) {
  const Piece line{text};
  if (const std::size_t colon = text.rfind(':'); colon != npos) {
    // After most of a game, a colon is more likely a slip of the finger than the end of a name.
    const LineParts parts = divide_at(line, colon);
    const bool slip = count_name_letters(parts.name.text) == 0 && parts.name.text.find(',') != npos;
    if (!slip && !parts.name.text.empty()) return {parts};
  }

  const LineParts nameless{{}, line};
  if (!text.empty() && is_digit(text[0]) && count_name_letters(text) == 0) return {nameless};

  // With no colon, a name is the words in front that cannot be balls.
  const Piece field = line.sub(0, text.find_first_of(",;|\t["));
  const std::vector<Piece> words = split(field, "");
  auto ball = std::ranges::find_if(
      words, [&](const Piece& word) { return count_name_letters(word.text, rules) == 0; });
  // An S with no pins after it marks no split.
  if (words.size() == 1 && to_lower(words[0].text) == "s") ++ball;
  if (ball == words.begin()) return {nameless};
  const std::string_view last = std::prev(ball)->text;
  const LineParts named = divide_at(line, offset(text, last.data() + last.size()));

  // `q5,13,X` is a slip too. So short a name is believed only before pin counts.
  const bool counts = split(named.body, ",; \t").size() >= shortest_game &&
                      named.body.text.find_first_of("X/-") == npos;
  const auto letters =
      count_chars(named.name.text) -
      std::ranges::count_if(named.name.text, [](unsigned char c) { return c < 'A'; });
  if ((letters < 2 && !counts) || !is_mostly_marks(named.body.text, rules)) return {nameless};
  if (ball == words.end() || !may_end_name(last, ball->text)) return {named};
  return {named, divide_at(line, offset(text, ball->text.data() + ball->text.size()))};
}

}  // namespace tenpin
