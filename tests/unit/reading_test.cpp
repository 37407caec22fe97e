// One line of text to a game, or to findings. A result reads `TOTAL code@column/frame ...`.
#include <gtest/gtest.h>

#include <tenpin/notation/game_reader.hpp>
#include <tests/unit/brief.hpp>

namespace tenpin::testing {
namespace {

struct Example {
  std::string text;
  std::string result;
};

void expect(const std::vector<Example>& examples, const ReadOptions& options = {}) {
  for (const auto& [text, result] : examples) {
    EXPECT_EQ(brief(read_game(text, options)), result) << text;
  }
}

// Lines of one file.
void expect_in_turn(const std::vector<Example>& examples, const ReadOptions& options = {}) {
  GameReader reader(options);
  for (const auto& [text, result] : examples) {
    const Draft draft = reader.read(text);
    EXPECT_EQ(draft.doubt ? brief("", {}, draft.doubt->findings) : brief(draft), result) << text;
  }
}

std::string times(int count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string misses(int frames) { return times(frames, ",--"); }
std::string first(const std::string& frame) { return frame + misses(9); }
std::string tenth(const std::string& frame) { return times(9, "--,") + frame; }  // At column 28.

const std::string card = "X,13,X,81,5/,X,18,33,X,X36";
const std::string spaced = "X 13 X 81 5/ X 18 33 X X36";
const std::string rolls = "10 1 3 10 8 1 5 5 10 1 8 3 3 10 10 3 6";
const std::string both_ways = "5,3,5,3,6,2,9,0,7,3,10,0,6,1,8,0,7,2,8,0";

TEST(Recovery, EveryIndependentFaultIsReportedOnce) {
  expect({
      {"56,-X,/5,5,X-,--,--,--,--,X5",
       "- too-many-pins@2/1 misplaced-strike@5/2 misplaced-spare@7/3 missing-ball@11/4 "
       "extra-ball@13/5 missing-fill-ball@29/10"},
      {"x,56" + misses(8), "- lower-case@1/1 too-many-pins@4/2"},
      {first("56x"), "- too-many-pins@2/1 lower-case@3/1"},
      {first("??"), "- unknown-mark@1/1"},
      {first("?5?"), "- unknown-mark@1/1 unknown-mark@3/1"},
      {"X.13" + misses(8), "- unknown-mark@2/1"},
      {"X.X" + misses(8), "- unknown-mark@2/1"},
      {"5?" + misses(8), "- unknown-mark@2/1 too-few-frames@27/10"},
      {"X.13" + misses(7) + ",5?,", "- unknown-mark@2/1 unknown-mark@28/9 trailing-separator@29"},
      {"XXX" + misses(7), "- missing-separator@2/2 missing-separator@3/3"},
      {"XXX" + misses(8), "- missing-separator@2/2 extra-ball@3/2"},
      {"X5" + misses(8), "- missing-separator@2/2 missing-ball@3/2"},
      {"X56" + misses(8), "- missing-separator@2/2 too-many-pins@3/2"},
      {"5,13" + misses(9), "- missing-ball@2/1 too-many-frames@30/11"},
      {"5,3" + misses(8), "- missing-ball@2/1 missing-ball@4/2"},
      {tenth("5,/X"), "- extra-separator@29/10"},
      {times(8, "--,") + "5,13", "- missing-ball@26/9"},
      {times(8, "--,") + "5,13,--", "- missing-ball@26/9 too-many-frames@30/11"},
      {tenth("5"), "- missing-ball@29/10"},
      {tenth("X"), "- missing-fill-ball@29/10"},
      {"," + first("--").substr(3), "- empty-frame@1/1"},
      {"", "- no-game@1"},
      {" , ", "- no-game@1"},
      {"56", "- too-many-pins@2/1"},
      {"5", "- too-few-frames@2/1"},
  });
}

TEST(Recovery, ATenthOfThreeBallsIsKnownWhenItComesEarly) {
  expect({
      {times(8, "X,") + "XXX", "- too-few-frames@17/9"},
      {times(7, "--,") + "9/X", "- too-few-frames@22/8"},
      {times(8, "--,") + "X81", "- too-few-frames@25/9"},
      {times(8, "--,") + "X5/X", "- missing-separator@26/10"},
      {times(8, "--,") + "X56", "- missing-separator@26/10 too-many-pins@27/10"},
      {times(8, "--,") + "12X", "- missing-separator@27/10 missing-fill-ball@28/10"},
      {times(7, "--,") + "X81,--", "- missing-separator@23/9"},
      {"X.13" + misses(7) + ",XXX", "- unknown-mark@2/1"},
      {"X.13,XX" + misses(6), "- unknown-mark@2/1 missing-separator@7/3"},
      {"-8/8/" + misses(7) + ",X81", "- extra-ball@3/1"},
  });
  expect({{"X,XXX", "- extra-ball@4/2"}}, {.partial = true});
  const Reading dropped = read_game(times(8, "--,") + "X81");
  EXPECT_EQ(dropped.diagnostics.at(0).message, "the game has only 9 frames");
  EXPECT_EQ(dropped.diagnostics.at(0).label, "only a tenth frame has three balls");
  EXPECT_EQ(dropped.diagnostics.at(0).help, "a frame or a separator is missing");
  EXPECT_EQ(dropped.diagnostics.at(0).fix, "");
}

TEST(Recovery, WithNoFrameBoundariesTheFirstRuleFaultEndsTheSearch) {
  expect({
      {"5 6 7 8" + times(16, " 0"), "- too-many-pins@3/1"},
      {"13 5 6 12" + times(16, " 0"), "- bad-pin-count@1/1 bad-pin-count@8"},
      {"-1" + times(19, " 0"), "- bad-pin-count@1/1"},
      {"0" + times(18, " 0"), "- missing-ball@38/10"},
      {"0" + times(17, " 0"), "- too-few-frames@36/10"},
      {"0" + times(16, " 0"), "- too-few-frames@34/9"},
      {"0" + times(20, " 0"), "- unearned-fill-ball@41/10"},
      {"0" + times(19, " 0") + " 77", "- bad-pin-count@41"},
      {"1,,1" + times(18, ",1"), "- bad-pin-count@3/1"},
      {"10,,,1" + times(17, ",1"), "- bad-pin-count@5/2"},
      {"1 ?" + times(18, " 1"), "- bad-pin-count@3/1"},
      {times(13, "X"), "- ball-after-game@13/10"},
      {times(12, "X") + "?", "- unknown-mark@13"},
      {times(11, "X"), "- missing-fill-ball@12/10"},
      {"10" + times(10, " 10"), "- missing-fill-ball@33/10"},
  });
}

TEST(Spelling, OneLegalGameIsClearlyMeant) {
  expect({
      {first("g9"), "9 gutter-mark@1/1"},
      {first("9f"), "9 foul-mark@2/1"},
      {first("−—"), "0 typographic-dash@1/1 typographic-dash@2/1"},
      {first("(7)2"), "9 split-mark@1/1"},
      {first("s1-"), "1 split-mark@1/1"},
      {first("①-"), "1 split-mark@1/1"},
      {first("❾-"), "9 split-mark@1/1"},
      {first("➆0"), "7 split-mark@1/1 zero-for-miss@2/1"},
      {first("-S9"), "9 split-mark@2/1"},
      {tenth("XS8/"), "20 split-mark@29/10"},
      {tenth("X46"), "20 spare-as-digits@30/10"},
      {first("1 3"), "4 stray-space@2/1"},
      {" " + card + " ", "142 stray-space@1"},
      {card + "\t", "142 stray-space@27"},
      {card + " ,,", "142 trailing-separator@28"},
      {card + "||", "142 trailing-separator@27"},
      {"X|" + card.substr(2), "142 wrong-separator@2"},
      {"X " + card.substr(2), "142 stray-space@2/1 wrong-separator@3/2"},
      {tenth("5/,5"), "15 fill-as-frame@31/10"},
      {tenth("XX,5"), "25 fill-as-frame@31/10"},
      {times(8, "X,") + "13,X,3,6", "238 fill-as-frame@22/10"},
      {"X,1,3" + times(16, ",-"), "18 other-notation@1 wrong-separator@2"},
      {"X,,1,3" + times(16, ",-"), "18 other-notation@1 wrong-separator@2"},
  });
}

TEST(Spelling, NearSplitsAreUnknownMarks) {
  expect({
      {first("⑩"), "- unknown-mark@1/1"},
      {first("S-"), "- unknown-mark@1/1"},
      {first("1S"), "- unknown-mark@2/1"},
      {first("(72"), "- unknown-mark@1/1"},
      {first("[7)2"), "- unknown-mark@1/1 unknown-mark@3/1"},
      {first("1:"), "1=- empty-frame@3/1"},
      {tenth("1:"), "- unknown-mark@29/10"},
      {first("1S1"), "- misplaced-split@2/1"},
  });
}

TEST(Notation, IsToldByItsShape) {
  using enum Notation;
  const std::vector<std::pair<std::string, Notation>> examples{
      {testing::spaced, spaced},
      {"X\t13  X 81 5/ X 18 33 X X36", spaced},
      {"X 13 X 81 5/ X 18 33 X X 3 6", spaced},
      {"X 1 3 X 8 1 5 / X 1 8 3 3 X X 3 6", marks},
      {"X13X815/X1833XX36", compact},
      {"X|13|X|81|5/|X|18|33|X|X||36", pipes},
      {"X|13|X|81|5/|X|18|33|X|X36", pipes},
      {"X|13|X|81|5/|X|18|33|X|X|3|6", pipes},
      {testing::rolls, rolls},
      {" [10, 1, 3, 10, 8, 1, 5, 5, 10, 1, 8, 3, 3, 10, 10, 3, 6.0] ", rolls},
      {"10;;1;3;10;;8;1;5;5;10;;1;8;3;3;10;;10;3;6", rolls},
      {"10 1 3 10 8 1 5 / 10 1 8 3 3 10 10 3 6", rolls},
      {"10 0 1 3 10 0 8 1 5 5 10 0 1 8 3 3 10 0 10 3 6", padded},
      {"Ann: " + testing::card, sheet},
  };
  for (const auto& [text, notation] : examples) {
    const Reading reading = read_game(text);
    EXPECT_EQ(reading.game, parse_card(testing::card)) << text;
    EXPECT_EQ(name_of(reading.notation), name_of(notation)) << text;
    EXPECT_EQ(find_notation(name_of(notation)), notation);
  }
  EXPECT_EQ(find_notation("cards"), std::nullopt);
  EXPECT_EQ(read_game("X" + times(11, " X")).notation, marks);
  EXPECT_EQ(read_game("X" + times(11, "|X")).notation, pipes);
}

TEST(Notation, EachIsWrittenAsDocumented) {
  const Game game = parse_card("X,-/,X,81,5/,X,18,33,X,-/6").value();
  const std::vector<std::string> texts{"X,0/,X,81,5/,X,18,33,X,0/6",
                                       "A B: X,F/,X,S81,5/,X,18,33,X,0/6",
                                       "X 0/ X 81 5/ X 18 33 X 0/6",
                                       "X 0 / X 8 1 5 / X 1 8 3 3 X 0 / 6",
                                       "X0/X815/X1833X0/6",
                                       "X|0/|X|81|5/|X|18|33|X|0/||6",
                                       "10 0 10 10 8 1 5 5 10 1 8 3 3 10 0 10 6",
                                       "10 0 0 10 10 0 8 1 5 5 10 0 1 8 3 3 10 0 0 10 6"};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    EXPECT_EQ(write_game(game, {notations[i], '0'}, {"A\nB", 0b10, 0b10000}), texts[i]);
  }
  EXPECT_EQ(write_game({}, {Notation::sheet}, {" #1\r"}), "'#1: ");
  EXPECT_EQ(write_game({}, {Notation::sheet}, {"\n"}), "");
  EXPECT_TRUE(write_game(*parse_card(tenth("XXX")), {Notation::pipes}).ends_with("|X||XX"));
  EXPECT_TRUE(write_game(*parse_card(tenth("45")), {Notation::pipes}).ends_with("|45||"));
}

TEST(Notation, FromHoldsALineToIt) {
  expect({{spaced, "142"},
          {card, "142 other-notation@1"},
          {"x" + spaced.substr(1), "142 lower-case@1/1"},
          {"10" + times(9, " 00"), "1"},
          {"X" + times(11, " X"), "300 fill-as-frame@21/10"},
          {"Ann: " + spaced, "Ann=142 name-prefix@1"},
          {"10" + times(11, " 10"), "- too-many-frames@31/11"}},
         {Notation::spaced});
  expect({{"0" + times(19, " 0"), "0"}}, {Notation::marks});
  expect({{card, "142"},
          {first("S8F"), "8"},
          {first("80"), "8 zero-for-miss@2/1"},
          {spaced, "142 other-notation@1"}},
         {Notation::sheet});
  expect({{"10" + times(9, " 10"), "- missing-fill-ball@30/10"},
          {both_ways, "101"},
          {"X" + times(11, " X"), "300 other-notation@1"}},
         {Notation::rolls});
  expect({{both_ways, "102"},
          {both_ways + ",0", "102"},
          {both_ways + ",1", "- unearned-fill-ball@42/10"},
          {rolls, "- extra-ball@4/1"},
          {"10", "- too-few-frames@3/2"},
          {times(18, "0 ") + "5 5 5 0", "- ball-after-game@43/10"}},
         {Notation::padded});
  expect({{"X|X|X|X|X|X|X|X|X|X||X", "- missing-fill-ball@23/10"},
          {"X|X|X|X|X|X|X|X|X|11|", "245 trailing-separator@21"}},
         {Notation::pipes});
  expect({{tenth("X,,36"), "- too-many-frames@30/11"},
          {"X|X|X|X|X|X|X|X|X|X||X|X", "- too-many-frames@21/11"}});
}

TEST(Notation, AFileInAnotherGetsOneFindingUntilItIsMixed) {
  expect_in_turn({{"X 56" + times(8, " --"), "- too-many-pins@4/2"},
                  {spaced, "142 other-notation@1"},
                  {spaced, "142"},
                  {card, "142"},
                  {spaced, "142 other-notation@1"},
                  {spaced, "142 other-notation@1"}});
  expect_in_turn({{"Ann: " + first("F9"), "Ann=9 name-prefix@1"},
                  {"Bo: " + first("S8-"), "Bo=8"},
                  {"Cy: " + first("x"), "Cy=10 name-prefix@1 lower-case@5/1"},
                  {"Bo: " + first("S8-"), "Bo=8 name-prefix@1 split-mark@5/1"}});
  expect_in_turn({{rolls, "142"}, {rolls, "142"}, {card, "142"}, {rolls, "142 other-notation@1"}});
  expect_in_turn({{"1" + times(19, " 1"), "20"},
                  {"X" + times(11, " X"), "300 other-notation@1"},
                  {"1" + times(19, " 1"), "20"}});
  expect_in_turn({{spaced, "142 other-notation@1"},
                  {"Ann: " + first("F9"), "Ann=9 name-prefix@1 foul-mark@6/1"}});
  expect_in_turn({{spaced, "142 other-notation@1"}, {spaced, "142 other-notation@1"}},
                 {Notation::card});
}

TEST(Ambiguity, TenIsOneThenZeroOnlyBesideAnXAndNoDash) {
  const std::string trap = "10 7/ 90 10 08 8/ 06 10 10 81";
  expect({{trap, "- ambiguous-ten@1/1"},
          {"56,10,56" + misses(7), "- too-many-pins@2/1"},
          {"10,56" + misses(8), "- ambiguous-ten@1/1"},
          {"9010" + times(8, "00"), "- ambiguous-ten@3/2"},
          {"X,10" + times(8, ",11"), "28 zero-for-miss@4/2"},
          {"X,10" + misses(8), "- ambiguous-ten@3/2"},
          {"X,10,1–" + times(7, ",11"), "- ambiguous-ten@3/2"},
          {times(9, "10,") + "XXX", "- ambiguous-ten@1/1"},
          {"X10" + times(8, "00"), "12 other-notation@1"},
          {"01,01" + misses(8), "2 zero-for-miss@1/1 zero-for-miss@4/2"},
          {"0101" + times(8, "--"), "2 other-notation@1"},
          {"10" + times(11, ",10"), "300"},
          {"X 10" + times(7, " X") + " X 5 3", "235 other-notation@1 fill-as-frame@22/10"}});
  expect_in_turn({{rolls, "142"},
                  {"10" + times(9, " 10"), "- missing-fill-ball@30/10"},
                  {trap, "- ambiguous-ten@1/1"}});
}

TEST(Ambiguity, PaddingIsSettledByAnEarlierLine) {
  const std::string padded = "10 0 1 3 10 0 8 1 5 5 10 0 1 8 3 3 10 0 10 3 6";
  expect_in_turn({{"1" + times(19, " 1"), "20"},
                  {both_ways, "- ambiguous-padding@1"},
                  {rolls, "142"},
                  {both_ways, "101"}});
  expect_in_turn({{padded + " 5", "- ball-after-game@48/10"},
                  {both_ways, "- ambiguous-padding@1"},
                  {padded, "142"},
                  {both_ways, "102"}});
  expect_in_turn({{"10 1", "- too-few-frames@5/2"}, {padded, "142"}});
  expect({{"10 0" + times(18, " 1") + " 0", "30"}, {times(16, "1 ") + "10 0 1 1 0", "30"}});
}

TEST(Ambiguity, ExtraFramesAreFillBallsOnlyOneBallEach) {
  expect({{tenth("X,36"), "- ambiguous-fill@30/10"},
          {tenth("X,56"), "- too-many-frames@30/11"},
          {tenth("X,36,1"), "- too-many-frames@30/11"},
          {tenth("5/,36"), "- too-many-frames@31/11"},
          {tenth("X,3,6,1"), "- fill-as-frame@30/10 too-many-frames@34/11"},
          {tenth("11,X"), "- too-many-frames@31/11"},
          {"56" + tenth("X,36").substr(2), "- too-many-pins@2/1 too-many-frames@30/11"}});
}

TEST(Name, EndsAtAColonOrWhereTheBallsBegin) {
  expect({
      {" Ann Lee :  " + card, "Ann Lee=142 name-prefix@2"},
      {"Lee, Ann: " + card, "Lee, Ann=142 name-prefix@1"},
      {"7: " + card, "7=142 name-prefix@1"},
      {"Bo," + card, "Bo=142 name-prefix@1"},
      {"Ann\t" + card, "Ann=142 name-prefix@1"},
      {"Ann Lee " + rolls, "Ann Lee=142"},
      {"Ann [" + rolls + "]", "Ann=142"},
      {"A " + rolls, "A=142"},
      {"A 10" + times(8, " 10") + " 1 1", "A=245"},
      {"山田 " + rolls, "山田=142"},
      {"Player 1," + rolls, "Player 1=142"},
      {"Ann 10" + times(11, ",10"), "Ann=300"},
      {"Ann 10,1,3,10,8,1,5,5,10,1,8,3,3,10,10,3,6", "Ann=142"},
      {"Ann G" + times(12, " 10"), "- ambiguous-name@1"},
      {"Ann G. " + card, "Ann G.=142 name-prefix@1"},
      {"Game 12 " + card, "Game 12=142 name-prefix@1"},
      {"Ann 1" + times(17, ",1") + ",5,5,4", "Ann=32"},
      {"Ann" + times(12, " X"), "Ann=300 other-notation@1 name-prefix@1"},
      {"Ann 5/" + times(9, " --"), "Ann=10 other-notation@1 name-prefix@1"},
      {"Ann" + times(13, " X"), "Ann=- name-prefix@1 ball-after-game@29/10"},
      {"Al," + card, "Al=142 name-prefix@1"},
      {"Ann 10" + times(9, ",10") + ",5", "Ann=- missing-fill-ball@36/10"},
      {first("q5"), "- unknown-mark@1/1"},
      {":" + card, "- unknown-mark@1/1"},
      {"Ann: X,13", "Ann=- too-few-frames@10/3"},
  });
}

TEST(Name, KeepsItsNumberOnceALineHasShownThatItHasOne) {
  const std::string a_ball_short = "Team 2" + times(19, " 1");
  expect_in_turn({{a_ball_short, "Team=21"},
                  {a_ball_short, "Team=21"},
                  {"Team 1 " + rolls, "Team 1=142"},
                  {a_ball_short, "Team 2=- missing-ball@45/10"},
                  {"Team: " + rolls, "Team=142"},
                  {"Lane 2" + times(19, " 1"), "Lane 2=- missing-ball@45/10"}});
}

TEST(Comment, StartsAtAHashThatIsNotInAName) {
  expect({{card + "# a: b", "142 comment@27"},
          {"Ann: " + card + " # b", "Ann=142 name-prefix@1 comment@33"},
          {"Lane #3: " + card + " #", "Lane #3=142 name-prefix@1 comment@37"},
          {"1 #3: " + card, "1 #3=142 name-prefix@1"},
          {"Tuesday league #3: " + card, "Tuesday league #3=142 name-prefix@1"},
          {"# a: " + card, "- no-game@1 comment@1"},
          {"XXXXXXXXX11# a: b", "245 other-notation@1 comment@12"},
          {rolls + " # b", "142"},
          {"Ann " + rolls + " # b", "Ann=142"},
          {"a1234567890 #3: " + card, "a1234567890 #3=142 name-prefix@1"}});
}

TEST(Prose, IsNoGame) {
  for (const char* text : {"Week 9", "ab", "Date: 2026-03-09",
                           "Scores:", "League night of 2026-03-09, lanes 17 and 18"}) {
    EXPECT_EQ(brief(read_game(text)), "- no-game@1") << text;
  }
}

TEST(Partial, TakesAnyStartOfAGame) {
  expect({{"X,7/,9", "39"},
          {"X", "0"},
          {"X,34,", "24 trailing-separator@5"},
          {"X 3 4", "24 other-notation@1"},
          {"5 3 4", "8"},
          {"5,3,4", "8"},
          {"X34", "24 other-notation@1"},
          {"X,5,3", "- missing-ball@4/2"},
          {"X-,13", "- extra-ball@2/1"},
          {"10 7", "- ambiguous-ten@1/1"},
          {"10 7 1", "26"}},
         {.partial = true});
}

TEST(Shape, DecidesWhichFaultsAreReported) {
  expect({
      {"5 13" + times(8, " X"), "- missing-ball@2/1 missing-fill-ball@21/10"},
      {"X,5,X,5,X,X,X,X,X,XXX", "- missing-ball@4/2 missing-ball@8/4"},
      {",1" + times(19, ",1"), "- bad-pin-count@1/1"},
      {"1,?,?" + times(17, ",1"), "- bad-pin-count@3/1 bad-pin-count@5"},
      {"1.0" + times(19, " 1.0"), "20"},
      {"10" + times(18, " -"), "10"},
      {"X F 3" + times(16, " -"), "16 other-notation@1 foul-mark@3/2"},
      {first("(8)6"), "- split-mark@1/1 too-many-pins@4/1"},
      {first("S8"), "- split-mark@1/1 missing-ball@3/1"},
      {"5/10" + misses(8), "- ambiguous-ten@3/2"},
      {"56,5/10" + misses(7), "- too-many-pins@2/1"},
      {"a", "- unknown-mark@1/1"},
  });
  EXPECT_FALSE(read_game("X 10" + times(16, " 1")).game);
  EXPECT_EQ(brief(read_game("5/", {.partial = true})), "0");
  EXPECT_EQ(read_game("X" + times(9, " X"), {.partial = true}).notation, Notation::spaced);
  EXPECT_EQ(read_game(times(12, "X") + "?").diagnostics.at(0).fix, "");
}

TEST(Shape, EarlierLinesOnlyTipTheBalance) {
  const std::string nines = "90" + times(9, " 90");
  expect_in_turn({{rolls, "142"},
                  {"5 13", "- missing-ball@2/1 too-few-frames@5/3"},
                  {nines, "90 other-notation@1"},
                  {nines, "90 other-notation@1"}});
  expect_in_turn({{spaced, "142 other-notation@1"}, {rolls, "142 other-notation@1"}});
  expect_in_turn(
      {{spaced, "142 other-notation@1"}, {"X" + times(18, " -"), "10 other-notation@1"}});
  expect_in_turn(
      {{card, "142"}, {first("--"), "0"}, {"11" + times(18, "-"), "2 other-notation@1"}});
}

TEST(Junk, GetsABoundedNumberOfFindings) {
  EXPECT_EQ(read_game(times(1000, "x")).diagnostics.size(), max_tokens + 1);
  EXPECT_LE(read_game(times(1000, "1 77 1 ")).diagnostics.size(), max_tokens);
  EXPECT_FALSE(read_game(card + times(1000, ",") + "X").game);
}

TEST(Message, SpeaksOfBowling) {
  const std::vector<Example> examples{
      {first("56"),
       "frame 1 knocks down 11 pins | only 5 pins were standing | a spare is written 5/ | "},
      {tenth("X92"),
       "the fill balls knock down 11 pins | only 1 pin was standing | a spare is written 9/ | "},
      {first("-X"),
       "frame 1 has a strike on a second ball | ten pins after a miss is a spare | a spare is "
       "written -/ | "},
      {first("1X"),
       "frame 1 has a strike on a second ball | only 9 pins were standing | a spare is written 1/ "
       "| "},
      {first("/"),
       "frame 1 has a spare on a full rack | this is the first ball at these pins | a spare "
       "follows its first ball, as in 7/; all ten at once is X | "},
      {first("3"), "frame 1 has only one ball | 7 pins still standing | a miss is a ball too | "},
      {first("X1"), "frame 1 has a second ball after a strike |  |  | "},
      {first("111"), "frame 1 has a third ball |  |  | "},
      {tenth("X"), "frame 10 is missing both fill balls | a strike in the tenth earns two |  | "},
      {tenth("5/"), "frame 10 is missing a fill ball | a spare in the tenth earns one |  | "},
      {tenth("11,11"), "the game has more than ten frames | frame 11 starts here |  | "},
      {tenth("X,36"),
       "an eleventh frame of two balls can be read in two ways | the fill balls, or a frame too "
       "many | as fill balls, write " +
           tenth("X36") + " (19); if a frame was typed twice, remove it | "},
      {"1? 1" + times(18, " 1"),
       "'1?' is no pin count | a ball is 0 to 10 pins, or one mark |  | "},
      {"X,X,X", "the game stops after 3 whole frames | a game has ten |  | "},
      {"X,," + card.substr(2), "frame 2 is empty |  | a separator is typed twice | " + card},
      {"X," + misses(8), "frame 2 is empty |  | a frame with no pins is written -- | "},
      {"X" + card.substr(2), "no separator stands between frames 1 and 2 |  |  | " + card},
      {first("55"), "a spare is written 5/ |  |  | " + first("5/")},
      {"X;" + card.substr(2), "frames are separated by commas, not ';' |  |  | " + card},
      {spaced,
       "this is the spaced notation, not a strict card |  | pass --from spaced if the file is "
       "meant to be written so | " +
           card},
      {"09" + times(18, " 1"),
       "'09' is no pin count | a ball is 0 to 10 pins, or one mark | a separator is probably "
       "missing between two balls | "},
      {"1 ?" + times(18, " 1"), "'?' is no pin count | a ball is 0 to 10 pins, or one mark |  | "},
      {"1,," + times(18, "1,"), "a ball is left blank | a ball is 0 to 10 pins, or one mark |  | "},
      {"10 7/ 90 10 08 8/ 06 10 10 81",
       "frame 1 is written 10, which may be a strike or one-then-zero | as one-then-zero: "
       "1-,7/,9-,1-,-8,8/,-6,1-,1-,81 (65); as a "
       "strike: X,7/,9-,X,-8,8/,-6,X,X,81 (146) | write X for a strike or 1- for one pin; or pass "
       "--from card if 10 means 1-, or --from rolls if these are pin counts | "},
      {both_ways,
       "a 0 after a strike may be a ball or padding | as rolls: 53,53,62,9-,7/,X,-6,18,-7,2/- "
       "(101); as padded: "
       "53,53,62,9-,7/,X,61,8-,72,8- (102) | pass --from rolls or --from padded | "},
  };
  for (const auto& [text, words] : examples) {
    const Diagnostic finding = read_game(text).diagnostics.at(0);
    EXPECT_EQ(finding.message + " | " + finding.label + " | " + finding.help + " | " + finding.fix,
              words);
  }
  EXPECT_EQ(read_game(first("\u0425")).diagnostics.at(0).message,
            "'\u0425' (U+0425) is not a bowling mark");
  EXPECT_EQ(read_game(first("1q")).diagnostics.at(0).message, "'q' is not a bowling mark");
  EXPECT_EQ(read_game(first("1§")).diagnostics.at(0).message, "'§' is not a bowling mark");
  const Diagnostic held = read_game(card, {Notation::spaced}).diagnostics.at(0);
  EXPECT_EQ(held.message + " | " + held.fix, "this is the card notation, not spaced | " + spaced);
  EXPECT_EQ(read_game(spaced, {Notation::card}).diagnostics.at(0).message,
            "this is the spaced notation, not a strict card");
}

}  // namespace
}  // namespace tenpin::testing
