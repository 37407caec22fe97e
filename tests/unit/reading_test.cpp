// Which part of a line is the game: names, comments, prose and unfinished games.
#include <tests/unit/lines.hpp>

namespace tenpin::testing {
namespace {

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

}  // namespace
}  // namespace tenpin::testing
