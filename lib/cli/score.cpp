#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <memory>
#include <tenpin/report/board.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/summary.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  InputFlags input;
  std::string format = "text";
  bool summary = false;
  bool ascii = false;
};

Exit summarise(const Flags& flags, Input& input) {
  if (flags.format == "board") throw Failure("--summary prints text, json or csv, not a board");
  Summary summary;
  for (const std::string& path : flags.input.paths()) {
    input.read(path, [&](const Record& record) { summary.add(record); });
  }
  print(flags.format == "text"   ? summary.text()
        : flags.format == "json" ? summary.json()
                                 : summary.csv());
  return input.finish();
}

Exit score(const Flags& flags) {
  Input input(flags.input, Stream::err);
  if (flags.summary) return summarise(flags, input);
  const bool partial = flags.input.partial;
  const std::string_view format = flags.format;
  Board board(flags.ascii);
  std::string buffer;
  const TotalsSink print_totals = [&](std::span<const std::uint16_t> totals) {
    print(totals_text(totals, buffer));
  };
  if (format == "csv") print(game_csv_header(partial));
  for (const std::string& path : flags.input.paths()) {
    const std::string name = display_name(path);
    const auto print_game = [&](const Record& record) {
      if (record.kind != Record::Kind::game) return;
      if (format == "text") print(score_text(record.reading, partial, is_terminal(Stream::out)));
      if (format == "json") print(game_json(name, record, partial));
      if (format == "csv") print(game_csv(name, record, partial));
      if (format == "board") print(board.row(record.reading.game, record.reading.annotations));
    };
    input.read(path, print_game, format == "text" && !partial ? print_totals : TotalsSink());
  }
  print(board.close());
  return input.finish();
}

}  // namespace

Command score_command() {
  const auto flags = std::make_shared<Flags>();
  return {
      "score",
      "Print each game's total",
      {"echo X,13,X,81,5/,X,18,33,X,X36 | tenpin score", "tenpin score --format board league.csv",
       "tenpin score --summary league.csv", "echo X,7/,9 | tenpin score --partial"},
      flags->input.with(
          {{"--format", &flags->format, "", "How to print", {"text", "json", "csv", "board"}},
           {"--partial", &flags->input.partial, "",
            "Take unfinished games: print the settled and the highest total"},
           {"--summary", &flags->summary, "", "Print each player's figures instead"},
           {"--strict", &flags->input.strict, "", "Treat spellings outside the grammar as errors"},
           {"--ascii", &flags->ascii, "", "Draw the board in ASCII"}}),
      [flags] { return score(*flags); }};
}

}  // namespace tenpin::cli
