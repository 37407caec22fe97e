#include <fmt/format.h>

#include <algorithm>
#include <tenpin/judge/diagnosis.hpp>
#include <tenpin/judge/examine.hpp>
#include <tenpin/judge/explain.hpp>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/judge/leak.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Kind = Answer::Kind;
using Cases = std::vector<Case>;
using Trials = std::vector<const Trial*>;

// What a failure looks like. Only failures with one summary can have one cause.
struct Symptom {
  Verdict verdict;
  std::string summary;
  std::string diagnosis{};
};

Symptom classify_value(const Trial& trial, const Diagnosis& diagnosis) {
  if (const auto* illegal = std::get_if<Illegal>(&trial.question)) {
    const CodeInfo& code = info(fault_of(*illegal).code);
    return {Verdict::wrong, "The scorer accepts an illegal game. " + std::string(code.explanation),
            "accepts-" + std::string(code.name)};
  }
  if (!trial.answer.number) return {Verdict::wrong, "The scorer's answer is no number."};
  const auto* game = std::get_if<Game>(&trial.question);
  if (game != nullptr && trial.answer.wrong_frame(*game) != 0) {
    return {Verdict::wrong, trial.answer.total(*game, 1)
                                ? "A running total is wrong, though the last is right."
                                : "The scorer does not give a running total for each frame."};
  }
  if (const Mistake* mistake = diagnosis.explain(trial)) {
    return {Verdict::wrong, std::string(mistake->summary), std::string(mistake->name)};
  }
  return {Verdict::wrong, game != nullptr ? "The total is wrong." : "The winner is wrong."};
}

Symptom classify(const Trial& trial, const Diagnosis& diagnosis) {
  const auto fault = [&](Verdict verdict, std::string summary) {
    if (trial.answer.run_size > 1) {
      summary += " That happens in a long run, and no game alone was found to cause it.";
    }
    return Symptom{verdict, std::move(summary)};
  };
  switch (trial.answer.kind) {
    case Kind::crash:
      return fault(Verdict::crash,
                   std::holds_alternative<Illegal>(trial.question)
                       ? "The scorer crashes on an illegal game. A crash is no rejection."
                       : "The scorer crashes, and gives no number.");
    case Kind::timeout:
      return fault(Verdict::timeout, "The scorer does not answer in time.");
    case Kind::output_limit:
      return fault(Verdict::output_limit, "The scorer prints more than the limit.");
    case Kind::missing:
      return fault(Verdict::wrong, "The scorer does not give one answer for each game.");
    case Kind::rejection:
      return {Verdict::wrong, "The scorer rejects a legal game, and gives no number."};
    default:
      return classify_value(trial, diagnosis);
  }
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
  if (const auto* game = std::get_if<Game>(&cases.back()); game && answer.total(*game, 1)) {
    cause.frame = answer.wrong_frame(*game);
    cause.expected = game->running_total(cause.frame).value_or(game->total());
    cause.number = answer.total(*game, cause.frame);
  }
  cause.error_output = answer.error_output;
  if (scorer.annotate) scorer.annotate(cause, answer.run_size > 1 ? Cases() : cases, answer);
}

void add_failures(Cause& cause, const Trials& failures, bool chosen) {
  cause.games = failures.size();
  if (!chosen) return;
  for (const Trial* trial : failures) cause.asked.push_back(failed_game(*trial));
}

Cause leak_cause(const Leak& leak, const Scorer& scorer) {
  Cause cause{.summary = "The scorer gives another answer when this game is asked alone.",
              .when = "among other games"};
  if (leak.cases.size() > 1) {
    cause.summary =
        "State leaks from one game into the next: the answer depends on the game before.";
    cause.diagnosis = "state-leak";
    cause.when = "after another game";
    if (leak.answer.kind == Kind::crash) cause.verdict = Verdict::crash;
  }
  describe(cause, leak.cases, leak.answer, scorer);
  return cause;
}

// Each fault that is no answer costs a run of its own.
Lab lab_for(const Trial& sample, const Scorer& scorer) {
  return {scorer, std::chrono::seconds(20), scorer.batches && sample.answer.given() ? 256U : 8U};
}

// The faults of failures that have one symptom.
std::vector<Fault> faults_of(const Trials& failures, std::span<const Trial> trials,
                             const Diagnosis& diagnosis, const Scorer& scorer, bool chosen) {
  const Trial& sample = *failures[0];
  if (sample.answer.run_size > 1) return {{sample, "a long run of games", failures}};
  if (!chosen && std::ranges::none_of(trials, &Answer::given, &Trial::answer)) {
    return {{sample, "every game that was asked", failures}};
  }
  const Symptom symptom = classify(sample, diagnosis);
  const auto alike = [&](const Trial& trial) {
    return classify(trial, diagnosis).summary == symptom.summary;
  };
  Lab lab = lab_for(sample, scorer);
  return explain(trials, failures, alike, !symptom.diagnosis.empty(), lab);
}

// One mistake can show in many ways: as a wrong total here, and an exception there. A fault that
// has a name, or earns another verdict, stays apart.
void join_faults(std::vector<Fault>& faults, const Diagnosis& diagnosis) {
  std::ranges::stable_sort(faults, {},
                           [](const Fault& fault) { return complexity(fault.smallest.question); });
  for (std::size_t i = 0; i < faults.size(); ++i) {
    for (std::size_t k = faults.size(); k-- > 0;) {
      const Symptom mine = classify(faults[i].smallest, diagnosis);
      const Symptom its = classify(faults[k].smallest, diagnosis);
      if (k == i || mine.verdict != its.verdict || !its.diagnosis.empty() ||
          !mine.diagnosis.empty() || !faults[i].accounts_for(faults[k]))
        continue;
      faults[i].absorb(faults[k]);
      faults.erase(faults.begin() + static_cast<std::ptrdiff_t>(k));
      i -= k < i ? 1 : 0;
    }
  }
}

Cause cause_of(const Fault& fault, const Diagnosis& diagnosis, const Scorer& scorer, bool chosen) {
  const Symptom symptom = classify(fault.smallest, diagnosis);
  Cause cause{symptom.verdict, symptom.summary, symptom.diagnosis};
  const bool illegal = std::holds_alternative<Illegal>(fault.smallest.question);
  cause.when = illegal && fault.when.empty() ? "an illegal game" : fault.when;
  add_failures(cause, fault.failures, chosen);
  describe(cause, {fault.smallest.question}, fault.smallest.answer, scorer);
  Lab lab = lab_for(fault.smallest, scorer);
  if (cause.frame > 0 || cause.number != cause.expected) count_balls(cause, fault.smallest, lab);
  return cause;
}

// A few chosen games can agree with a mistake by chance, so a name needs a suite behind it.
Diagnosis diagnose(std::span<const Trial> trials, const Scorer& scorer, bool chosen) {
  Diagnosis diagnosis(trials);
  const auto named = [&](const Trial& trial) { return diagnosis.explain(trial) != nullptr; };
  if (!chosen || std::ranges::none_of(trials, named)) return diagnosis;
  std::vector<Trial> more(trials.begin(), trials.end());
  const bool duels = std::holds_alternative<Duel>(trials[0].question);
  for (const Part& part : (duels ? doubling_suite : tenpin_suite)({.small = true})) {
    const std::vector<Answer> answers = scorer.ask(part.cases, true);
    for (std::size_t i = 0; i < answers.size(); ++i) more.push_back({part.cases[i], answers[i]});
  }
  return Diagnosis(more);
}

// Under other rules, a scorer of ten-pin is wrong in more ways than are worth telling apart.
bool scores_tenpin(std::span<const Trial> trials, const Scorer& scorer) {
  if (trials.empty() || rules_of(trials[0].question) == Rules()) return false;
  if (std::ranges::count_if(trials, &Trial::failed) * 4 < std::ssize(trials)) return false;
  const Cases games = tenpin_suite({.small = true}).back().cases;
  // One game is enough to clear most scorers.
  return scorer.ask(std::span(games).last(1), true)[0].is_right(games.back()) &&
         std::ranges::equal(scorer.ask(games, true), games, &Answer::is_right);
}

Cause tenpin_cause(const Trials& failures, const Scorer& scorer, bool chosen) {
  const Rules rules = rules_of(failures[0]->question);
  Cause cause{
      .summary = fmt::format("The scorer follows the rules of ten-pin, not of {}.", name_of(rules)),
      .diagnosis = "tenpin-rules",
      .when = rules.third_ball      ? "a frame with a third ball"
              : rules.current_frame ? "a strike or a spare"
                                    : "a strike that leaves pins standing"};
  Lab lab(scorer, std::chrono::seconds(5), scorer.batches ? 256 : 8);
  const Trial smallest = lab.shrink(simplest(failures), [](const Trial& trial) {
    return trial.failed() && trial.answer.given();
  });
  add_failures(cause, failures, chosen);
  describe(cause, {smallest.question}, smallest.answer, scorer);
  count_balls(cause, smallest, lab);
  return cause;
}

bool is_constant(std::span<const Trial> trials) {
  return trials.size() > 100 && std::ranges::all_of(trials, [&](const Trial& trial) {
           return trial.answer.number && trial.answer.number == trials[0].answer.number;
         });
}

Cause constant_cause(std::span<const Trial> trials, const Scorer& scorer) {
  Cause cause{.summary = fmt::format("The scorer always answers {}.", *trials[0].answer.number),
              .diagnosis = std::string(constant_answer)};
  Trials failures;
  for (const Trial& trial : trials) {
    if (trial.failed()) failures.push_back(&trial);
  }
  cause.games = failures.size();
  describe(cause, {simplest(failures).question}, simplest(failures).answer, scorer);
  return cause;
}

// If an answer depends on the games before it, no other diagnosis can be trusted.
std::vector<Cause> find_causes(std::span<const Trial> trials, const std::optional<Leak>& leak,
                               const Scorer& scorer, bool chosen) {
  if (!chosen && is_constant(trials)) return {constant_cause(trials, scorer)};
  const Diagnosis diagnosis = diagnose(leak ? std::span<const Trial>() : trials, scorer, chosen);
  const bool other_rules = !leak && scores_tenpin(trials, scorer);
  Trials leaked;
  Trials as_tenpin;
  // Answers come first, since little time is left for a scorer that hangs.
  std::map<std::pair<Kind, std::string>, Trials> groups;
  for (const Trial& trial : trials) {
    if (!trial.failed()) continue;
    const auto* game = std::get_if<Game>(&trial.question);
    const bool other_crash = leak && trial.answer.kind == Kind::crash && leak->answer.given();
    if (leak && may_be_leak(trial.answer) && !other_crash) {
      leaked.push_back(&trial);
    } else if (other_rules && trial.answer.given() && game != nullptr && game->over()) {
      as_tenpin.push_back(&trial);
    } else {
      groups[{trial.answer.kind, classify(trial, diagnosis).summary}].push_back(&trial);
    }
  }
  std::vector<Cause> causes;
  if (leak) add_failures(causes.emplace_back(leak_cause(*leak, scorer)), leaked, chosen);
  if (!as_tenpin.empty()) causes.push_back(tenpin_cause(as_tenpin, scorer, chosen));
  std::vector<Fault> faults;
  for (const auto& [symptom, failures] : groups) {
    std::ranges::move(faults_of(failures, trials, diagnosis, scorer, chosen),
                      std::back_inserter(faults));
  }
  join_faults(faults, diagnosis);
  for (const Fault& fault : faults) causes.push_back(cause_of(fault, diagnosis, scorer, chosen));
  std::ranges::stable_sort(causes, std::greater(), [](const Cause& cause) {
    return std::pair(cause.verdict, cause.games);
  });
  return causes;
}

}  // namespace

std::string misreading_hint(std::span<const Trial> trials) {
  const auto gives_highest = [](const Trial& trial) {
    const auto* game = std::get_if<Game>(&trial.question);
    return game == nullptr || trial.answer.number == game->max_total();
  };
  const auto misjudged = [](const Trial& trial) {
    const auto* game = std::get_if<Game>(&trial.question);
    return trial.failed() && game != nullptr && !game->over();
  };
  if (is_constant(trials)) return "every answer is the same number";
  const bool highest =
      std::ranges::all_of(trials, gives_highest) && std::ranges::any_of(trials, misjudged);
  return highest ? "each answer is the highest total still possible" : "";
}

FailedGame failed_game(const Trial& trial) {
  constexpr std::array words{"not run",      "no number", "rejection", "no single answer",
                             "output-limit", "timeout",   "crash"};
  const Answer& answer = trial.answer;
  return {case_card(trial.question), right_answer(trial.question),
          !answer.number   ? words[static_cast<std::size_t>(answer.kind)]
          : answer.running ? fmt::format("{}", fmt::join(*answer.running, " "))
                           : fmt::format("{}", *answer.number)};
}

std::string asked_text(const FailedGame& game) {
  return fmt::format("{}  expected {}, got {}", game.card,
                     game.expected ? std::to_string(*game.expected) : "a rejection", game.actual);
}

Examination examine(const Suite& suite, const Scorer& scorer) {
  Examination result;
  auto& [judgement, trials] = result;
  std::optional<Leak> leak;
  for (const Part& part : suite) {
    PartResult& tally = judgement.parts.emplace_back(PartResult{part.name, part.coverage});
    std::vector<Answer> answers =
        leak ? std::vector<Answer>(part.cases.size()) : scorer.ask(part.cases, false);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      const Trial& trial = trials.emplace_back(Trial{part.cases[i], std::move(answers[i])});
      ++(!trial.ran() ? tally.skipped : trial.failed() ? tally.failed : tally.passed);
    }
    judgement.games += tally.passed + tally.failed;
    // A leak that spoils most games makes the rest worthless, and often slower and slower.
    if (&part == suite.data() && suite.size() > 1 && tally.failed > tally.passed) {
      leak = find_leak(trials, scorer);
    }
  }
  if (!trials.empty()) judgement.rules = rules_of(trials[0].question);
  if (!leak) leak = find_leak(trials, scorer);
  judgement.causes = find_causes(trials, leak, scorer, !suite.empty() && suite[0].chosen);
  const bool any_answer = std::ranges::any_of(trials, &Answer::given, &Trial::answer);
  if (!any_answer) judgement.verdict = Verdict::unreadable;
  for (Cause& cause : judgement.causes) {
    if (cause.verdict == Verdict::wrong && !any_answer) cause.verdict = Verdict::unreadable;
    judgement.verdict = std::max(judgement.verdict, cause.verdict);
  }
  return result;
}

}  // namespace tenpin
