#include <algorithm>
#include <chrono>
#include <tenpin/judge/leak.hpp>

namespace tenpin {
namespace {

using Cases = std::vector<Case>;
using Clock = std::chrono::steady_clock;

bool differ(const Answer& a, const Answer& b) {
  return may_be_leak(a) && may_be_leak(b) && !a.agrees(b);
}

// A scorer that cannot be started afresh gets a game of misses first, which leaves least behind.
Answer ask_alone(const Case& question, const Scorer& scorer) {
  Cases cases{question};
  if (!scorer.restarts && !std::holds_alternative<Duel>(question)) {
    Game misses(rules_of(question));
    while (!misses.over()) (void)misses.roll(0);
    cases.insert(cases.begin(), misses);
  }
  return scorer.ask(cases, true).back();
}

// The wrong answer to the second game of a pair, if it is not the answer to that game alone.
std::optional<Answer> leaked_answer(const Cases& pair, const Scorer& scorer) {
  const Answer second = scorer.ask(pair, true)[1];
  if (second.is_right(pair[1]) || !differ(ask_alone(pair[1], scorer), second)) return std::nullopt;
  return second;
}

// Tells a leak from a scorer that answers at random.
bool repeats(const Cases& pair, const Answer& answer, const Scorer& scorer) {
  for (int again = 0; again < 3; ++again) {
    const auto leaked = leaked_answer(pair, scorer);
    if (!leaked || differ(*leaked, answer)) return false;
  }
  return true;
}

void shrink_pair(Cases& pair, Answer& answer, const Scorer& scorer) {
  for (const std::size_t side : {1U, 0U}) {
    const auto deadline = Clock::now() + std::chrono::seconds(2);
    Cases candidates = simpler_cases(pair[side]);
    for (std::size_t i = 0; i < candidates.size() && Clock::now() < deadline;) {
      Cases simpler = pair;
      simpler[side] = candidates[i++];
      if (const auto leaked = leaked_answer(simpler, scorer)) {
        pair = simpler;
        answer = *leaked;
        candidates = simpler_cases(pair[side]);
        i = 0;
      }
    }
  }
}

}  // namespace

bool may_be_leak(const Answer& answer) {
  return answer.given() || (answer.run_size > 1 && answer.kind != Answer::Kind::missing);
}

std::optional<Leak> find_leak(std::span<const Trial> trials, const Scorer& scorer) {
  std::vector<std::size_t> wrong;
  for (std::size_t i = 1; i < trials.size(); ++i) {
    if (trials[i].failed() && may_be_leak(trials[i].answer)) wrong.push_back(i);
  }
  for (std::size_t sample = 0; sample < wrong.size(); sample += wrong.size() / 4 + 1) {
    const std::size_t at = wrong[sample];
    const auto& [question, answer] = trials[at];
    if (!differ(ask_alone(question, scorer), answer)) continue;
    for (std::size_t back = 1; back <= std::min<std::size_t>(at, 8); ++back) {
      Cases pair{trials[at - back].question, question};
      auto leaked = leaked_answer(pair, scorer);
      if (!leaked || (scorer.restarts && !repeats(pair, *leaked, scorer))) continue;
      shrink_pair(pair, *leaked, scorer);
      leaked->run_size = 1;  // The pair is the whole cause.
      return Leak{pair, *leaked};
    }
    if (answer.given()) return Leak{{question}, answer};
  }
  return std::nullopt;
}

}  // namespace tenpin
