// Text that is still being typed.
#include <tests/unit/files.hpp>

namespace tenpin::testing {
namespace {

FileResult read_typing(std::string_view text) {
  return read_bytes(text, {.game = {.partial = true, .typing = true}});
}

TEST(Typing, EveryStartOfALegalLineIsOneGameWithNoFinding) {
  // The running totals are 20, 39, 48, 66, 74, 84, 90, 120, 148 and 167.
  for (const std::string name : {"", "Ann: ", "Ann Lee ", "Sam: ", "Fred: ", "zoë: "}) {
    for (const char* balls :
         {"X 7/ 9- X -8 8/ -6 X X X81", "X,7/,9-,X,-8,8/,-6,X,X,X81", "X7/9-X-88/-6XXX81",
          "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1", "X 7 / 9 - X - 8 8 / - 6 X X X 8 1",
          "x (7)/ 9- (10) X F8 S8/ (7-10) -6 X X X81"}) {
      const std::string line = name + balls;
      for (std::string_view rest = line; !rest.empty();) {
        take_char(rest);
        const std::string start = line.substr(0, line.size() - rest.size());
        const FileResult file = read_typing(start);
        ASSERT_EQ(file.errors, 0U) << start << ": " << brief(file);
        ASSERT_EQ(file.totals.size(), 1U) << start;
        EXPECT_TRUE(rest.empty() ? file.totals[0] == 167 : file.totals[0] < 167) << start;
      }
    }
  }
}

TEST(Typing, AFaultIsStillAFault) {
  EXPECT_EQ(brief(read_typing("66")), "- too-many-pins@1:2/1");
  EXPECT_EQ(brief(read_typing("Ann: 7/ 66")), "Ann=- too-many-pins@1:10/2");
  EXPECT_EQ(brief(read_typing("Ann 7/ 66")), "Ann=- too-many-pins@1:9/2");
  EXPECT_EQ(brief(read_typing("X,13X,81,5/,X,18,33,X,X36")), "- missing-separator@1:5/3");
  EXPECT_GT(read_typing("X,X,X,X,X,X,X,X,X,XXX (7").errors, 0U);
}

}  // namespace
}  // namespace tenpin::testing
