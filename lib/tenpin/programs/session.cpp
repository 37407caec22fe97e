#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/session.hpp>

namespace tenpin {
namespace {

Examination examine_program(const Request& request, const Discovery& found, Patience& patience,
                            Reproducer& reproducer, const Status& status) {
  const Program& program = found.program;
  Interview interview(program, patience, status);
  if (found.unfit) {
    Cause cause = *found.unfit;
    if (request.commands) reproducer.propose(cause, found.sent, {}, interview.runner());
    return {{.verdict = cause.verdict, .causes = {cause}, .rules = program.rules}};
  }

  const auto ask = [&](std::span<const Case> cases, bool experiment) {
    return experiment && !request.experiments ? std::vector<Answer>(cases.size())
                                              : interview.ask(cases, experiment);
  };
  const auto annotate = [&](Cause& cause, std::span<const Case> cases, const Answer& answer) {
    if (!program.takes_argument() && !cases.empty()) cause.sent = program.input(cases);
    if (request.commands) reproducer.propose(cause, cases, answer, interview.runner());
  };
  const bool each = program.protocol == Protocol::each;
  Examination result = examine(request.suite(program.spelling, each),
                               {ask, program.spelling, true, !each, annotate});
  Judgement& judgement = result.judgement;
  judgement.flags = request.invocation.flags(program);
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

Examination judge_program(const Request& request, const Discovery& found, Patience& patience,
                          const Status& status) {
  Reproducer reproducer(request.invocation, found.program, patience);
  Examination result;
  do {
    result = examine_program(request, found, patience, reproducer, status);
    status("running the commands that reproduce the failures");
    reproducer.confirm(result.judgement);
  } while (patience.was_too_hasty());
  if (request.commands) reproducer.fall_back(result.judgement);
  return result;
}

}  // namespace tenpin
