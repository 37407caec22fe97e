#include <algorithm>
#include <tenpin/judge/mistakes.hpp>

namespace tenpin {
namespace {

using F = const FrameView&;

bool strike(F f) { return f[0] == 10; }
bool spare(F f) { return !strike(f) && f[0] + f[1] == 10; }
bool tenth(F f) { return f.number == 10; }
bool early_double(F f) { return strike(f) && f[1] == 10 && f.number <= 8; }
bool ninth_strike(F f) { return strike(f) && f.number == 9; }
int pins(F f) { return strike(f) ? 10 : f[0] + f[1]; }
int right(F f) { return f[0] + f[1] + (pins(f) == 10 ? f[2] : 0); }
FrameView next(F f) { return {f.number + 1, f.game, f.start + (strike(f) ? 1 : 2)}; }

// The frames from here on, for as long as there are balls.
int to_the_end(F f) { return f.start < f.game.size() ? right(f) + to_the_end(next(f)) : 0; }

// The second ball of the last frame before this one that had one.
int last_second_ball(F f) {
  int ball = 0;
  for (FrameView at{1, f.game, 0}; at.number < f.number; at = next(at)) {
    ball = strike(at) ? ball : at[1];
  }
  return ball;
}

// The second bonus ball of the last strike before this frame that was no part of a double.
int last_second_bonus(F f) {
  int ball = 0;
  for (FrameView at{1, f.game, 0}; at.number < f.number; at = next(at)) {
    ball = strike(at) && at[1] < 10 ? at[2] : ball;
  }
  return ball;
}

// Ten frames, where the scorer's own idea of a frame says how many balls each uses up.
int reframed(const Game& game, std::size_t (*skipped)(F), bool (*single)(F)) {
  int total = 0;
  for (FrameView f{1, game.balls(), 0}; f.number <= 10; ++f.number) {
    f.start += skipped(f);
    total += single(f) ? 10 + f[1] + f[2] : right(f);
    f.start += single(f) ? 1U : 2U;
  }
  return total;
}

std::size_t leading_misses(F f) {
  std::size_t count = 0;
  while (f.start + count < f.game.size() && f[count] == 0) ++count;
  return count;
}

// A strike or spare, with bonus balls taken from those that hit something.
int skipping_misses(F f) {
  int worth = 10;
  int owed = strike(f) ? 2 : 1;
  for (std::size_t i = next(f).start; i < f.game.size() && owed > 0; ++i) {
    worth += f.game[i];
    owed -= f.game[i] > 0 ? 1 : 0;
  }
  return worth;
}

// The balls are gathered into frames first, and a frame's opening miss is lost.
int without_opening_misses(const Game& game) {
  std::vector<Pins> kept;
  bool opening = true;
  for (const Pins ball : game.balls()) {
    if (opening && ball == 0) continue;
    kept.push_back(ball);
    opening = !opening || ball == 10;
  }
  int total = 0;
  for (FrameView f{1, kept, 0}; f.number <= 10; f = next(f)) total += right(f);
  return total;
}

bool bonus_has_miss(F f) { return pins(f) == 10 && (f[2] == 0 || (strike(f) && f[1] == 0)); }

bool ten_before(const Balls& turns, std::size_t i, std::size_t back) {
  return i >= back && turns[i - back] == 10;
}

constexpr auto mistakes = std::to_array<Mistake>({
    {"double-phantom-zero",
     "After two strikes, the second bonus ball counts as 0: the scorer takes the next frame, where "
     "it should take the next two balls.",
     [](F f) { return early_double(f) ? 20 : right(f); }},
    {"double-phantom-zero",
     "After two strikes, the second bonus ball counts as 0, even when it is in the tenth frame.",
     [](F f) { return strike(f) && f[1] == 10 && !tenth(f) ? 20 : right(f); }},
    {"double-is-thirty", "After two strikes, the second bonus ball counts as 10, whatever it was.",
     [](F f) { return early_double(f) ? 30 : right(f); }},
    {"double-is-thirty",
     "After two strikes, the second bonus ball counts as 10, even in the ninth frame.",
     [](F f) { return strike(f) && f[1] == 10 && !tenth(f) ? 30 : right(f); }},
    {"double-phantom-zero",
     "After strikes in the eighth and ninth, the second bonus ball counts as 0: the scorer does "
     "not look into the tenth.",
     [](F f) { return early_double(f) && f.number == 8 ? 20 : right(f); }},
    {"double-wrong-ball",
     "After two strikes, the second bonus is the second ball of the frame after them, not its "
     "first.",
     [](F f) { return early_double(f) ? 20 + (f[2] == 10 && f.number < 8 ? 0 : f[3]) : right(f); }},
    {"double-whole-frame",
     "After two strikes, the second bonus is both balls of the frame after them, not its first.",
     [](F f) { return early_double(f) ? 20 + pins(next(next(f))) : right(f); }},
    {"double-stale-ball",
     "After two strikes, the second bonus ball is left over from an earlier frame.",
     [](F f) { return early_double(f) ? 20 + last_second_ball(f) : right(f); }},
    {"double-whole-frame",
     "After two strikes, the second bonus is the first two balls of the frame after them, not its "
     "first.",
     [](F f) {
       return early_double(f) ? 20 + f[2] + (f[2] == 10 && f.number < 8 ? 0 : f[3]) : right(f);
     }},
    {"double-stale-ball",
     "After two strikes, the second bonus ball is left over from an earlier strike.",
     [](F f) { return early_double(f) ? 20 + last_second_bonus(f) : right(f); }},
    {"fill-dropped", "The tenth frame's fill balls are not counted.",
     [](F f) { return tenth(f) ? pins(f) : right(f); }},
    {"third-ball-dropped", "The third ball of the tenth frame is not counted.",
     [](F f) { return tenth(f) ? f[0] + f[1] : right(f); }},
    {"fill-dropped", "A strike in the tenth gets only one of its two fill balls.",
     [](F f) { return tenth(f) && strike(f) ? 10 + f[1] : right(f); }},
    {"fill-dropped", "A spare in the tenth does not get its fill ball.",
     [](F f) { return tenth(f) && spare(f) ? 10 : right(f); }},
    {"fill-counted-twice", "Fill balls count twice: as the tenth frame's bonus, and again as pins.",
     [](F f) { return tenth(f) ? 2 * right(f) - pins(f) : right(f); }},
    {"third-ball-counted-twice", "The third ball of the tenth frame counts twice.",
     [](F f) { return right(f) + (tenth(f) ? f[2] : 0); }},
    {"fill-earns-bonus",
     "Fill balls are scored as frames 11 and 12, with bonuses of their own. Scoring stops after "
     "ten frames.",
     [](F f) { return tenth(f) ? to_the_end(f) : right(f); }},
    {"fill-earns-bonus",
     "Two fill balls are scored again, as a frame of their own. Scoring stops after ten frames.",
     [](F f) { return right(f) + (tenth(f) && strike(f) ? f[1] + f[2] : 0); }},
    {"tenth-dropped", "Only nine frames are scored.", [](F f) { return tenth(f) ? 0 : right(f); }},
    {"ninth-takes-whole-tenth",
     "A strike in the ninth takes all three balls of the tenth, not its first two.",
     [](F f) { return right(f) + (ninth_strike(f) ? f[3] : 0); }},
    {"ninth-takes-last-ball",
     "A strike in the ninth takes the first and third balls of the tenth, not its first two.",
     [](F f) { return ninth_strike(f) && pins(next(f)) == 10 ? 10 + f[1] + f[3] : right(f); }},
    {"ninth-double-takes-last-ball",
     "A strike in the ninth, before another strike, takes the tenth's third ball in place of its "
     "second.",
     [](F f) { return ninth_strike(f) && f[1] == 10 ? 20 + f[3] : right(f); }},
    {"ninth-takes-last-two",
     "A strike in the ninth takes the last two balls of the tenth, not its first two.",
     [](F f) { return ninth_strike(f) && pins(next(f)) == 10 ? 10 + f[2] + f[3] : right(f); }},
    {"ninth-double-one-ball",
     "A strike in the ninth, before another strike, misses its second bonus ball, which is also in "
     "the tenth.",
     [](F f) { return ninth_strike(f) && f[1] == 10 ? 20 : right(f); }},
    {"ninth-takes-one", "A strike in the ninth takes only the first ball of the tenth.",
     [](F f) { return ninth_strike(f) ? 10 + f[1] : right(f); }},
    {"ninth-no-bonus", "A strike or spare in the ninth gets no bonus from the tenth.",
     [](F f) { return f.number == 9 ? pins(f) : right(f); }},
    {"zero-ten-is-strike",
     "No pins and then ten is scored as a strike. It is a spare, with one bonus ball.",
     [](F f) { return right(f) + (f[0] == 0 && f[1] == 10 ? f[3] : 0); }},
    {"zero-ten-is-strike",
     "No pins and then ten is scored as a strike, with the ten counted again as its bonus.",
     [](F f) { return right(f) + (f[0] == 0 && f[1] == 10 ? 10 : 0); }},
    {"zero-ten-is-strike", "No pins and then ten earns a strike's bonus as well as a spare's.",
     [](F f) { return right(f) + (f[0] == 0 && f[1] == 10 && !tenth(f) ? f[2] + f[3] : 0); }},
    {.name = "zero-ten-is-strike",
     .summary = "No pins and then ten is taken for a strike of one ball, which puts the later "
                "frames out of step.",
     .game_total =
         [](const Game& game) {
           return reframed(
               game, [](F) { return std::size_t{}; }, [](F f) { return strike(f) || f[1] == 10; });
         }},
    {.name = "zero-ball-overwritten",
     .summary = "A first ball of no pins is taken for a ball not yet bowled, so the next ball "
                "takes its place.",
     .game_total = [](const Game& game) { return reframed(game, leading_misses, strike); }},
    {"zero-bonus-skipped",
     "A miss as a strike's second bonus ball is taken for a ball not yet bowled, so the next "
     "frame's first ball takes its place.",
     [](F f) {
       return right(f) + (strike(f) && f.number <= 8 && f[1] < 10 && f[2] == 0 ? f[3] : 0);
     }},
    {"zero-bonus-skipped",
     "A miss is taken for a ball not yet bowled, so a later ball becomes the bonus.",
     [](F f) { return pins(f) == 10 ? skipping_misses(f) : right(f); }},
    {"zero-bonus-cancels",
     "A miss is taken for a ball not yet bowled, so a strike before it gets no bonus.",
     [](F f) { return bonus_has_miss(f) ? 10 : right(f); }},
    {"zero-bonus-pending",
     "A miss is taken for a ball not yet bowled, so a strike or spare before it is never scored.",
     [](F f) { return bonus_has_miss(f) ? 0 : right(f); }},
    {"zero-bonus-pending",
     "A miss is taken for a ball not yet bowled, so a strike or spare before it, in frames 1 to 9, "
     "is never scored.",
     [](F f) { return bonus_has_miss(f) && !tenth(f) ? 0 : right(f); }},
    {"zero-bonus-cancels",
     "A miss is taken for a ball not yet bowled, so a strike before it, in frames 1 to 9, gets no "
     "bonus.",
     [](F f) { return bonus_has_miss(f) && !tenth(f) ? 10 : right(f); }},
    {"zero-bonus-skipped",
     "A miss after a spare is taken for a ball not yet bowled, so the next ball becomes the bonus.",
     [](F f) { return right(f) + (spare(f) && f[2] == 0 ? f[3] : 0); }},
    {.name = "zero-ball-overwritten",
     .summary = "A first ball of no pins is taken for a ball not yet bowled, so it is lost, as a "
                "bonus too.",
     .game_total = without_opening_misses},
    {"spare-takes-two", "A spare takes two bonus balls. It earns one.",
     [](F f) { return right(f) + (spare(f) ? f[3] : 0); }},
    {"spare-takes-next-frame", "A spare takes all the pins of the next frame. It earns one ball.",
     [](F f) { return spare(f) && !tenth(f) ? 10 + pins(next(f)) : right(f); }},
    {"spare-takes-next-frame",
     "A spare takes the first two balls of the next frame. It earns one ball.",
     [](F f) {
       return right(f) + (spare(f) && !tenth(f) && (f[2] < 10 || f.number == 9) ? f[3] : 0);
     }},
    {"spare-takes-next-frame",
     "A spare takes all the pins of the next frame, and in the ninth all three balls of the tenth. "
     "It earns one ball.",
     [](F f) {
       return spare(f) && !tenth(f) ? 10 + (f.number == 9 ? right(next(f)) : pins(next(f)))
                                    : right(f);
     }},
    {"spare-no-bonus", "A spare gets no bonus.", [](F f) { return spare(f) ? 10 : right(f); }},
    {"spare-mark-is-ten", "As a bonus ball, / counts as 10. It is only the pins that were left.",
     [](F f) { return strike(f) && spare(next(f)) ? 20 + f[1] : right(f); }},
    {"strike-takes-next-frame",
     "A strike takes the next frame, however many balls that has, and not the next two balls.",
     [](F f) { return early_double(f) ? 20 : right(f) + (ninth_strike(f) ? f[3] : 0); }},
    {"strike-takes-one", "A strike takes one bonus ball. It earns two.",
     [](F f) { return strike(f) ? 10 + f[1] : right(f); }},
    {"no-bonuses", "The pins are added up with no bonuses.",
     [](F f) { return tenth(f) ? right(f) : pins(f); }},
    {.name = "byte-overflow",
     .summary = "The total is kept in a byte, which wraps after 255.",
     .game_total = [](const Game& game) { return game.total() % 256; }},
    {.name = "signed-byte-overflow",
     .summary = "The total is kept in a signed byte, which wraps after 127.",
     .game_total = [](const Game& game) { return (game.total() + 128) % 256 - 128; }},
    {.name = "never-doubles",
     .summary = "The pins are added up with nothing doubled.",
     .turn_worth = [](const Balls& t, std::size_t i) { return t[i]; }},
    {.name = "doubles-one-turn",
     .summary = "A ten doubles only the next turn. It doubles the next two.",
     .turn_worth = [](const Balls& t,
                      std::size_t i) { return t[i] * (ten_before(t, i, 1) ? 2 : 1); }},
    {.name = "doubles-three-turns",
     .summary = "A ten doubles the next three turns. It doubles two.",
     .turn_worth =
         [](const Balls& t, std::size_t i) {
           return t[i] *
                  (ten_before(t, i, 1) || ten_before(t, i, 2) || ten_before(t, i, 3) ? 2 : 1);
         }},
    {.name = "bonuses-add",
     .summary = "Two tens in a row triple the next turn. It is never more than double.",
     .turn_worth =
         [](const Balls& t, std::size_t i) {
           return t[i] * (1 + (ten_before(t, i, 1) ? 1 : 0) + (ten_before(t, i, 2) ? 1 : 0));
         }},
    {.name = "bonuses-multiply",
     .summary = "Two tens in a row quadruple the next turn. It is never more than double.",
     .turn_worth =
         [](const Balls& t, std::size_t i) {
           return t[i] * (ten_before(t, i, 1) ? 2 : 1) * (ten_before(t, i, 2) ? 2 : 1);
         }},
    {.name = "second-turn-not-doubled",
     .summary = "The second turn is never doubled, though a ten on the first doubles it.",
     .turn_worth =
         [](const Balls& t, std::size_t i) {
           return t[i] * (i >= 2 && (ten_before(t, i, 1) || ten_before(t, i, 2)) ? 2 : 1);
         }},
    {.name = "any-hit-doubles",
     .summary = "Any hit doubles the next two turns. Only a ten does.",
     .turn_worth =
         [](const Balls& t, std::size_t i) {
           return t[i] * ((i >= 1 && t[i - 1] > 0) || (i >= 2 && t[i - 2] > 0) ? 2 : 1);
         }},
});

}  // namespace

std::optional<int> Mistake::answer(const Case& question) const {
  if (const auto* duel = std::get_if<Duel>(&question); duel != nullptr && turn_worth != nullptr) {
    int lead = 0;
    for (std::size_t i = 0; i < duel->player1.size(); ++i) {
      lead += turn_worth(duel->player1, i) - turn_worth(duel->player2, i);
    }
    return lead == 0 ? 0 : lead > 0 ? 1 : 2;
  }
  const auto* game = std::get_if<Game>(&question);
  if (game == nullptr || !game->over() || turn_worth != nullptr) return std::nullopt;
  if (game_total != nullptr) return game_total(*game);
  int total = 0;
  for (FrameView frame{1, game->balls(), 0}; frame.number <= game_frames; frame = next(frame)) {
    total += frame_worth(frame);
  }
  return total;
}

std::span<const Mistake> known_mistakes() { return mistakes; }

}  // namespace tenpin
