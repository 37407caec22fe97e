#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <memory>
#include <tenpin/report/ci.hpp>
#include <tenpin/report/games.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  InputFlags input;
  bool lenient = false;
  bool quiet = false;
  std::string format = "text";
  std::optional<std::string> handicap;
};

Exit validate(Flags& flags) {
  const std::string_view format = flags.format;
  const Stream notes = format == "text" ? Stream::out : Stream::err;
  flags.input.options.strict = !flags.lenient;
  flags.input.options.handicap = handicap_rule(flags.handicap);
  std::vector<FileOutcome> outcomes;
  Input::Show show;
  if (format == "text") show = Input::text_on(Stream::out);
  if (format == "github")
    show = [](const std::string& file, const Finding& finding) {
      print(github_annotation(file, finding));
    };
  if (format == "junit") {
    show = [&](const std::string& file, const Finding& finding) {
      outcomes.back().findings += finding_text(file, finding, false);
    };
  }
  Input input(flags.input, show, notes);
  for (const std::string& path : flags.input.paths()) {
    const std::string name = display_name(path);
    if (format == "junit") outcomes.push_back({name});
    const auto print_json = [&](const Record& record) {
      if ((record.kind == Record::Kind::game && !flags.quiet) || !record.findings.empty())
        print(game_json(name, record, false));
    };
    const FileSummary summary = format == "json"
                                    ? input.read(path, {print_json})
                                    : input.read(path, {.take = {}, .only_count = true});
    if (format == "junit") outcomes.back().summary = summary;
    if (format == "github" && summary.refusal) print(github_refusal(name, *summary.refusal));
    if (summary.refusal || flags.quiet) continue;
    // GitHub obeys a line that starts with two colons, as a file's name might.
    print((format == "github" ? "tenpin: " : "") + summary_text(name, summary, use_color(notes)),
          notes);
  }
  if (format == "junit") print(files_junit(outcomes));
  return input.finish();
}

}  // namespace

Command validate_command() {
  const auto flags = std::make_shared<Flags>();
  return {
      "validate",
      "Report every fault in scorecard files",
      {"tenpin validate league.xlsx", "tenpin validate --lenient typed.txt",
       "tenpin validate --format github --quiet scores/",
       "tenpin validate --from contest --format json Prob14.in.txt"},
      flags->input.with(
          {{"--lenient", &flags->lenient, "", "Accept any spelling of a legal game"},
           {"--format", &flags->format, "", "How to print", {"text", "json", "github", "junit"}},
           {"--quiet", &flags->quiet, "", "Print only findings"},
           {"--handicap", &flags->handicap, "PERCENT%BASE",
            "Check recorded handicaps against recorded averages"}}),
      [flags] { return validate(*flags); }};
}

}  // namespace tenpin::cli
