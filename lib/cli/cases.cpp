#include <fmt/format.h>

#include <cli/console.hpp>
#include <cli/suite_flags.hpp>
#include <memory>
#include <tenpin/report/games.hpp>
#include <tenpin/report/judgement.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  SuiteFlags suite;
  std::string format = "json";
};

Exit export_cases(const Flags& flags) {
  const Spelling spelling = flags.suite.spelling();
  const Suite suite = flags.suite.suite(spelling, false);
  if (flags.format == "contest-input") {
    std::size_t count = 0;
    for (const Part& part : suite) count += part.cases.size();
    print(fmt::format("{}\n", count));
  }
  for (const Part& part : suite) {
    for (const Case& question : part.cases) {
      const auto right = right_answer(question);
      if (flags.format == "json") print(case_json(part, question, spelling, flags.suite.running));
      if (flags.format == "contest-input") print(write_case(question, spelling) + '\n');
      const auto* game = std::get_if<Game>(&question);
      if (flags.format == "contest-output" && flags.suite.running && game != nullptr) {
        print(fmt::format("{}\n", fmt::join(settled_totals(*game), " ")));
      } else if (flags.format == "contest-output") {
        print((right ? std::to_string(*right) : std::string(no_score)) + '\n');
      }
    }
  }
  return Exit::ok;
}

}  // namespace

Command cases_command() {
  const auto flags = std::make_shared<Flags>();
  return {"cases",
          "Export the judge's suite, with right answers",
          {"tenpin cases --suite small > cases.jsonl",
           "tenpin cases --format contest-input > Prob14.in.txt",
           "tenpin cases --format contest-output > Prob14.out.txt"},
          flags->suite.with({{"--format",
                              &flags->format,
                              "",
                              "JSON Lines, or one file of a contest pair",
                              {"json", "contest-input", "contest-output"}}}),
          [flags] { return export_cases(*flags); }};
}

}  // namespace tenpin::cli
