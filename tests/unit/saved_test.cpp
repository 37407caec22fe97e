// CSV with all its columns reads back as the file that it was saved from.
#include <filesystem>
#include <tenpin/report/saved.hpp>
#include <tenpin/report/summary.hpp>
#include <tests/unit/case_file.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing {
namespace {

struct Saved {
  std::string csv;
  std::string figures{};
  std::string games{};
  std::multiset<std::string_view> faults{};
  FileSummary summary{};
};

Saved save(std::string_view bytes, const FileOptions& options = {}) {
  SavedCsv writer(options.game.partial, options.game.rules, true);
  Saved saved{writer.header()};
  Standings standings;
  const auto take = [&](const Record& record) {
    saved.csv += writer.take("file", record);
    standings.add(record);
    for (const Finding& finding : record.findings) saved.faults.insert(info(finding.code).name);
    if (record.kind != Record::Kind::game || record.repeats == Record::Repeats::all) return;
    saved.games += record.game ? write_game(*record.game, {Notation::sheet}, record.annotations)
                               : record.annotations.name + " has no score";
    saved.games += '\n';
  };
  saved.summary = read_file(read_from(bytes), options, {take});
  saved.csv += writer.end_file();
  const std::vector<Standing> bowlers = standings.all();
  saved.figures = Summary{bowlers, {}, true}.json();
  return saved;
}

TEST(SavedCsv, EveryCaseReadsBackWithItsBowlersGamesAndFaults) {
  int files = 0;
  for (const auto& path : std::filesystem::directory_iterator(TENPIN_SOURCE_DIR "/corpus/cases")) {
    if (path.path().extension() != ".txt") continue;
    const std::string name = "corpus/cases/" + path.path().filename().string();
    for (const Case& example : read_cases(project_file(name))) {
      FileOptions options = example.options();
      options.strict = options.every_line = false;
      const std::string bytes = example.bytes();
      if (bytes.size() > 10'000) continue;
      const Saved first = save(bytes, options);
      // A name that is a game is found again, as well as stated.
      if (first.summary.refusal || first.csv.find("game stands under 'Name'") != npos) continue;
      SCOPED_TRACE(name + ':' + std::to_string(example.line) + '\n' + first.csv.substr(0, 2000));
      const Saved again =
          save(first.csv, {.game = {.partial = options.game.partial, .rules = options.game.rules}});
      EXPECT_EQ(again.faults, first.faults);
      // Those are spelled out in a name.
      if (first.csv.find("<U+") != npos || first.csv.find("<TAB>") != npos) continue;
      EXPECT_EQ(again.games, first.games);
      EXPECT_EQ(again.figures, first.figures);
      ++files;
    }
  }
  EXPECT_GT(files, 500);
}

TEST(SavedCsv, ARowHasTheBallsAndTheTotalThatWereRecorded) {
  EXPECT_EQ(
      save("Week 3\nAnn: F9,13,X,81,5/,X,18,33,X,X36\nBo: X,13,X,83,5/,X,18,33,X,X36 142\n"
           "Cy: X,13,X,81,5/,X,18,33,X,X36 124\n")
          .csv,
      "\uFEFFfile,line,name,card,total,date,team,game,week,event,id,sheet,occasion,rules,written,"
      "recorded,repeat,finding\n"
      "file,2,Ann,\"'-9,13,X,81,5/,X,18,33,X,X36\",137,,,,3,,,,1,tenpin,\"F9,13,X,81,5/"
      ",X,18,33,X,X36\",,,\n"
      "file,3,Bo,invalid,,,,,3,,,,1,tenpin,\"X,13,X,83,5/,X,18,33,X,X36\",142,,\n"
      "file,4,Cy,\"X,13,X,81,5/,X,18,33,X,X36\",142,,,,3,,,,1,tenpin,,124,,\n");
}

TEST(SavedCsv, ACardThatIsChangedWithoutItsWrittenBallsIsAFinding) {
  std::string csv = save("Ann: F9,13,X,81,5/,X,18,33,X,X36\n").csv;
  csv.replace(csv.find("-9,13"), 5, "-9,22");
  EXPECT_EQ(save(csv).faults, std::multiset<std::string_view>{"second-game"});
}

}  // namespace
}  // namespace tenpin::testing
