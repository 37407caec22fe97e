#include <algorithm>
#include <tenpin/judge/baseline.hpp>
#include <tenpin/judge/examine.hpp>

namespace tenpin {

Baseline baseline_of(std::span<const Trial> trials) {
  Baseline baseline;
  for (const Trial& trial : trials) {
    if (!trial.failed()) continue;
    const FailedGame game = failed_game(trial);
    baseline.emplace(game.card, game.actual);
  }
  return baseline;
}

Comparison compare(std::span<const Trial> trials, const Baseline& baseline) {
  Comparison result;
  std::set<std::string> passing;
  std::vector<const Trial*> failing;
  for (const Trial& trial : trials) {
    if (trial.failed()) {
      failing.push_back(&trial);
    } else if (trial.ran()) {
      passing.insert(case_card(trial.question));
    }
  }
  std::ranges::stable_sort(failing, {},
                           [](const Trial* trial) { return complexity(trial->question); });
  Baseline seen;
  for (const Trial* trial : failing) {
    const FailedGame game = failed_game(*trial);
    passing.erase(game.card);
    if (!seen.emplace(game.card, game.actual).second) continue;
    if (baseline.contains({game.card, game.actual})) {
      ++result.known;
    } else {
      result.fresh.push_back(game);
    }
  }
  for (const auto& [card, answer] : baseline) {
    if (passing.erase(card) > 0) result.mended.push_back(card);
  }
  result.holds =
      result.fresh.empty() && std::ranges::any_of(trials, &Answer::given, &Trial::answer);
  return result;
}

}  // namespace tenpin
