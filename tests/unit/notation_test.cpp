// Which notation a line is in, and when that cannot be told.
#include <tests/unit/lines.hpp>

namespace tenpin::testing {
namespace {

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

TEST(Notation, OnlyCompactWithZerosCannotWriteAThirdBallOfTen) {
  const Game game = make_game_under({}, std::vector{0, 0, 10}).value();
  const Game three = make_game_under(*find_rules("duckpin"), std::vector{0, 0, 10}).value();
  EXPECT_TRUE(can_write(game, {Notation::compact, '0'}));
  EXPECT_FALSE(can_write(three, {Notation::compact, '0'}));
  EXPECT_TRUE(can_write(three, {Notation::compact, '-'}));
  EXPECT_TRUE(can_write(three, {Notation::spaced, '0'}));
}

}  // namespace
}  // namespace tenpin::testing
