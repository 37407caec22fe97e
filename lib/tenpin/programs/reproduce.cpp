#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <tenpin/judge/examine.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/reproduce.hpp>

namespace tenpin {
namespace {

using Words = std::vector<std::string>;

std::string pipeline(const Program& program, std::span<const Case> cases) {
  if (program.takes_argument()) return shell_words(program.arguments(cases));
  std::string text = program.input(cases);
  text.pop_back();
  Words lines;
  for (const Piece& line : split({text}, "\n", text.size())) lines.emplace_back(line.text);
  return fmt::format("printf '%s\\n' {} | {}", shell_words(lines), shell_words(program.command));
}

bool shows(const Exchange& exchange, std::span<const Case> cases,
           const std::optional<Answer>& answer) {
  if (!answer) {
    return exchange.fault || !std::ranges::equal(exchange.answers, cases, &Answer::is_right);
  }
  // That is how a shell reports a death by a signal, even after the last answer.
  if (answer->kind == Answer::Kind::crash && exchange.run.status > 128) return true;
  return answer->agrees(exchange.fault ? *exchange.fault : exchange.answers.back());
}

// The judge that it starts keeps its own time limits.
bool finds_fault(const std::string& command, std::string_view wanted) {
  Launch launch{{"env", fmt::format("{}=1", reproducing_variable), "sh", "-c", command},
                "",
                {},
                std::chrono::hours(24),
                64 << 20};
  launch.stop_signal = SIGTERM;
  bool printed = false;
  const Run run = run_program(launch, [&](std::string_view line) {
    printed |= line.find(wanted) != std::string_view::npos;
    return false;
  });
  return printed && run.end == Run::End::exited && run.status == 1;
}

}  // namespace

std::string Invocation::flags(const Program& program) const {
  Words words = source;
  if (program.no_chatter) std::ranges::copy(program.rules_flag(), std::back_inserter(words));
  if (program.running) words.emplace_back("--running");
  if (partial) words.emplace_back("--partial");
  const std::string own = program.no_chatter ? "" : program.flags();
  return own + (own.empty() || words.empty() ? "" : " ") + shell_words(words);
}

std::string Reproducer::judging(Words games, Seconds timeout) const {
  if (timeout != Program().timeout) {
    games.insert(games.end(), {"--timeout", fmt::format("{}", timeout.count())});
  }
  if (invocation_.source.empty()) {
    games.emplace_back("--");
    games.insert(games.end(), program_.command.begin(), program_.command.end());
  }
  return fmt::format("{} judge {}{}{}", shell_words({invocation_.judge}),
                     invocation_.flags(program_), games.empty() ? "" : " ", shell_words(games));
}

void Reproducer::propose(Cause& cause, std::span<const Case> cases,
                         const std::optional<Answer>& answer, const Runner& runner) {
  if (cases.empty()) return;
  const Seconds limit = patience_.limit(cases.size());
  // Only the judge can build a source, or offer the contest file without overwriting the user's.
  if (invocation_.source.empty() && program_.protocol != Protocol::contest) {
    cause.command = pipeline(program_, cases);
    if (shows(runner.run_shell(cause.command, cases.size(), limit), cases, answer)) return;
  }
  Words cards;
  for (const Case& question : cases) cards.push_back(case_card(question));
  // A hang has had its whole time limit, and need not be waited for again.
  const bool hangs = answer ? answer->kind == Answer::Kind::timeout : patience_.has_waited();
  const Seconds brief(std::ceil(limit.count() * 2) / 2);
  cause.command = judging({fmt::format("--only={}", fmt::join(cards, ";"))},
                          hangs ? std::min(brief, program_.timeout) : program_.timeout);
  unconfirmed_[cause.command] = answer ? asked_text(failed_game({cases.back(), *answer})) : "";
}

void Reproducer::confirm(Judgement& judgement) const {
  for (Cause& cause : judgement.causes) {
    const auto wanted = unconfirmed_.find(cause.command);
    if (wanted == unconfirmed_.end()) continue;
    if (!finds_fault(cause.command, wanted->second)) cause.command.clear();
  }
}

void Reproducer::fall_back(Judgement& judgement) const {
  const auto first = std::ranges::find(judgement.causes, "", &Cause::command);
  if (first == judgement.causes.end()) return;
  const std::string whole = judging(invocation_.suite_flags, program_.timeout);
  if (!finds_fault(whole, name_of(first->verdict))) {
    judgement.notes.emplace_back(
        "a failure did not come back when the judging was repeated, so no command is given for "
        "it.");
    return;
  }
  for (Cause& cause : judgement.causes) {
    if (cause.command.empty()) cause.command = whole;
  }
}

}  // namespace tenpin
