#include <tenpin/notation/card.hpp>

namespace tenpin {
namespace {

bool take(std::string_view& text, char expected) {
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(1);
  return true;
}

// The grammar lists the marks that may follow each first ball; here the rules supply that list.
bool take_mark(std::string_view& text, Game& game) {
  for (int pins = 0; pins <= game.standing(); ++pins) {
    if (take(text, format_mark(game.state(), pins))) return !game.roll(pins);
  }
  return false;
}

// frame = strike / spare / open, and tenth = the same with the fill balls that it earns.
bool take_frame(std::string_view& text, Game& game) {
  const int frame = game.state().frame;
  while (game.state().frame == frame) {
    if (!take_mark(text, game)) return false;
  }
  return true;
}

}  // namespace

// card = 9( frame "," ) tenth
std::optional<Game> parse_card(std::string_view text) {
  Game game;
  for (int frame = 1; frame < game_frames; ++frame) {
    if (!take_frame(text, game) || !take(text, ',')) return std::nullopt;
  }
  if (!take_frame(text, game) || !text.empty()) return std::nullopt;
  return game;
}

std::string format_card(const Game& game) {
  std::string card;
  State state;
  for (const int pins : game.balls()) {
    if (state.ball == 1 && !card.empty()) card += ',';
    card += format_mark(state, pins);
    state = step(state, pins)->next;
  }
  return card;
}

char format_mark(const State& state, int pins) {
  if (pins == state.standing) return state.fresh_rack ? 'X' : '/';
  return pins == 0 ? '-' : static_cast<char>('0' + pins);
}

}  // namespace tenpin
