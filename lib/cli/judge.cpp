#include <fmt/format.h>

#include <algorithm>
#include <cli/console.hpp>
#include <cli/replace.hpp>
#include <cli/suite_flags.hpp>
#include <cli/supervise.hpp>
#include <memory>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/source.hpp>
#include <tenpin/report/baseline.hpp>
#include <tenpin/report/class_table.hpp>
#include <tenpin/report/judgement.hpp>
#include <tenpin/report/junit.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  SuiteFlags suite;
  Program program;
  std::optional<std::string> protocol;
  std::optional<std::string> only;
  std::vector<std::string> sources;
  std::optional<std::string> baseline;
  bool update_baseline = false;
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
  if (program.command.empty() == flags.sources.empty()) {
    throw Failure(
        "give either --source FILE, or the scorer's command after --, as in: tenpin judge -- "
        "python3 scorer.py");
  }
  if (!(flags.timeout > 0 && flags.timeout <= 86400)) {
    throw Failure("--timeout must be more than 0 seconds, and a day at most");
  }
  if (program.wrapper && program.wrapper->find(placeholder) == std::string::npos) {
    throw Failure("--template needs a {} where the game goes");
  }
  try {
    if (program.answer) (void)Regex(*program.answer);
  } catch (const std::invalid_argument& error) {
    throw Failure(std::string("--answer is no regular expression: ") + error.what());
  }
  program.doubling = flags.suite.doubling();
  program.rules = flags.suite.game_rules();
  program.running = flags.suite.running;
  program.protocol = chosen_protocol(flags).value_or(Protocol::lines);
  program.spelling = flags.suite.spelling();
  program.timeout = Seconds(flags.timeout);
  return program;
}

Request request_of(const Flags& flags) {
  const SuiteFlags& suite = flags.suite;
  Request request{
      given_program(flags),
      {!chosen_protocol(flags), !suite.notation && !suite.lists && !suite.separator, !suite.zero,
       !suite.fill && !suite.strike},
      [&suite](const Spelling& spelling, bool each) { return suite.suite(spelling, each); },
      {own_name(), suite.words(), {}, suite.partial}};
  if (flags.only) {
    request.suite = [only = chosen_games(*flags.only, suite.partial, suite.game_rules())](
                        const Spelling&, bool) { return only; };
    request.invocation.suite_flags = {"--only=" + *flags.only};
  }
  return request;
}

Exit judge_many(std::vector<Submission> submissions, const Request& request, const Flags& flags) {
  if (flags.baseline) throw Failure("--baseline is for one scorer");
  if (submissions.size() == 1) {
    std::vector<std::string> set_aside;
    const Submission folder = submissions[0];
    submissions = submissions_in(folder, set_aside);
    if (!set_aside.empty()) note(fmt::format("not judged: {}", fmt::join(set_aside, ", ")));
    if (submissions.empty()) throw Failure(folder.path.string() + " holds no submissions");
  }
  std::vector<std::string> names;
  std::ranges::transform(submissions, std::back_inserter(names), &Submission::path);
  const ClassTable table(names, use_color(Stream::out));
  if (flags.format == "text") print(table.heading());
  if (flags.format == "csv") print(class_csv_heading());
  std::vector<ClassRow> rows;
  const auto take = [&](const Submission& submission, Judgement judgement) {
    const ClassRow& row = rows.emplace_back(ClassRow{submission.path, std::move(judgement)});
    if (flags.format == "text") print(table.row(row));
    if (flags.format == "csv") print(class_csv_row(row));
    if (flags.format == "json") print(judgement_json(row.judgement, {}, row.source));
    flush();
  };
  supervise([&](const Status& status) { judge_class(submissions, request, take, status); });
  if (flags.format == "text") print(ClassTable::count(rows));
  if (flags.format == "junit") print(class_junit(rows));
  return std::ranges::all_of(rows, passed, &ClassRow::judgement) ? Exit::ok : Exit::faulty;
}

Examination examine_one(const std::vector<Submission>& submissions, const Request& request,
                        const Status& status) {
  if (!submissions.empty()) {
    try {
      return judge_source(submissions[0], request, status);
    } catch (const std::runtime_error& error) {
      throw Failure(submissions[0].path.string() + ": " + error.what());
    }
  }
  const Discovery found = discover(request.program, request.unknown, status);
  if (!found.unfit && (request.unknown.protocol || request.unknown.notation)) {
    note("judging with " + found.program.flags());
  }
  return judge_program(request, found, status);
}

Exit judge(const Flags& flags) {
  const Request request = request_of(flags);
  if (flags.update_baseline && (!flags.baseline || flags.only)) {
    throw Failure("--update-baseline needs --baseline FILE, and a suite in place of --only");
  }
  std::vector<Submission> submissions;
  std::ranges::transform(flags.sources, std::back_inserter(submissions), parse_source);
  if (submissions.size() > 1 || (submissions.size() == 1 && is_class(submissions[0]))) {
    return judge_many(submissions, request, flags);
  }
  std::optional<Replacement> replacement;
  if (flags.update_baseline) replacement.emplace(*flags.baseline);
  // Read even for an update, so that no file of another kind is overwritten.
  std::optional<Baseline> known;
  if (flags.baseline) known = read_baseline(*flags.baseline, flags.update_baseline);

  Examination result;
  supervise([&](const Status& status) { result = examine_one(submissions, request, status); });
  const auto& [judgement, trials] = result;
  if (flags.update_baseline && compare(trials, baseline_of(trials)).holds) {
    known = baseline_of(trials);
    replacement->commit([&](const Replacement::Write& write) { write(baseline_text(*known)); });
    note(fmt::format("{} now holds {}", *flags.baseline, plural(std::ssize(*known), "failure")));
  } else if (flags.update_baseline) {
    note(*flags.baseline + " is left as it was, since no game was answered");
  }
  const auto baseline = known ? std::optional(compare(trials, *known)) : std::nullopt;
  const std::string source = submissions.empty() ? "" : submissions[0].path.string();
  if (flags.format == "text") print(judgement_text(judgement, use_color(Stream::out), baseline));
  if (flags.format == "json") print(judgement_json(judgement, baseline, source));
  if (flags.format == "junit") print(judgement_junit(judgement, baseline));
  if (flags.format == "csv") {
    print(
        class_csv_heading() +
        class_csv_row({source.empty() ? shell_words(request.program.command) : source, judgement}));
  }
  return (baseline ? baseline->holds : passed(judgement)) ? Exit::ok : Exit::faulty;
}

}  // namespace

Command judge_command() {
  const auto flags = std::make_shared<Flags>();
  Program& program = flags->program;
  return {
      "judge",
      "Test another scorer, and explain its mistakes",
      {"tenpin judge -- python3 my_scorer.py", "tenpin judge --source bowling.py",
       "tenpin judge --source submissions/ --format csv",
       "tenpin judge --illegal --notation rolls -- ./scorer",
       "tenpin judge --zero 0 -- node score.js {}"},
      flags->suite.with(
          {{"COMMAND", &program.command, "",
            "The scorer, after --; an argument {} stands for the game"},
           {"--source", &flags->sources, "FILE[:NAME]",
            "A source file, project or executable, in place of a command; several, or a class's "
            "folder, give a table"},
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
           {"--baseline", &flags->baseline, "FILE", "Pass unless a failure is not in this file"},
           {"--update-baseline", &flags->update_baseline, "",
            "Write today's failures to that file"},
           {"--format", &flags->format, "", "How to print", {"text", "json", "junit", "csv"}}}),
      [flags] { return judge(*flags); }};
}

}  // namespace tenpin::cli
