// How lines pair up into matches under the doubling rule.
#include <gtest/gtest.h>

#include <tenpin/inference/typed/matches.hpp>
#include <tests/unit/brief.hpp>

namespace tenpin::testing {
namespace {

// Each match as its first turns or else its findings, with `; ` after it.
std::string matches_in(std::initializer_list<std::string_view> lines) {
  std::string text;
  MatchReader reader(false, [&](const Match& match) {
    for (const Finding& finding : match.findings) text += brief(finding);
    if (match.findings.empty())
      text += std::to_string(match.player1.at(0)) + " v " + std::to_string(match.player2.at(0));
    text += "; ";
  });
  for (std::uint64_t number = 0; const std::string_view line : lines) reader.read({++number, line});
  reader.finish();
  return text;
}

TEST(Matches, AreTwoListsOnALineOrOneOnEachOfTwo) {
  EXPECT_EQ(matches_in({"1,9", "# lane 7", "2,9", "3,9", "4,9", "[5,9] [6,9]"}),
            "1 v 2; 3 v 4; 5 v 6; ");
  EXPECT_EQ(matches_in({"player1 = [1,9]", "player2 = [2,9]"}), "1 v 2; ");
}

TEST(Matches, AListWithNoOpponentDoesNotSpoilTheNext) {
  EXPECT_EQ(matches_in({"1,9", "[2,9] [3,9]"}), "bad-match@1:1; 2 v 3; ");
  EXPECT_EQ(matches_in({"1,9", "player1 = [2,9]", "player2 = [3,9]"}), "bad-match@1:1; 2 v 3; ");
}

}  // namespace
}  // namespace tenpin::testing
