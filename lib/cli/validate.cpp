#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <memory>
#include <tenpin/report/games.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  InputFlags input;
  bool lenient = false;
  std::string format = "text";
};

Exit validate(Flags& flags) {
  const bool json = flags.format == "json";
  const Stream summary = json ? Stream::err : Stream::out;
  flags.input.strict = !flags.lenient;
  Input input(flags.input, json ? std::nullopt : std::optional(Stream::out));
  for (const std::string& path : flags.input.paths()) {
    const std::string name = display_name(path);
    const auto print_json = [&](Record& record) {
      if (!json || (record.kind != Record::Kind::game && record.reading.diagnostics.empty())) {
        return;
      }
      print(game_json(name, record, false));
    };
    const TotalsSink count_only = [](std::span<const std::uint16_t>) {};
    if (const auto tally = input.read(path, print_json, json ? TotalsSink() : count_only)) {
      print(tally_text(name, *tally, use_color(summary)), summary);
    }
  }
  return input.finish();
}

}  // namespace

Command validate_command() {
  const auto flags = std::make_shared<Flags>();
  return {
      "validate",
      "Report every fault in scorecard files",
      {"tenpin validate league.csv", "tenpin validate --lenient typed.txt",
       "tenpin validate --from contest --format json Prob14.in.txt"},
      flags->input.with({{"--lenient", &flags->lenient, "", "Accept any spelling of a legal game"},
                         {"--format", &flags->format, "", "How to print", {"text", "json"}}}),
      [flags] { return validate(*flags); }};
}

}  // namespace tenpin::cli
