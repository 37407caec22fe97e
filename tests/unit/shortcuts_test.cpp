// A shortcut that declines changes no result, so these say which texts each must take.
#include <gtest/gtest.h>

#include <tenpin/notation/bare_card.hpp>
#include <tenpin/notation/game_reader.hpp>
#include <tenpin/notation/plain.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

// The total, or -1 if the text is declined.
int plain_total(const std::string& text, Notation notation, const Rules& rules = {}) {
  Draft draft;
  return Plain(draft, rules).take_game(text, notation) ? draft.game->total() : -1;
}

TEST(Plain, TakesEachUsualSpellingOfAGoodGame) {
  for (const auto& [text, notation] : std::vector<std::pair<std::string, Notation>>{
           {card, Notation::card},
           {"x, 13, x, 81, 55, x, 18, 33, x, x36", Notation::card},
           {"X,S13,X,(8)1,5/,X,s18,33,X,XS36", Notation::sheet},
           {with(card, ',', ' '), Notation::spaced},
           {"X13X815/X1833XX36", Notation::compact},
           {rolls, Notation::rolls},
           {with(rolls, ',', ' '), Notation::rolls},
           {with(rolls, ',', ';'), Notation::rolls},
           {with(rolls, ',', '\t'), Notation::rolls},
           {"10, 1, 3, 10, 8, 1, 5, 5, 10, 1, 8, 3, 3, 10, 10, 3, 6", Notation::rolls},
           {zero_boxes, Notation::padded}})
    EXPECT_EQ(plain_total(text, notation), 142) << text;
  EXPECT_EQ(plain_total("F1,g1,G1,f1,01,-1,S9-,S1-,9/,--", Notation::card), 26);
  EXPECT_EQ(plain_total("1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", Notation::padded), 20);
  EXPECT_EQ(plain_total("34X,5/,111,111,111,111,111,111,111,111", Notation::card,
                        *find_rules("candlepin")),
            45);
}

TEST(Plain, CollectsNineGoodFrames) {
  PlainFrames frames;
  for (const char* frame : {"", "5", "55", "10", "X-", "-X", "/5", "123", "5?"})
    EXPECT_FALSE(frames.take(frame)) << frame;
  for (const char* frame : {"X", "x", "-/", "9/", "9-", "-9", "45", "90", "09"})
    EXPECT_TRUE(frames.take(frame)) << frame;
  EXPECT_FALSE(frames.take("X"));
  EXPECT_TRUE(std::ranges::equal(frames.balls(),
                                 std::vector{10, 10, 0, 10, 9, 1, 9, 0, 0, 9, 4, 5, 9, 0, 0, 9}));
}

TEST(Plain, TakesTheBoxesOfAScoreSheet) {
  std::array<std::string_view, max_balls> sheet{"10", "",  "1", "3",  "X",  "0", "8",
                                                "1",  "5", "/", "10", "0",  "1", "8",
                                                "3",  "3", "x", "",   "10", "3", "6"};
  const auto total = [&] {
    Draft draft;
    return Plain(draft, {}).take_boxes(sheet) ? draft.game->total() : -1;
  };
  EXPECT_EQ(total(), 142);
  sheet[18] = "1";
  for (const std::string_view unused : {"", "0"}) {
    sheet[20] = unused;
    EXPECT_EQ(total(), 118);
  }
}

TEST(Plain, TakesANameThatPlainlyEnds) {
  for (const auto& [line, name] : std::vector<std::pair<std::string, std::string>>{
           {"Ann:  1,2", "Ann"},
           {"A:1,2", "A"},
           {"Al 1,2", "Al"},
           {"Al,1,2", "Al"},
           {"Al\t1,2", "Al"},
           {"Zoë O'Neil-Li Jr.: 1,2", "Zoë O'Neil-Li Jr."}}) {
    std::string_view rest = line;
    EXPECT_EQ(take_plain_name(rest), name);
    EXPECT_EQ(rest, "1,2");
  }
  for (std::string_view line : {"", "A,1", "Lane 7,1", "Al Lane 7,1", "Al G:1", "Al.,1", "Al X,1",
                                "Al ", "Al;1", "-Al:1", ":1", "Al!1"})
    EXPECT_EQ(take_plain_name(line), "") << line;
}

TEST(Plain, IsTriedOnceTheNotationIsKnown) {
  for (const std::string& line : {"Ann: " + card, rolls, zero_boxes}) {
    GameReader reader({});
    Draft draft;
    EXPECT_FALSE(reader.accept(line, false, draft));
    ASSERT_TRUE(reader.read(line).game);
    EXPECT_TRUE(reader.accept(line, false, draft)) << line;
    // Pin counts have no spellings to report.
    EXPECT_EQ(reader.accept(line, true, draft), line[0] != 'A') << line;
  }
}

TEST(BareCard, TakesTheUsualFaults) {
  GameReader reader({});
  reader.context().worded = reader.context().spelled = false;
  Draft draft;
  for (const std::string& line : std::vector<std::string>{
           card, "Ann: " + card, "56" + card.substr(1), "Q" + card.substr(1), "Q5" + card.substr(1),
           card.substr(2), card + ",X,X", card + ",45", card + "XXXX", "X,," + card.substr(2),
           "123" + card.substr(1), "x, 13, x, 90, 5/, x, 18, 33, x, x36", "X,12,12,12,12,123",
           "1/1,123,123,123,1", card + ",X,X,X,X,X,X,X,X,X"})
    EXPECT_TRUE(reader.read_bare(line, draft)) << line;
}

TEST(BareCard, LeavesWhatMayBeSomethingElse) {
  const Context context({});
  Draft draft;
  for (const std::string& line : std::vector<std::string>{rolls,
                                                          running,
                                                          card + ",142",
                                                          card + ",12,12",
                                                          card + ",5,X",
                                                          card + ",",
                                                          "," + card,
                                                          "2026" + card.substr(1),
                                                          "1-1-26" + card.substr(1),
                                                          "XXXXXXXX" + card.substr(1),
                                                          "QX" + card.substr(1),
                                                          "Q55" + card.substr(1),
                                                          "Q,Q" + card.substr(4),
                                                          "Q," + card,
                                                          "10" + card.substr(1),
                                                          "55" + card.substr(1),
                                                          "X,X,X,X,X,X,X,X,X,X,X,X",
                                                          "X,12,12,12,12,12",
                                                          "1/1,123,123,123",
                                                          "1/,11,11,11,11,11,11,11,11,11,29",
                                                          "1/,--,--,--,--,--,--,--,--,--,10",
                                                          "1/,--,--,--,--,--,--,--,--,-2,12",
                                                          card + ",X,X,X,X,X,X,X,X,X,X"})
    EXPECT_FALSE(read_bare_card(line, context, draft)) << line;
}

}  // namespace
}  // namespace tenpin::testing::files
