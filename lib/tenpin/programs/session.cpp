#include <fmt/format.h>

#include <algorithm>
#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/session.hpp>

namespace tenpin {
namespace {

using Words = std::vector<std::string>;
using RunTest = std::function<bool(const Exchange&)>;

// How the judge spoke to the program, as flags.
std::string flags_of(const Request& request, const Program& program) {
  Words words = request.source;
  if (program.no_chatter && program.doubling) words.insert(words.end(), {"--rules", "doubling"});
  if (program.running) words.emplace_back("--running");
  if (request.partial) words.emplace_back("--partial");
  const std::string own = program.no_chatter ? "" : program.flags();
  return own + (own.empty() || words.empty() ? "" : " ") + shell_words(words);
}

std::string judging(const Request& request, const Program& program, Words games) {
  if (program.timeout != Program().timeout) {
    games.insert(games.end(), {"--timeout", fmt::format("{}", program.timeout.count())});
  }
  if (request.source.empty()) {
    games.emplace_back("--");
    games.insert(games.end(), program.command.begin(), program.command.end());
  }
  return fmt::format("{} judge {}{}{}", shell_words({request.judge}), flags_of(request, program),
                     games.empty() ? "" : " ", shell_words(games));
}

std::string pipeline(const Program& program, std::span<const Case> cases) {
  if (program.takes_argument()) return shell_words(program.arguments(cases));
  std::string text = program.input(cases);
  text.pop_back();
  Words lines;
  for (const Piece& line : split({text}, "\n", text.size())) lines.emplace_back(line.text);
  return fmt::format("printf '%s\\n' {} | {}", shell_words(lines), shell_words(program.command));
}

// The shortest command that was seen to fail in this way. The last resort is the whole judging,
// which just has.
std::string reproduction(const Request& request, Interview& interview, const Patience& patience,
                         std::span<const Case> cases, const RunTest& shows) {
  const Program& program = interview.runner().program();
  // Only the judge can build a source, or offer the contest file without overwriting the user's.
  if (!cases.empty() && request.source.empty() && program.protocol != Protocol::contest) {
    std::string command = pipeline(program, cases);
    const Exchange exchange =
        interview.runner().run_shell(command, cases.size(), patience.limit(cases.size()));
    if (shows(exchange)) return command;
    if (exchange.run.end == Run::End::timeout) cases = {};
  }
  Words cards;
  for (const Case& question : cases) cards.push_back(case_card(question));
  const std::string only = fmt::format("{}", fmt::join(cards, ";"));
  const auto readable = [&](const std::string& card) {
    return parse_case(card, request.partial).has_value();
  };
  if (!cards.empty() && std::ranges::all_of(cards, readable) &&
      shows(interview.run(chosen_games(only, request.partial)[0].cases))) {
    return judging(request, program, {"--only=" + only});
  }
  return judging(request, program, request.suite_flags);
}

bool ends_with_answer(const Exchange& exchange, const Answer& answer) {
  // That is how a shell reports a death by a signal, even after the last answer.
  if (answer.kind == Answer::Kind::crash && exchange.run.status > 128) return true;
  return answer.agrees(exchange.fault ? *exchange.fault : exchange.answers.back());
}

}  // namespace

Suite chosen_games(std::string_view cards, bool partial) {
  Part part{.name = "only", .coverage = "the games given", .chosen = true};
  for (const Piece& card : split({cards}, ";", cards.size())) {
    const auto question = parse_case(trim(card.text), partial);
    if (!question) {
      throw std::invalid_argument("--only: " + quote(card.text) +
                                  " is neither a card nor two lists");
    }
    part.cases.push_back(*question);
  }
  return {part};
}

Examination judge_program(const Request& request, const Discovery& found, Patience& patience,
                          const Status& status) {
  const Program& program = found.program;
  Interview interview(program, patience, status);
  if (found.unfit) {
    Cause cause = *found.unfit;
    cause.command =
        reproduction(request, interview, patience, found.sent, [&](const Exchange& run) {
          return run.fault || !std::ranges::equal(run.answers, found.sent, &Answer::is_right);
        });
    return {{.verdict = cause.verdict, .causes = {cause}}};
  }

  const bool each = program.protocol == Protocol::each;
  const Scorer scorer{[&](std::span<const Case> cases, bool experiment) {
                        return interview.ask(cases, experiment);
                      },
                      program.spelling, true, !each,
                      [&](Cause& cause, std::span<const Case> cases, const Answer& answer) {
                        if (!program.takes_argument() && !cases.empty())
                          cause.sent = program.input(cases);
                        cause.command = reproduction(
                            request, interview, patience, cases,
                            [&](const Exchange& run) { return ends_with_answer(run, answer); });
                      }};
  Examination result = examine(request.suite(program.spelling, each), scorer);
  Judgement& judgement = result.judgement;
  judgement.flags = flags_of(request, program);
  if (request.unknown.protocol && each) {
    judgement.notes.emplace_back(
        "each game had a process of its own, so state that leaks between games could not show. If "
        "the scorer should take many games, pass --protocol lines.");
  }
  if (interview.lingered()) {
    judgement.notes.emplace_back(
        "the scorer did not stop at the end of its input, so the judge ended it.");
  }
  return result;
}

}  // namespace tenpin
