// What reading a file gives that corpus/cases cannot show.
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

const std::string advice = "the whole file is right under other rules: pass ";

std::string suggest(const std::string& bytes, const FileOptions& options = {}) {
  return suggest_rules(other_rules([&] { return read_from(bytes); }, options));
}

TEST(OtherRules, AreNamedIfTheWholeFileIsRightUnderThem) {
  const std::string duckpin = "334,21-,---,---,---,---,---,---,X,5/7";
  const std::string both = advice + "--rules duckpin or --rules candlepin";
  EXPECT_EQ(suggest(duckpin), both);
  EXPECT_EQ(suggest("Name,Game 1,Game 2,Series\nAnn,362,200,562"), advice + "--rules five-pin");
  EXPECT_EQ(suggest("F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Leave 1,Leave 2\n9/,X,X,X,X,X,X,X,X,XXX,7-10,"),
            "");
  EXPECT_EQ(suggest("Ann: " + duckpin, {.strict = true}), both);
  EXPECT_EQ(suggest(duckpin, {.game = {.rules = find_rules("duckpin").value()}}),
            advice + "--rules candlepin");
  EXPECT_EQ(suggest(duckpin + '\n' + card), "");
  EXPECT_EQ(suggest("Ann: " + duckpin + " = 51"), "");
  // A wrong series is found only when the file has ended.
  EXPECT_EQ(suggest("Name;Card;Series\nAnn;" + duckpin + ";51"), "");
}

TEST(OtherRules, AreNotNamedForAFileWithNoBalls) {
  EXPECT_EQ(suggest("Name,G1,G2,Series\nAnn,142,162,305"), "");
}

TEST(OtherRules, AreNotNamedForAFileThatIsRefused) {
  const std::string game = "X,X,X,X,X,X,X,X,X,XXX\n";
  EXPECT_EQ(suggest(game + game + std::string(max_line_bytes + 1, 'X')), "");
}

TEST(Habits, AreRememberedHoweverManyPlayersThereAre) {
  const std::string strikes = ": X,X,X,X,X,X,X,X,X,XX0\n";
  const std::string ten = ": 10,11,11,11,11,11,11,11,11,11\n";
  std::string file;
  for (int i = 1; i < 10'000; ++i) file.append("P").append(std::to_string(i)).append(strikes);
  file += "Ann" + strikes + "Ann" + ten + "Bo" + strikes + "Bo" + ten;
  const std::vector<int> totals = read_bytes(file).totals;
  EXPECT_EQ(std::vector(totals.end() - 4, totals.end()), (std::vector{290, 19, 290, 19}));
}

TEST(Records, AreNotGivenAgainForALoneCardThatWentInBulk) {
  const std::string file = card + '\n' + second + "\n# " + std::string(card_window, '.');
  EXPECT_EQ(read_bytes(file, {}, SIZE_MAX, true).totals, (std::vector{142, 162}));
}

TEST(Records, KeepTheTextOfTheirLines) {
  const std::string line = "Ann: " + card + " # lane 7";
  std::string text;
  const auto take = [&](const Record& record) { text += record.text; };
  EXPECT_EQ(read_file(read_from(line), {}, {take}).games, 1U);
  EXPECT_EQ(text, line);
}

}  // namespace
}  // namespace tenpin::testing::files
