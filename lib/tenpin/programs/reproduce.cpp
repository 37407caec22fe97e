#include <fmt/format.h>

#include <algorithm>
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

}  // namespace

std::string Invocation::flags(const Program& program) const {
  Words words = source;
  if (program.no_chatter) {
    std::ranges::copy(program.rules_flag(), std::back_inserter(words));
    if (!program.doubling)
      std::ranges::copy(spelling_flags(program.spelling), std::back_inserter(words));
  }
  if (program.running) words.emplace_back("--running");
  if (partial) words.emplace_back("--partial");
  const std::string own = program.no_chatter ? "" : program.flags();
  return own + (own.empty() || words.empty() ? "" : " ") + shell_words(words);
}

std::string reproducing_command(const Invocation& invocation, const Interview& interview,
                                std::span<const Case> cases, const std::optional<Answer>& answer) {
  const Runner& runner = interview.runner();
  const Program& program = runner.program();
  // Only the judge can build a source, or offer the contest file without overwriting the user's.
  if (!cases.empty() && invocation.source.empty() && program.protocol != Protocol::contest) {
    std::string command = pipeline(program, cases);
    if (shows(runner.run_shell(command, cases.size(), interview.limit(cases.size())), cases,
              answer))
      return command;
  }
  Words cards;
  std::ranges::transform(cases, std::back_inserter(cards), case_card);
  Words words = cases.empty() ? invocation.suite_flags
                              : Words{fmt::format("--only={}", fmt::join(cards, ";"))};
  if (program.timeout != Program().timeout)
    words.insert(words.end(), {"--timeout", fmt::format("{}", program.timeout.count())});
  if (invocation.source.empty()) {
    words.emplace_back("--");
    words.insert(words.end(), program.command.begin(), program.command.end());
  }
  return fmt::format("{} judge {}{}{}", shell_words({invocation.judge}), invocation.flags(program),
                     words.empty() ? "" : " ", shell_words(words));
}

}  // namespace tenpin
