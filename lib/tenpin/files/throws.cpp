#include <algorithm>
#include <array>
#include <tenpin/files/game_lines.hpp>
#include <tenpin/files/throws.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

// These two bound the memory that unfinished games can take.
constexpr std::size_t max_players = 10'000;
constexpr std::size_t longest_throw = 200;

std::optional<LineParts> divide_throw(std::string_view text) {
  constexpr std::string_view gaps = " \t,;:|\"";
  text = text.substr(0, text.find(" # "));
  text = text.substr(0, text.find_last_not_of(gaps) + 1);
  const std::size_t gap = text.find_last_of(gaps);
  const std::size_t name_start = text.find_first_not_of(gaps);
  if (gap == std::string_view::npos || gap < name_start || text.size() > longest_throw) {
    return std::nullopt;
  }
  const Piece line{text};
  return LineParts{line.sub(name_start, text.find_last_not_of(gaps, gap) + 1 - name_start),
                   line.sub(gap + 1)};
}

}  // namespace

bool is_throw(std::string_view line) {
  const auto parts = divide_throw(line);
  if (!parts || parts->name.text.find_first_of(",;:|\t") != std::string_view::npos) return false;
  Findings ignored;
  const bool ball = read_ball(parts->body, ignored).kind != Token::Kind::unreadable;
  // A name has a letter in its first word, and not a game after it.
  const std::vector<Piece> words = split(parts->name, "");
  return ball && !words.empty() && words.size() <= 4 && count_name_letters(words[0].text) > 0;
}

void Throws::take_findings(Player& player) {
  for (Diagnostic& finding : std::exchange(player.assembler.findings(), {})) {
    if (!is_spelling(finding)) player.record.reading.diagnostics.push_back(std::move(finding));
  }
  player.record.locate({player.last_line, player.last_text});
}

void Throws::emit(Player& player) {
  Reading assembled = std::move(player.assembler).finish();
  Reading& reading = player.record.reading;
  reading.game = assembled.game;
  assembled.annotations.name = reading.annotations.name;
  reading.annotations = assembled.annotations;
  sink_(player.record);
}

Refusal Throws::read(Line line) {
  if (trim(line.text).empty() || is_comment(line.text)) return std::nullopt;
  const auto parts = divide_throw(line.text);
  const bool words = !parts || count_name_letters(parts->body.text) > 1;
  constexpr std::array headings{"pins", "pinfall", "ball", "roll", "throw", "score", "count"};
  if (words && parts && std::ranges::count(headings, to_lower(parts->body.text)) > 0) {
    return std::nullopt;
  }
  if (words) {
    Record record = make_remark({.code = Code::no_game,
                                 .message = "this line is not a name and a ball",
                                 .column = 1,
                                 .help = "if it is a title or a note, start it with #"},
                                line);
    sink_(record);
    return std::nullopt;
  }

  auto found = playing_.find(parts->name.text);
  if (found == playing_.end()) {
    if (playing_.size() == max_players) {
      return "more than the limit of 10,000 players have unfinished games";
    }
    found = playing_
                .emplace(parts->name.text,
                         Player{Assembler(Convention{partial_}), {.line = line.number}})
                .first;
    found->second.record.reading.annotations.name = parts->name.text;
  }
  Player& player = found->second;
  player.last_line = line.number;
  player.last_text = line.text;
  const Token token = read_ball(parts->body, player.assembler.findings());
  const Token miss{.kind = Token::Kind::miss};
  // An impossible ball still uses up a turn, so that the player's later games stay in step.
  for (const Token& ball : {token, miss}) {
    std::span<const Token> balls(&ball, 1);
    if (player.assembler.bowl(balls)) break;
  }
  take_findings(player);
  if (player.assembler.game().over()) {
    emit(player);
    playing_.erase(found);
  }
  return std::nullopt;
}

void Throws::finish() {
  std::vector<Player*> unfinished;
  unfinished.reserve(playing_.size());
  for (auto& [name, player] : playing_) unfinished.push_back(&player);
  std::ranges::sort(unfinished, {}, [](const Player* player) { return player->record.line; });
  for (Player* player : unfinished) {
    player->assembler.stop(count_chars(player->last_text) + 1);
    take_findings(*player);
    emit(*player);
  }
}

}  // namespace tenpin
