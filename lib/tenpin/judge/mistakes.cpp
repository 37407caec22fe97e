#include <algorithm>
#include <tenpin/judge/mistakes.hpp>

namespace tenpin {
namespace {

// One frame as a scorer sees it: its balls and all that follow, with misses past the end.
struct FrameView {
  int number;
  std::span<const Pins> game;
  std::size_t start;

  int operator[](std::size_t i) const { return start + i < game.size() ? game[start + i] : 0; }
};
using F = const FrameView&;

bool strike(F f) { return f[0] == 10; }
bool spare(F f) { return !strike(f) && f[0] + f[1] == 10; }
bool tenth(F f) { return f.number == 10; }
bool early_double(F f) { return strike(f) && f[1] == 10 && f.number <= 8; }
bool any_double(F f) { return strike(f) && f[1] == 10 && !tenth(f); }
bool ninth_strike(F f) { return strike(f) && f.number == 9; }
bool zero_ten(F f) { return f[0] == 0 && f[1] == 10; }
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

int sum_frames(std::span<const Pins> balls, int (*worth)(F)) {
  int total = 0;
  for (FrameView f{1, balls, 0}; f.number <= 10; f = next(f)) total += worth(f);
  return total;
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
  return sum_frames(kept, right);
}

bool bonus_has_miss(F f) { return pins(f) == 10 && (f[2] == 0 || (strike(f) && f[1] == 0)); }
// After a double: the second ball of the next frame, if it has one.
int second_after(F f) { return f[2] == 10 && f.number < 8 ? 0 : f[3]; }

using Turns = std::span<const int>;
// The tens among the last turns.
int tens(Turns before, std::size_t last) {
  return static_cast<int>(std::ranges::count(before.last(std::min(last, before.size())), 10));
}

using Scoring = std::function<std::optional<int>(const Case&)>;

Scoring scoring(const std::function<int(const Game&)>& total) {
  return [total](const Case& question) {
    const auto* game = std::get_if<Game>(&question);
    return game != nullptr && game->over() ? std::optional(total(*game)) : std::nullopt;
  };
}

Scoring scoring(int (*worth)(F)) {
  return scoring([worth](const Game& game) { return sum_frames(game.balls(), worth); });
}

// `times` says how often a turn counts, from the turns before it.
Scoring scoring(int (*times)(Turns)) {
  return [times](const Case& question) -> std::optional<int> {
    const auto* duel = std::get_if<Duel>(&question);
    if (duel == nullptr) return std::nullopt;
    int lead = 0;
    for (std::size_t i = 0; i < duel->player1.size(); ++i) {
      lead += duel->player1[i] * times(Turns(duel->player1).first(i)) -
              duel->player2[i] * times(Turns(duel->player2).first(i));
    }
    return lead == 0 ? 0 : lead > 0 ? 1 : 2;
  };
}

std::vector<Mistake> catalogue() {
  std::vector<Mistake> all;
  bool doubling = false;
  const auto add = [&](std::string_view name, std::string_view summary, auto... ways) {
    (all.push_back({name, summary, scoring(+ways), doubling}), ...);
  };
  add(
      "double-phantom-zero",
      "After two strikes, the second bonus ball counts as 0: the scorer takes the next frame, "
      "where it should take the next two balls.",
      [](F f) { return early_double(f) ? 20 : right(f); },
      [](F f) { return any_double(f) ? 20 : right(f); },
      [](F f) { return early_double(f) && f.number == 8 ? 20 : right(f); });
  add(
      "double-is-thirty", "After two strikes, the second bonus ball counts as 10, whatever it was.",
      [](F f) { return early_double(f) ? 30 : right(f); },
      [](F f) { return any_double(f) ? 30 : right(f); });
  add("double-wrong-ball",
      "After two strikes, the second bonus is the next frame's second ball, not its first.",
      [](F f) { return early_double(f) ? 20 + second_after(f) : right(f); });
  add(
      "double-whole-frame",
      "After two strikes, the second bonus is both balls of the next frame, not its first.",
      [](F f) { return early_double(f) ? 20 + pins(next(next(f))) : right(f); },
      [](F f) { return early_double(f) ? 20 + f[2] + second_after(f) : right(f); });
  add(
      "double-stale-ball",
      "After two strikes, the second bonus ball is left over from an earlier frame.",
      [](F f) { return early_double(f) ? 20 + last_second_ball(f) : right(f); },
      [](F f) { return early_double(f) ? 20 + last_second_bonus(f) : right(f); });
  add("third-ball-dropped", "The third ball of the tenth frame is not counted.",
      [](F f) { return tenth(f) ? f[0] + f[1] : right(f); });
  add(
      "fill-dropped", "A fill ball of the tenth frame is not counted.",
      [](F f) { return tenth(f) ? pins(f) : right(f); },
      [](F f) { return tenth(f) && strike(f) ? 10 + f[1] : right(f); },
      [](F f) { return tenth(f) && spare(f) ? 10 : right(f); });
  add("fill-counted-twice",
      "Fill balls count twice: as the tenth frame's bonus, and again as pins.",
      [](F f) { return tenth(f) ? 2 * right(f) - pins(f) : right(f); });
  add("third-ball-counted-twice", "The third ball of the tenth frame counts twice.",
      [](F f) { return right(f) + (tenth(f) ? f[2] : 0); });
  add(
      "fill-earns-bonus",
      "Fill balls are scored again, as frames of their own. Scoring stops after ten frames.",
      [](F f) { return tenth(f) ? to_the_end(f) : right(f); },
      [](F f) { return right(f) + (tenth(f) && strike(f) ? f[1] + f[2] : 0); });
  add("tenth-dropped", "Only nine frames are scored.", [](F f) { return tenth(f) ? 0 : right(f); });
  add("ninth-takes-whole-tenth",
      "A strike in the ninth takes all three balls of the tenth, not its first two.",
      [](F f) { return right(f) + (ninth_strike(f) ? f[3] : 0); });
  add("ninth-takes-last-ball",
      "A strike in the ninth takes the first and third balls of the tenth, not its first two.",
      [](F f) { return ninth_strike(f) && pins(next(f)) == 10 ? 10 + f[1] + f[3] : right(f); });
  add("ninth-double-takes-last-ball",
      "A strike in the ninth, before another, takes the tenth's third ball in place of its second.",
      [](F f) { return ninth_strike(f) && f[1] == 10 ? 20 + f[3] : right(f); });
  add("ninth-takes-last-two",
      "A strike in the ninth takes the last two balls of the tenth, not its first two.",
      [](F f) { return ninth_strike(f) && pins(next(f)) == 10 ? 10 + f[2] + f[3] : right(f); });
  add("ninth-double-one-ball",
      "A strike in the ninth, before another, misses its second bonus ball.",
      [](F f) { return ninth_strike(f) && f[1] == 10 ? 20 : right(f); });
  add("ninth-takes-one", "A strike in the ninth takes only the first ball of the tenth.",
      [](F f) { return ninth_strike(f) ? 10 + f[1] : right(f); });
  add("ninth-no-bonus", "A strike or spare in the ninth gets no bonus from the tenth.",
      [](F f) { return f.number == 9 ? pins(f) : right(f); });
  add(
      "zero-ten-is-strike",
      "No pins and then ten is scored as a strike. It is a spare, with one bonus ball.",
      [](F f) { return right(f) + (zero_ten(f) ? f[3] : 0); },
      [](F f) { return right(f) + (zero_ten(f) ? 10 : 0); },
      [](F f) { return right(f) + (zero_ten(f) && !tenth(f) ? f[2] + f[3] : 0); },
      [](const Game& game) {
        return reframed(
            game, [](F) { return std::size_t{}; }, [](F f) { return strike(f) || f[1] == 10; });
      });
  add(
      "zero-ball-overwritten",
      "A first ball of no pins is taken for a ball not yet bowled, so the next takes its place.",
      [](const Game& game) { return reframed(game, leading_misses, strike); },
      without_opening_misses);
  add(
      "zero-bonus-skipped",
      "A miss is taken for a ball not yet bowled, so a later ball becomes the bonus.",
      [](F f) {
        return right(f) + (strike(f) && f.number <= 8 && f[1] < 10 && f[2] == 0 ? f[3] : 0);
      },
      [](F f) { return pins(f) == 10 ? skipping_misses(f) : right(f); },
      [](F f) { return right(f) + (spare(f) && f[2] == 0 ? f[3] : 0); });
  add(
      "zero-bonus-cancels",
      "A miss is taken for a ball not yet bowled, so a strike before it gets no bonus.",
      [](F f) { return bonus_has_miss(f) ? 10 : right(f); },
      [](F f) { return bonus_has_miss(f) && !tenth(f) ? 10 : right(f); });
  add(
      "zero-bonus-pending",
      "A miss is taken for a ball not yet bowled, so a strike or spare before it is never scored.",
      [](F f) { return bonus_has_miss(f) ? 0 : right(f); },
      [](F f) { return bonus_has_miss(f) && !tenth(f) ? 0 : right(f); });
  add("spare-takes-two", "A spare takes two bonus balls. It earns one.",
      [](F f) { return right(f) + (spare(f) ? f[3] : 0); });
  add(
      "spare-takes-next-frame", "A spare takes the next frame as its bonus. It earns one ball.",
      [](F f) { return spare(f) && !tenth(f) ? 10 + pins(next(f)) : right(f); },
      [](F f) {
        return right(f) + (spare(f) && !tenth(f) && (f[2] < 10 || f.number == 9) ? f[3] : 0);
      },
      [](F f) {
        return spare(f) && !tenth(f) ? 10 + (f.number == 9 ? right : pins)(next(f)) : right(f);
      });
  add("spare-no-bonus", "A spare gets no bonus.", [](F f) { return spare(f) ? 10 : right(f); });
  add("spare-mark-is-ten", "As a bonus ball, / counts as 10. It is only the pins that were left.",
      [](F f) { return strike(f) && spare(next(f)) ? 20 + f[1] : right(f); });
  add("strike-takes-next-frame",
      "A strike takes the next frame, however many balls that has, and not the next two balls.",
      [](F f) { return early_double(f) ? 20 : right(f) + (ninth_strike(f) ? f[3] : 0); });
  add("strike-takes-one", "A strike takes one bonus ball. It earns two.",
      [](F f) { return strike(f) ? 10 + f[1] : right(f); });
  add("no-bonuses", "The pins are added up with no bonuses.",
      [](F f) { return tenth(f) ? right(f) : pins(f); });
  add("byte-overflow", "The total is kept in a byte, which wraps after 255.",
      [](const Game& game) { return game.total() % 256; });
  add("signed-byte-overflow", "The total is kept in a signed byte, which wraps after 127.",
      [](const Game& game) { return (game.total() + 128) % 256 - 128; });

  doubling = true;
  add("never-doubles", "The pins are added up with nothing doubled.", [](Turns) { return 1; });
  add("doubles-one-turn", "A ten doubles only the next turn. It doubles the next two.",
      [](Turns t) { return 1 + tens(t, 1); });
  add("doubles-three-turns", "A ten doubles the next three turns. It doubles two.",
      [](Turns t) { return tens(t, 3) > 0 ? 2 : 1; });
  add("bonuses-add", "Two tens in a row triple the next turn. It is never more than double.",
      [](Turns t) { return 1 + tens(t, 2); });
  add("bonuses-multiply",
      "Two tens in a row quadruple the next turn. It is never more than double.",
      [](Turns t) { return 1 << tens(t, 2); });
  add("second-turn-not-doubled",
      "The second turn is never doubled, though a ten on the first doubles it.",
      [](Turns t) { return t.size() >= 2 && tens(t, 2) > 0 ? 2 : 1; });
  add("any-hit-doubles", "Any hit doubles the next two turns. Only a ten does.", [](Turns t) {
    return (!t.empty() && t.back() > 0) || (t.size() >= 2 && t[t.size() - 2] > 0) ? 2 : 1;
  });
  return all;
}

}  // namespace

std::span<const Mistake> known_mistakes() {
  static const std::vector<Mistake> all = catalogue();
  return all;
}

}  // namespace tenpin
