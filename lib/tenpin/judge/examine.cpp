#include <algorithm>
#include <chrono>
#include <map>
#include <tenpin/judge/diagnosis.hpp>
#include <tenpin/judge/examine.hpp>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Kind = Answer::Kind;
using Cases = std::vector<Case>;
using Clock = std::chrono::steady_clock;

// Shrinking improves an example and decides nothing, so a slow scorer is not asked for ever.
constexpr std::chrono::seconds shrink_time{5};

bool failed(const Trial& trial) {
  return trial.answer.kind != Kind::not_run && !trial.answer.is_right(trial.question);
}

// The verdict, summary and diagnosis of a failure. Failures with one summary have one cause.
Cause classify(const Trial& trial, const Diagnosis& diagnosis) {
  const auto* illegal = std::get_if<Illegal>(&trial.question);
  if (trial.answer.run_size > 1) {
    Trial alone = trial;
    alone.answer.run_size = 1;
    Cause cause = classify(alone, diagnosis);
    cause.summary +=
        " That happens in a long run, here at this game, and no game alone was found to cause it.";
    return cause;
  }
  switch (trial.answer.kind) {
    case Kind::crash:
      return {Verdict::crash,
              illegal != nullptr ? "The scorer crashes on an illegal game. A crash is no rejection."
                                 : "The scorer crashes."};
    case Kind::timeout:
      return {Verdict::timeout, "The scorer does not answer in time."};
    case Kind::output_limit:
      return {Verdict::output_limit, "The scorer prints more than the limit."};
    case Kind::missing:
      return {Verdict::wrong, "The scorer does not give one answer for each game."};
    case Kind::rejection:
      return {Verdict::wrong, "The scorer rejects a legal game."};
    default:
      break;
  }
  if (illegal != nullptr) {
    const CodeInfo& code = info(fault_of(*illegal).code);
    return {Verdict::wrong, "The scorer accepts an illegal game. " + std::string(code.explanation),
            "accepts-" + std::string(code.name)};
  }
  if (const Mistake* mistake = diagnosis.explain(trial)) {
    return {Verdict::wrong, std::string(mistake->summary), std::string(mistake->name)};
  }
  return {Verdict::wrong, "The answer is wrong, and no known mistake explains it."};
}

void describe(Cause& cause, const Cases& cases, const Answer& answer, const Scorer& scorer) {
  cause.card = case_card(cases.back());
  if (cases.size() > 1) cause.previous_card = case_card(cases.front());
  for (const Case& question : cases) cause.sent += write_case(question, scorer.spelling) + '\n';
  cause.expected = right_answer(cases.back());
  cause.actual = answer.text;
  if (answer.run_size > 1) {
    cause.actual += ", in a run of " + plural(static_cast<long long>(answer.run_size), "game");
  }
  cause.number = answer.number;
  cause.error_output = answer.error_output;
  if (scorer.annotate) scorer.annotate(cause, answer.run_size > 1 ? Cases() : cases);
}

Trial shrink(Trial trial, const Diagnosis& diagnosis, const Scorer& scorer) {
  const std::string summary = classify(trial, diagnosis).summary;
  const auto deadline = Clock::now() + shrink_time;
  for (bool smaller = true; smaller && Clock::now() < deadline;) {
    const Cases candidates = simpler_cases(trial.question);
    smaller = false;
    // A few at a time, since the first that fails is the one to keep.
    for (std::size_t from = 0; from < candidates.size() && !smaller; from += 8) {
      const auto some =
          std::span(candidates).subspan(from, std::min<std::size_t>(8, candidates.size() - from));
      const std::vector<Answer> answers = scorer.ask(some);
      for (std::size_t i = 0; i < some.size() && !smaller; ++i) {
        const Trial candidate{some[i], answers[i]};
        smaller = failed(candidate) && classify(candidate, diagnosis).summary == summary;
        if (smaller) trial = candidate;
      }
    }
  }
  return trial;
}

bool answered(const Answer& answer) {
  return answer.kind == Kind::value || answer.kind == Kind::rejection;
}

// An answer, or a crash that no game causes alone.
bool may_be_leak(const Answer& answer) {
  return answered(answer) || (answer.kind == Kind::crash && answer.run_size > 1);
}

bool differ(const Answer& a, const Answer& b) {
  return may_be_leak(a) && may_be_leak(b) && (a.kind != b.kind || a.number != b.number);
}

// A scorer that cannot be started afresh gets a game of misses first, which leaves least behind.
Answer ask_alone(const Case& question, const Scorer& scorer) {
  Cases cases{question};
  if (!scorer.restarts && !std::holds_alternative<Duel>(question)) {
    cases.insert(cases.begin(), *make_game(Balls(max_balls - 1, 0)));
  }
  return scorer.ask(cases).back();
}

// The wrong answer to the second game of a pair, if it is not the answer to that game alone.
std::optional<Answer> leaked_answer(const Cases& pair, const Scorer& scorer) {
  const Answer alone = ask_alone(pair[1], scorer);
  const Answer second = scorer.ask(pair)[1];
  return differ(alone, second) && !second.is_right(pair[1]) ? std::optional(second) : std::nullopt;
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
    const auto deadline = Clock::now() + shrink_time;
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

// If the scorer's answer to a game depends on the games before it, no other diagnosis can be
// trusted.
std::optional<Cause> find_leak(std::span<const Trial> trials, const Scorer& scorer) {
  std::vector<std::size_t> wrong;
  for (std::size_t i = 1; i < trials.size(); ++i) {
    if (failed(trials[i]) && may_be_leak(trials[i].answer)) wrong.push_back(i);
  }
  for (std::size_t sample = 0; sample < wrong.size(); sample += wrong.size() / 4 + 1) {
    const std::size_t at = wrong[sample];
    const auto& [question, answer] = trials[at];
    if (!differ(ask_alone(question, scorer), answer)) continue;
    Cause cause{.games = wrong.size()};
    for (std::size_t back = 1; back <= std::min<std::size_t>(at, 8); ++back) {
      Cases pair{trials[at - back].question, question};
      auto leaked = leaked_answer(pair, scorer);
      if (!leaked || (scorer.restarts && !repeats(pair, *leaked, scorer))) continue;
      shrink_pair(pair, *leaked, scorer);
      cause.summary =
          "State leaks from one game into the next: the answer depends on the game before.";
      cause.diagnosis = "state-leak";
      if (leaked->kind == Kind::crash) cause.verdict = Verdict::crash;
      leaked->run_size = 1;  // The pair is the whole cause.
      describe(cause, pair, *leaked, scorer);
      return cause;
    }
    if (!answered(answer)) continue;
    cause.summary = "The scorer gives another answer when this game is asked alone.";
    describe(cause, {question}, answer, scorer);
    return cause;
  }
  return std::nullopt;
}

std::vector<Cause> find_causes(std::span<const Trial> trials, const Scorer& scorer) {
  struct Group {
    Cause cause;
    const Trial* simplest;
  };
  const auto leak = find_leak(trials, scorer);
  const Diagnosis diagnosis(leak ? std::span<const Trial>() : trials);
  std::map<std::string, Group> groups;
  for (const Trial& trial : trials) {
    if (!failed(trial) || (leak && (answered(trial.answer) || (leak->verdict == Verdict::crash &&
                                                               may_be_leak(trial.answer)))))
      continue;
    const Cause cause = classify(trial, diagnosis);
    Group& group = groups.try_emplace(cause.summary, Group{cause, &trial}).first->second;
    ++group.cause.games;
    if (complexity(trial.question) < complexity(group.simplest->question)) group.simplest = &trial;
  }
  std::vector<Cause> causes;
  if (leak) causes.push_back(*leak);
  for (auto& [summary, group] : groups) {
    const Trial smallest = shrink(*group.simplest, diagnosis, scorer);
    describe(group.cause, {smallest.question}, smallest.answer, scorer);
    causes.push_back(group.cause);
  }
  std::ranges::stable_sort(causes, std::greater(), [](const Cause& cause) {
    return std::pair(cause.verdict, cause.games);
  });
  return causes;
}

}  // namespace

Judgement examine(const Suite& suite, const Scorer& scorer) {
  Judgement judgement;
  std::vector<Trial> trials;
  for (const Part& part : suite) {
    PartResult& result = judgement.parts.emplace_back(PartResult{part.name, part.coverage});
    std::vector<Answer> answers = scorer.ask(part.cases);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const Trial& trial = trials.emplace_back(Trial{part.cases[i], std::move(answers[i])});
      ++(trial.answer.kind == Kind::not_run ? result.skipped
         : failed(trial)                    ? result.failed
                                            : result.passed);
    }
    judgement.games += result.passed + result.failed;
  }
  judgement.causes = find_causes(trials, scorer);
  const auto like_first = [&](const Trial& trial) {
    return trial.answer.number && trial.answer.number == trials[0].answer.number;
  };
  if (trials.size() > 100 && scorer.restarts && std::ranges::all_of(trials, like_first)) {
    judgement.notes.emplace_back(
        "every answer is the same number. If the score is not the last number on its line, pick it "
        "out with --answer.");
  }
  const bool any_answer = std::ranges::any_of(trials, answered, &Trial::answer);
  if (!any_answer) judgement.verdict = Verdict::unreadable;
  for (Cause& cause : judgement.causes) {
    if (cause.verdict == Verdict::wrong && !any_answer) cause.verdict = Verdict::unreadable;
    judgement.verdict = std::max(judgement.verdict, cause.verdict);
  }
  return judgement;
}

}  // namespace tenpin
