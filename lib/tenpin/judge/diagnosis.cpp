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

}  // namespace

Diagnosis::Diagnosis(std::span<const Trial> trials) {
  const auto wrong = static_cast<std::size_t>(std::ranges::count_if(trials, [](const Trial& trial) {
    return trial.answer.number && right_answer(trial.question) &&
           !trial.answer.is_right(trial.question);
  }));
  // One or two agreeing answers could be chance.
  std::size_t best = 2;
  const auto consider = [&](const Mistakes& mistakes) {
    const std::size_t explained = best < wrong ? fit(mistakes, trials) : 0;
    if (explained <= best) return;
    best = explained;
    mistakes_ = mistakes;
  };
  const std::span<const Mistake> known = known_mistakes();
  for (const Mistake& mistake : known) consider({&mistake});
  for (std::size_t i = 0; i < known.size(); ++i) {
    for (const Mistake& other : known.first(i)) {
      // Errors in a total add up; winners do not.
      if (known[i].turn_worth == nullptr && other.turn_worth == nullptr) {
        consider({&other, &known[i]});
      }
    }
  }
}

const Mistake* Diagnosis::explain(const Trial& trial) const {
  const auto right = right_answer(trial.question);
  if (!right || trial.answer.number != predict(mistakes_, trial.question, *right)) return nullptr;
  const auto found = std::ranges::find_if(
      mistakes_, [&](const Mistake* mistake) { return mistake->answer(trial.question) != right; });
  return found == mistakes_.end() ? nullptr : *found;
}

}  // namespace tenpin
