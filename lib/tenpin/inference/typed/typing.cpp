// A line that is still being typed: a name with no ball yet, or a ball that is half written.
#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/typed/game_lines.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// Without a last `(7`, `(6-` or `S`.
std::string_view without_half_mark(std::string_view text) {
  const std::size_t last = text.find_last_not_of("0123456789-");
  if (last != npos && text[last] == '(') return text.substr(0, last);
  return text.ends_with('S') || text.ends_with('s') ? text.substr(0, text.size() - 1) : text;
}

// `Ann 10 7` is too short to show that it starts with a name. A colon moves no column.
std::string with_colon(std::string_view text, const Rules& rules) {
  std::string line(text);
  std::size_t end = 0;
  for (const Piece& word : split({text}, "")) {
    if (count_name_letters(word.text, rules) == 0) break;
    end = static_cast<std::size_t>(word.text.end() - text.begin());
  }
  if (text.find(':') == npos && end < text.size() && count_name_letters(text.substr(0, end)) > 1)
    line[end] = ':';
  return line;
}

bool starts_name(std::string_view text) {
  std::string_view rest = text;
  return may_be_name(text) ||
         (is_letter(take_char(rest)) && text.find_first_of("0123456789/,;|: ") == npos &&
          !mark_chars.make_up(text));
}

}  // namespace

Draft GameLines::not_begun(std::string_view name) const {
  return {{.game = Game(desk_.rules()), .annotations = {std::string(name)}}};
}

void GameLines::read_as_begun(Play& play, std::string_view text) {
  const std::string line = with_colon(text, desk_.rules());
  const std::string_view start = without_half_mark(line);
  // A first ball may be half written, but the S of `Chris` is no split.
  const bool ended = trim(start).ends_with(':');
  const std::string_view name = ended ? start.substr(0, start.rfind(':')) : trim(text);
  if (ended ? !is_mostly_marks(name, desk_.rules()) : starts_name(name)) {
    play.draft = not_begun(trim(name));
    return;
  }
  // What was left out must not pass for the end of a whole game.
  if (Draft begun = GameReader(games_).read(start); begun.game && !begun.game->over()) {
    play.draft = std::move(begun);
  } else if (line != text) {
    play.draft = games_.read(line);
  }
}

}  // namespace tenpin
