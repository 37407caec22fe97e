#include <algorithm>
#include <cli/console.hpp>
#include <cli/suite_flags.hpp>
#include <csignal>
#include <memory>
#include <tenpin/judge/examine.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/discover.hpp>
#include <tenpin/report/judgement.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  SuiteFlags suite;
  Program program;
  std::optional<std::string> protocol;
  std::optional<std::string> only;
  double timeout = 10;
  std::string format = "text";
};

// The protocol that the flags name or imply.
std::optional<Protocol> chosen_protocol(const Flags& flags) {
  std::optional<Protocol> protocol;
  if (flags.protocol) {
    protocol =
        Protocol(std::ranges::find(protocol_names, *flags.protocol) - protocol_names.begin());
  }
  const auto require = [&](Protocol needed, const char* complaint) {
    if (protocol.value_or(needed) != needed) throw Failure(complaint);
    protocol = needed;
  };
  if (flags.program.takes_argument()) {
    require(Protocol::each, "a {} argument needs --protocol each");
  }
  if (flags.program.input_file) require(Protocol::contest, "--input-file needs --protocol contest");
  return protocol;
}

Program given_program(const Flags& flags) {
  Program program = flags.program;
  if (program.command.empty()) {
    throw Failure("give the scorer's command after --, as in: tenpin judge -- python3 scorer.py");
  }
  if (!(flags.timeout > 0 && flags.timeout <= 86400)) {
    throw Failure("--timeout must be more than 0 seconds, and a day at most");
  }
  if (program.wrapper && program.wrapper->find(placeholder) == std::string::npos) {
    throw Failure("--template needs a {} where the game goes");
  }
  try {
    if (program.answer) (void)std::regex(*program.answer);
  } catch (const std::regex_error& error) {
    throw Failure(std::string("--answer is no regular expression: ") + error.what());
  }
  program.doubling = flags.suite.doubling();
  program.protocol = chosen_protocol(flags).value_or(Protocol::lines);
  program.spelling = flags.suite.spelling();
  program.timeout = Seconds(flags.timeout);
  return program;
}

Suite chosen_games(std::string_view cards) {
  Part part{"only", "the games given"};
  for (const Piece& card : split({cards}, ";", cards.size())) {
    const auto question = parse_case(trim(card.text));
    if (!question) {
      throw Failure("--only: " + quote(card.text) + " is neither a card nor two lists");
    }
    part.cases.push_back(*question);
  }
  return {part};
}

Judgement judge_program(const Flags& flags) {
  const Program given = given_program(flags);
  const Suite only = flags.only ? chosen_games(*flags.only) : Suite();
  const OrphanReaper reaper;
  Progress progress;
  const Status status = [&](const std::string& text) { progress.update(text); };
  const Unknowns unknown{!chosen_protocol(flags),
                         !flags.suite.notation && !flags.suite.lists && !flags.suite.separator,
                         !flags.suite.zero};
  const auto found = discover(given, unknown, status);
  if (const auto* cause = std::get_if<Cause>(&found)) {
    return {.verdict = cause->verdict, .causes = {*cause}};
  }

  const auto& program = std::get<Program>(found);
  if (unknown.protocol || unknown.notation) note("judging with " + program.flags());
  Interview interview(program, status);
  const Scorer scorer{[&](std::span<const Case> cases) { return interview.ask(cases); },
                      program.spelling, true,
                      [&](Cause& cause, std::span<const Case> cases) {
                        if (!program.takes_argument() && !cases.empty()) {
                          cause.sent = program.input(cases);
                        }
                        cause.command = program.reproduction(cases);
                      }};
  Judgement judgement = examine(
      flags.only ? only : flags.suite.suite(program.spelling, program.protocol == Protocol::each),
      scorer);
  judgement.flags = program.flags();
  if (unknown.protocol && program.protocol == Protocol::each) {
    judgement.notes.emplace_back(
        "each game had a process of its own, so state that leaks between games could not show. If "
        "the scorer should take many games, pass --protocol lines.");
  }
  if (interview.lingered()) {
    judgement.notes.emplace_back(
        "the scorer did not stop at the end of its input, so the judge ended it.");
  }
  return judgement;
}

// An interruption unwinds the stack first, so that no process or scratch file is left.
Judgement judge_or_die(const Flags& flags) {
  constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  for (const int signal : signals) {
    std::signal(signal, [](int caught) { interrupting_signal = caught; });
  }
  Judgement judgement;
  try {
    judgement = judge_program(flags);
  } catch (const Interrupted&) {
  }
  for (const int signal : signals) std::signal(signal, SIG_DFL);
  if (interrupting_signal != 0) {
    std::raise(interrupting_signal);
    throw Failure("interrupted");
  }
  return judgement;
}

Exit judge(const Flags& flags) {
  const Judgement judgement = judge_or_die(flags);
  if (flags.format == "text") print(judgement_text(judgement, use_color(Stream::out)));
  if (flags.format == "json") print(judgement_json(judgement));
  if (flags.format == "junit") print(judgement_junit(judgement));
  return passed(judgement) ? Exit::ok : Exit::faulty;
}

}  // namespace

Command judge_command() {
  const auto flags = std::make_shared<Flags>();
  Program& program = flags->program;
  return {
      "judge",
      "Test another scorer, and explain its mistakes",
      {"tenpin judge -- python3 my_scorer.py",
       "tenpin judge --illegal --notation rolls -- ./scorer",
       "tenpin judge --zero 0 -- node score.js {}"},
      flags->suite.with(
          {{"COMMAND", &program.command, "",
            "The scorer, after --; an argument {} stands for the game"},
           {"--protocol",
            &flags->protocol,
            "",
            "How games are sent",
            {protocol_names.begin(), protocol_names.end()}},
           {"--end", &program.end, "TEXT", "A closing line after the games"},
           {"--template", &program.wrapper, "TEXT",
            "Wraps each game: {} is the game, \\n a new line"},
           {"--answer", &program.answer, "REGEX",
            "Picks answers out of the output, by its first group if it has one"},
           {"--input-file", &program.input_file, "PATH",
            "Where the scorer looks for the contest file"},
           {"--timeout", &flags->timeout, "SECONDS", "The limit for one run of the scorer (10)"},
           {"--only", &flags->only, "CARD;...", "Ask about these games in place of the suite"},
           {"--format", &flags->format, "", "How to print", {"text", "json", "junit"}}}),
      [flags] { return judge(*flags); }};
}

}  // namespace tenpin::cli
