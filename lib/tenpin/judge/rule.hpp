// When one fault happens: at some frames in a row, or under a condition on the whole game.
#pragma once

#include <tenpin/judge/generalise.hpp>

namespace tenpin {

/// The trial must be of a game.
[[nodiscard]] inline const Game& game_of(const Trial& trial) {
  return std::get<Game>(trial.question);
}

struct Rule {
  Trial smallest;
  std::optional<Pattern> pattern{};
  Condition whole{};  ///< If there is no pattern.

  [[nodiscard]] bool has_formula() const { return pattern && pattern->formula; }
  [[nodiscard]] bool holds(const Game& game) const {
    return pattern ? pattern->shape.holds(game) : whole.holds(game);
  }
  [[nodiscard]] std::string text() const { return pattern ? pattern->shape.text() : whole.text; }
  /// Whether the counts of two frames matter together, so that each pair would be a rule of its
  /// own.
  [[nodiscard]] bool ties_counts() const;

  /// Takes in a rule for the same fault, as "a strike in the ninth" may "a spare in the ninth".
  /// `one_fault` says that they are known to be one. If it is a wider rule for another fault,
  /// it gives up the frames that are this one's.
  bool join(Rule& other, bool one_fault);
};

/// Games, fewest marks first, each with whether it shows a fault.
using Evidence = std::vector<std::pair<const Game*, bool>>;

/// The rule, or one on the whole game that fits the evidence better; nothing if neither fits.
[[nodiscard]] std::optional<Rule> best_rule(Rule rule, const Evidence& all);

}  // namespace tenpin
