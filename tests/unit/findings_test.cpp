// What a faulty line is told, and in which words.
#include <tests/unit/lines.hpp>

namespace tenpin::testing {
namespace {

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
      {first("-S"), "- unknown-mark@2/1"},
      {first("(72"), "- unknown-mark@1/1"},
      {first("[7)2"), "- unknown-mark@1/1 unknown-mark@3/1"},
      {first("1:"), "1=- empty-frame@3/1"},
      {tenth("1:"), "- unknown-mark@29/10"},
      {first("1(1)"), "- misplaced-split@2/1"},
  });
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
