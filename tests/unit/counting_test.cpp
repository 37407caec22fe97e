// Rows that are like the last, and games that are only counted, against the whole path.
#include <gtest/gtest.h>

#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

void expect_no_difference(const std::string& bytes, FileOptions options = {}) {
  const FileResult fast = read_bytes(bytes, options);
  for (const bool worded : {false, true})
    EXPECT_TRUE(tallies_alike(bytes, options, fast, worded)) << bytes;
  options.shortcuts = false;
  EXPECT_TRUE(fast.records == read_bytes(bytes, options).records) << bytes;
}

// The same game's headings and cells in each shape of table.
const std::array<std::pair<std::string, std::string>, 3> shapes{
    {{"card", '"' + card + '"'}, {numbered("F"), card}, {ball_headings("f", "b"), boxes}}};

std::string row_of(std::initializer_list<std::string> cells) {
  std::string row;
  for (const std::string& cell : cells) row.append(cell).append(",");
  row.back() = '\n';
  return row;
}

TEST(UsualRow, MayStartWithAnything) {
  for (const auto& [headings, game] : shapes) {
    for (const char* heading : {"name", "notes", "team", "game no", "what"}) {
      for (const std::string& first : std::vector<std::string>{
               "", "Bo", "Tot", "Totals", "* Average", "W/ hdcp", "Absent", "Game 2", "<<<<<<<",
               ">>>>>>>", "<Bo>", "\"Bo\"x", '"' + second + '"', "Anastasia Longname"}) {
        const std::string usual = row_of({"Ann", game, "142"});
        expect_no_difference(row_of({heading, headings, "total"}).append(usual).append(usual) +
                             row_of({first, game, "142"}).append(usual) +
                             row_of({"=======", game, "142"}));
      }
    }
  }
}

TEST(UsualRow, MayEndWithAnything) {
  for (const auto& [headings, game] : shapes) {
    for (const char* heading :
         {"total", "pinfall", "total pins", "my total", "total with handicap", "notes", "player",
          "", "handicap", "average", "series", "F10 score", "what"}) {
      for (const char* last :
           {"", "0", "7", "97", "142", "143", "-1", "7/", "abc", "45000", "142,7", "142,142"}) {
        const std::string usual = row_of({"Ann", game, "142"});
        expect_no_difference(row_of({"name", headings, heading}).append(usual).append(usual) +
                             row_of({"Ann", game, last}).append(usual) +
                             row_of({"Total", "", "569"}));
      }
    }
  }
}

TEST(UsualRow, MayHoldAnyGame) {
  const std::string low = "11,11,11,11,11,11,11,11,11,11";
  const std::string high = "90,11,11,11,11,11,11,11,11,11";
  for (const std::string& game : std::vector<std::string>{
           "--,--,--,--,--,--,--,--,--,--", "56" + card.substr(1), "10" + card.substr(1),
           "x" + card.substr(1), "X,13,X,,,,,,,", running, low, "02,04,06,08,10,12,14,16,18,20",
           "09,11,13,15,17,19,21,23,25,27", "Absent: " + card}) {
    for (const bool partial : {false, true}) {
      for (const std::string& above : {card, high, low}) {
        const FileOptions options{.game = {.partial = partial}};
        const std::string rows = row_of({"Ann", card, "142"}) + row_of({"Ann", above, ""});
        expect_no_difference(row_of({"name", numbered("F"), "total"}).append(rows) +
                                 row_of({"", game, "7"}).append(rows),
                             options);
        expect_no_difference("name,card,total\n" + row_of({"Ann", '"' + above + '"', ""}) +
                                 row_of({"Ann", '"' + game + '"', "7"}),
                             options);
      }
    }
  }
}

TEST(UsualRow, HidesNoOtherBalls) {
  const std::string frames = "name," + numbered("F");
  expect_no_difference(row_of({frames, "fill"}) + row_of({"Ann", card, ""}) +
                       row_of({"Ann", third, "7"}));
  for (const std::string& others :
       {std::string("a,b,c,d,e,f,g,h"), numbered("R", "", 8), numbered("F", "", 8)}) {
    const std::string usual = row_of({"Ann", card, ",,,,,,,"});
    expect_no_difference(row_of({frames, others}) + usual +
                         row_of({"Ann", card, "9/,8/,7/,6/,5/,4/,3/,2/"}));
  }
  expect_no_difference(row_of({frames, "total"}) + row_of({"Ann", card, "142"}) +
                       row_of({"Ann", third, "7/5"}));
}

TEST(UsualRow, IsNoAbsenceAndMayBeTheFirstGoodOne) {
  expect_no_difference("name,card\nAnn,XXXXXXXXXXXX\nAbsent," + std::string(20, '-'));
  expect_no_difference(row_of({"name", numbered("F"), "total"}) +
                       row_of({"Ann", "56" + card.substr(1), "142"}) +
                       row_of({"Ann", card, "142"}) + ",,,,,,,,,,,284\n");
}

TEST(CountedGame, InJsonHasTheSameFindings) {
  expect_no_difference(R"({"rolls":[5,5,5,6]})", {.strict = true});
  expect_no_difference(
      R"({"frames":[{"rolls":[1,1],"score":2},[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1]]})");
}

TEST(CountedGame, IsNotMistakenForANamesakes) {
  const std::string abe = "Abe: " + card + '\n';
  EXPECT_EQ(read(abe + abe + "Ace: " + card, {.strict = false}), "Abe=142; Abe=142; Ace=142");
}

TEST(CountedGame, StillCountsInASum) {
  for (const char* total : {"142", "141"}) {
    for (const char* sum : {"284", "304", "426", "446"}) {
      expect_no_difference(
          row_of({"name", "date", numbered("F"), "total"}) +
          row_of({"Ann", "2026-01-05", card, "142"}) + row_of({"Ann", "2026-01-12", card, total}) +
          row_of({"Ann", "2026-01-12", second, "162"}) + row_of({"Total", ",,,,,,,,,,", sum}));
    }
  }
}

// How many records of games a file gives when only their number is wanted.
int records_of(const std::string& bytes, const FileOptions& options = {.strict = false}) {
  int records = 0;
  const auto take = [&](const Record& record) { records += record.game ? 1 : 0; };
  (void)read_file(read_from(bytes), options,
                  {.take = take, .only_count = true, .worded = [] { return false; }});
  return records;
}

TEST(CountedGame, NeedsNoWholeRecord) {
  EXPECT_EQ(records_of("Ann: x" + card.substr(1)), 0);
  for (const auto& [headings, game] : shapes) {
    for (const char* total : {"142", "141", "0"})
      EXPECT_EQ(records_of(row_of({headings, "total"}) + row_of({game, total})), 0)
          << headings << total;
    EXPECT_EQ(records_of(row_of({headings, "handicap"}) + row_of({game, "20"})), 1) << headings;
  }
}

TEST(CountedGame, OfManyStrictCardsIsCountedOnce) {
  std::string cards;
  for (int line = 0; line < 200; ++line) cards.append(card).append(line == 120 ? "X\n" : "\n");
  expect_no_difference(cards);
  const std::vector<int> totals = read_bytes(cards, {}, SIZE_MAX, true).totals;
  EXPECT_EQ(std::ranges::count(totals, 142), 199);
}

}  // namespace
}  // namespace tenpin::testing::files
