#include <fmt/format.h>

#include <algorithm>
#include <tenpin/judge/stages.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/session.hpp>

namespace tenpin {
namespace {

std::string judged(const std::string& called, const Program& program) {
  if (called.empty()) return "a program, with " + program.flags();
  const std::vector<std::string> flags = spelling_flags(program.spelling);
  if (program.doubling || (program.spelling.game.notation == Notation::rolls && flags.size() == 2))
    return called;
  return fmt::format("{} ({})", called, shell_words({flags.begin() + 1, flags.end()}));
}

Examination examine_program(const Request& request, const Program& program, const Status& status) {
  Interview interview(program, status);
  const auto ask = [&](std::span<const Case> cases, bool experiment) {
    return interview.ask(cases, experiment);
  };
  const auto annotate = [&](Cause& cause, std::span<const Case> cases, const Answer& answer) {
    if (!program.takes_argument() && !cases.empty()) cause.sent = program.input(cases);
    cause.command = reproducing_command(request.invocation, interview, cases, answer);
  };
  const bool each = program.protocol == Protocol::each;
  const Scorer scorer{ask, program.spelling, true, !each, annotate};
  Examination result = examine(request.suite(program.spelling, each), scorer);
  Judgement& judgement = result.judgement;
  judgement.flags = request.invocation.flags(program);
  if (!request.invocation.source.empty()) judgement.judged = judged(request.called, program);
  if (request.stages && !program.doubling) judgement.stages = stages_reached(judgement, scorer);
  if (request.unknown.protocol && each) {
    judgement.notes.emplace_back(
        "each game had a process of its own, so state that leaks between games could not show. If "
        "the scorer should take many games, pass --protocol lines.");
  }
  if (interview.lingered()) {
    judgement.notes.emplace_back(
        "the scorer did not stop at the end of its input, so the judge ended it.");
  }
  if (const std::string hint = misreading_hint(result.trials);
      !hint.empty() && !program.no_chatter) {
    judgement.notes.push_back(
        hint + ". If the score is not the last number on its line, pick it out with --answer.");
  }
  return result;
}

bool reads_its_misses(const Program& program, const Status& status) {
  const std::vector<Case> games = miss_cases(program.rules);
  return can_spell(program.rules, program.spelling) &&
         std::ranges::equal(Interview(program, status).ask(games, true), games, &Answer::is_right);
}

}  // namespace

Suite chosen_games(std::string_view cards, bool partial, const Rules& rules) {
  Part part{.name = "only", .coverage = "the games given", .chosen = true};
  for (const Piece& card : split({cards}, ";", cards.size())) {
    const auto question = parse_case(trim(card.text), partial, rules);
    if (!question) {
      throw std::invalid_argument("--only: " + quote(card.text) +
                                  " is neither a card nor two lists");
    }
    part.cases.push_back(*question);
  }
  return {part};
}

Examination judge_program(const Request& request, const Discovery& found, const Status& status) {
  const Program& program = found.program;
  if (found.unfit) {
    Cause cause = *found.unfit;
    cause.command =
        reproducing_command(request.invocation, Interview(program, status), found.sent, {});
    const std::string what = request.invocation.source.empty() ? "" : "a program";
    return {{.verdict = cause.verdict, .causes = {cause}, .judged = what, .rules = program.rules}};
  }
  Examination result = examine_program(request, program, status);
  const WriteOptions& written = program.spelling.game;
  const bool open = request.unknown.notation && request.unknown.zero;
  if (!passed(result.judgement) || !open || program.doubling || counts_pins(written.notation))
    return result;

  // A scorer that reads both marks for a miss must be right with both.
  Program other = program;
  const char zero = other.spelling.game.zero = written.zero == '0' ? '-' : '0';
  const auto say = [&](const char* format) {
    result.judgement.notes.push_back(fmt::format(fmt::runtime(format), written.zero, zero));
  };
  if (!reads_its_misses(other, status)) {
    say("a miss was sent as '{}' only, since the scorer does not read '{}'.");
  } else if (Examination second = examine_program(request, other, status);
             passed(second.judgement)) {
    say("every game was sent with '{}' for a miss, and again with '{}'.");
  } else {
    result = std::move(second);
    say("the scorer reads both marks for a miss. It is right with '{}', and this report is for "
        "'{}'.");
  }
  return result;
}

}  // namespace tenpin
