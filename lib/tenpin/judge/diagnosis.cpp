#include <algorithm>
#include <tenpin/judge/diagnosis.hpp>

namespace tenpin {
namespace {

using Mistakes = std::vector<const Mistake*>;

// Each mistake adds its own error.
int predict(const Mistakes& mistakes, const Case& question, int right) {
  int answer = right;
  for (const Mistake* mistake : mistakes) {
    answer += mistake->answer(question).value_or(right) - right;
  }
  return answer;
}

// How many wrong answers these mistakes predict; 0 if they predict any that was not given.
std::size_t fit(const Mistakes& mistakes, std::span<const Trial> trials) {
  std::size_t explained = 0;
  for (const auto& [question, answer] : trials) {
    const auto right = right_answer(question);
    if (!right || !answer.number) continue;
    const int predicted = predict(mistakes, question, *right);
    if (predicted == *right) continue;
    if (answer.number != predicted) return 0;
    ++explained;
  }
  return explained;
}

// Two mistakes can also add up to a third, of which neither is true, by undoing each other.
bool independent(const Mistake& a, const Mistake& b, std::span<const Trial> trials) {
  int only_a = 0;
  int only_b = 0;
  int both = 0;
  int undone = 0;
  for (const auto& [question, answer] : trials) {
    const auto right = right_answer(question);
    if (!right || !answer.number) continue;
    const bool by_a = predict({&a}, question, *right) != *right;
    const bool by_b = predict({&b}, question, *right) != *right;
    if (by_a || by_b) ++(!by_b ? only_a : !by_a ? only_b : both);
    undone += by_a && by_b && answer.number == *right ? 1 : 0;
  }
  return only_a > 0 && only_b > 0 && undone * 3 <= both + 3;
}

}  // namespace

Diagnosis::Diagnosis(std::span<const Trial> trials) {
  if (trials.empty() || rules_of(trials[0].question) != Rules()) return;
  const auto wrong = static_cast<std::size_t>(std::ranges::count_if(trials, [](const Trial& trial) {
    const auto right = right_answer(trial.question);
    return trial.answer.number && right && trial.answer.number != *right;
  }));
  // One or two agreeing answers could be chance.
  std::size_t best = 2;
  const auto consider = [&](const Mistakes& mistakes) {
    const std::size_t explained = best < wrong ? fit(mistakes, trials) : 0;
    if (explained <= best) return;
    if (mistakes.size() == 2 && !independent(*mistakes[0], *mistakes[1], trials)) return;
    best = explained;
    mistakes_ = mistakes;
  };
  const std::span<const Mistake> known = known_mistakes();
  for (const Mistake& mistake : known) consider({&mistake});
  for (std::size_t i = 0; i < known.size(); ++i) {
    for (const Mistake& other : known.first(i)) {
      // Errors in a total add up; winners do not.
      if (!known[i].doubling && !other.doubling) {
        consider({&other, &known[i]});
      }
    }
  }
}

const Mistake* Diagnosis::explain(const Trial& trial) const {
  const auto right = right_answer(trial.question);
  if (!right || trial.answer.number != predict(mistakes_, trial.question, *right)) return nullptr;
  const auto found = std::ranges::find_if(mistakes_, [&](const Mistake* mistake) {
    return predict({mistake}, trial.question, *right) != *right;
  });
  return found == mistakes_.end() ? nullptr : *found;
}

}  // namespace tenpin
