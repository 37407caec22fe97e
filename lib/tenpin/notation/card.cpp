#include <array>
#include <tenpin/notation/card.hpp>

namespace tenpin {
namespace {

bool take(std::string_view& text, std::string_view expected) {
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(expected.size());
  return true;
}

// The one ball that the text could start with, whether or not that is its mark.
int pins_of_mark(std::string_view text, const Game& game) {
  if (text.starts_with('X') || text.starts_with('/')) return game.standing();
  if (game.rules().five_pin && text.size() > 1 && text[0] == '1') return 10 + text[1] - '0';
  if (text.starts_with("10")) return rack_pins;
  return text.empty() || text[0] == '-' ? 0 : text[0] - '0';
}

// The grammar lists the marks that may follow each first ball; here the rules supply that list.
bool take_mark(std::string_view& text, Game& game) {
  const int pins = pins_of_mark(text, game);
  return pins >= 0 && pins <= game.standing() && take(text, next_mark(game, pins)) &&
         !game.roll(pins);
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
std::optional<Game> parse_card_under(const Rules& rules, std::string_view text) {
  Game game(rules);
  for (int frame = 1; frame < game_frames; ++frame) {
    if (!take_frame(text, game) || !take(text, ",")) return std::nullopt;
  }
  if (!take_frame(text, game) || !text.empty()) return std::nullopt;
  return game;
}

std::optional<Game> parse_card(std::string_view text) { return parse_card_under({}, text); }

std::string format_card(const Game& game) {
  std::string card;
  Game so_far(game.rules());
  for (const int pins : game.balls()) {
    if (so_far.state().ball == 1 && !card.empty()) card += ',';
    card += next_mark(so_far, pins);
    (void)so_far.roll(pins);
  }
  return card;
}

std::string_view next_mark(const Game& game, int pins) {
  static constexpr std::array<std::string_view, five_pin_rack + 1> counts{
      "-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"};
  const Clearance made = game.clearance(pins);
  if (made == Clearance::spare) return "/";
  // A no-tap strike keeps its count, so that the card loses nothing.
  const bool crossed = made == Clearance::strike ? pins == game.rules().rack()
                                                 : made == Clearance::ten && game.rules().ten_box;
  return crossed ? "X" : counts.at(static_cast<std::size_t>(pins));
}

}  // namespace tenpin
