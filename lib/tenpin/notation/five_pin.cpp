#include <tenpin/notation/card.hpp>
#include <tenpin/notation/five_pin.hpp>

namespace tenpin {
namespace {

// Whatever can follow a letter's points can follow its pins, so the rules need only the points.
// S and C do not say on which side the pins fell.
struct Letter {
  std::string_view name;
  std::string_view long_name;
  Leave leave;
};

constexpr auto first_ball_letters = std::to_array<Letter>({
    {"S", "HS", {1, 4, 5}},
    {"H", "HP", {1, 2, 4, 5}},
    {"C", "CO", {4, 5}},
    {"A", "A", {1, 5}},
    {"L", "L", {1}},
    {"R", "R", {5}},
});

}  // namespace

std::optional<Token> five_pin_ball(std::string_view text) {
  // No ball is 1, so a 1 starts a number of two digits.
  if (text.size() > 1 && text[0] == '1' && is_digit(text[1]))
    return Token{.kind = Token::Kind::number, .pins = 10 + text[1] - '0', .end = 2};
  const auto same = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
  for (const Letter& letter : first_ball_letters) {
    for (const std::string_view name : {letter.long_name, letter.name}) {
      if (text.empty() || !is_ascii_letter(text[0]) ||
          !std::ranges::equal(text.substr(0, name.size()), name, same))
        continue;
      int points = five_pin_rack;
      for (const int pin : letter.leave.pins())
        points -= five_pin_points[static_cast<std::size_t>(pin - 1)];
      return Token{.kind = Token::Kind::number,
                   .pins = points,
                   .end = static_cast<int>(name.size()),
                   .leave = letter.leave};
    }
  }
  return std::nullopt;
}

bool is_five_pin_word(std::string_view word) {
  // Two letters in a row would be two first balls.
  for (bool after_letter = false; !word.empty();) {
    const auto ball = five_pin_ball(word);
    const bool letter = ball && !ball->leave.empty();
    if (letter ? after_letter : std::string_view("0123456789-/X").find(word[0]) == npos)
      return false;
    after_letter = letter;
    word.remove_prefix(letter ? static_cast<std::size_t>(ball->end) : 1);
  }
  return true;
}

std::string_view first_ball_mark(const Leave& leave) {
  for (const Letter& letter : first_ball_letters) {
    if (letter.leave == leave) return letter.name;
  }
  return {};
}

std::string_view sheet_mark(const Game& game, int pins, const Leave& leave) {
  const std::string_view letter = game.rules().five_pin ? first_ball_mark(leave) : "";
  return letter.empty() ? next_mark(game, pins) : letter;
}

}  // namespace tenpin
