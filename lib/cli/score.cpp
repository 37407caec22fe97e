#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <memory>
#include <tenpin/report/board.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/saved.hpp>
#include <tenpin/report/summary.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  InputFlags input;
  std::string format = "text";
  bool summary = false;
  bool leaves = false;
  bool ascii = false;
  bool all_columns = false;
  std::optional<std::string> handicap;
};

// What `validate` says of every file is said here only where the output could mislead.
void note_doubts(const std::string& path, const FileSummary& file, const Flags& flags) {
  const bool silent = file.games == 0 && file.errors == 0 && !flags.summary && !flags.all_columns;
  if (!file.refusal &&
      (silent || flags.input.verbose || (flags.leaves && file.unchecked_leaves > 0)))
    print(summary_text(display_name(path), file, use_color(Stream::err)), Stream::err);
}

Exit summarise(const Flags& flags, Input& input) {
  if (flags.format == "board") throw Failure("--summary prints text, json or csv, not a board");
  const auto handicap = handicap_rule(flags.handicap);
  Standings standings;
  for (const std::string& path : flags.input.paths()) {
    note_doubts(path, input.read(path, {[&](const Record& record) { standings.add(record); }}),
                flags);
    standings.next_file();
  }
  const std::vector<Standing> bowlers = standings.all();
  const Summary summary{bowlers, handicap ? handicap : input.options().handicap, flags.leaves};
  print(flags.format == "text"   ? summary.text()
        : flags.format == "json" ? summary.json()
                                 : summary.csv(flags.all_columns));
  return input.finish();
}

Exit score(const Flags& flags) {
  Input input(flags.input, Input::text_on(Stream::err), Stream::err);
  if (flags.summary || flags.handicap || flags.leaves) return summarise(flags, input);
  const bool partial = flags.input.options.game.partial;
  const std::string_view format = flags.format;
  Board board(flags.ascii, input.rules());
  std::string buffer;
  const std::vector<std::string> paths = flags.input.paths();
  SavedCsv csv(partial, input.rules(), flags.all_columns);
  if (format == "csv") print(csv.header());
  for (const std::string& path : paths) {
    const std::string name = display_name(path);
    RecordSink sink{[&](const Record& record) {
      if (format == "csv") print(csv.take(name, record));
      if (record.kind != Record::Kind::game) return;
      if (format == "text") print(score_text(record, partial, is_terminal(Stream::out)));
      if (format == "json") print(game_json(name, record, partial));
      if (format == "board") print(board.row(record.game, record.annotations));
    }};
    if (format == "text" && !partial)
      sink.totals = [&](std::span<const std::uint16_t> totals) {
        print(totals_text(totals, buffer));
      };
    const FileSummary file = input.read(path, sink);
    print(csv.end_file());
    note_doubts(path, file, flags);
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
       "tenpin score --summary --handicap 90%230 league.xlsx",
       "echo X,7/,9 | tenpin score --partial"},
      flags->input.with(
          {{"--format", &flags->format, "", "How to print", {"text", "json", "csv", "board"}},
           {"--partial", &flags->input.options.game.partial, "",
            "Take unfinished games: print the settled and the highest total"},
           {"--summary", &flags->summary, "", "Print each player's figures instead"},
           {"--leaves", &flags->leaves, "",
            "Print the summary, with how often each leave came and was converted"},
           {"--strict", &flags->input.options.strict, "",
            "Treat spellings outside the grammar as errors"},
           {"--handicap", &flags->handicap, "PERCENT%BASE",
            "Print the summary, with each player's handicap"},
           {"--all-columns", &flags->all_columns, "",
            "Add to CSV all that is needed to read it back as it was"},
           {"--every-line", &flags->input.options.every_line, "",
            "With --from: answer blank lines and comments too"},
           {"--ascii", &flags->ascii, "", "Draw the board in ASCII"}}),
      [flags] { return score(*flags); }};
}

}  // namespace tenpin::cli
