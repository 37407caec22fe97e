// Recorded figures, sums and players. Each expected figure is worked from the rules.
#include <tenpin/league/handicap.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

const std::string frames = "Name," + numbered("F");
const std::string ann = "\nAnn," + card + ",";
const std::string bo = "\nBo," + second + ",";
const std::string cy = "\nCy," + third + ",";
const std::string three = "Ann=142; Bo=162; Cy=149";

TEST(Totals, EveryRunningTotalIsChecked) {
  const std::vector<Piece> totals = split({running}, ",");
  const std::string right = frames + "," + numbered("F", " Score") + ann + running;
  for (std::size_t wrong = 0; wrong < totals.size(); ++wrong) {
    std::string row = right;
    row[row.size() - running.size() + static_cast<std::size_t>(totals[wrong].column) - 1] = '7';
    EXPECT_EQ(read_bytes(row).records.at(1).findings.at(0).frame, static_cast<int>(wrong) + 1);
  }
  EXPECT_EQ(read(frames + ",F5 Score" + ann + "67"), "Ann=142 wrong-running-total@2:32/5");
  EXPECT_EQ(read(frames + ",Score1,Score2,Score3" + ann + "142,170,155"), "Ann=142");
}

TEST(Totals, AHighOneIsCheckedLikeAnyOther) {
  EXPECT_EQ(read("card;total\nXXXXXXXXXXXX;299\nXXXXXXXXXXX9;299"), "300 wrong-total@2:14; 299");
}

TEST(Totals, ValuesShowAColumnToBeOneWhateverItsHeading) {
  EXPECT_EQ(read(frames + ",Summe" + ann + "141" + bo + "162" + cy + "149"),
            "Ann=142 wrong-total@2:32; Bo=162; Cy=149");
  EXPECT_EQ(read(frames + ",Opponent" + ann + "142" + bo + "170"), "Ann=142; Bo=162");
  EXPECT_EQ(read(frames + ",Points" + ann + "2" + bo + "0"), "Ann=142; Bo=162");
  // Without bonuses, Ann knocked down 97 pins and Bo 107.
  EXPECT_EQ(read(frames + ",Pins" + ann + "97" + bo + "107"), "Ann=142; Bo=162");
}

TEST(Totals, TheOddRowOutIsTheOneAtFault) {
  const std::string header = frames + ",Hdcp,Total";
  EXPECT_EQ(read(header + ann + "30,142" + bo + "20,182" + cy + "-5,144"),
            "Ann=142 wrong-total@2:35; Bo=162; Cy=149");
  EXPECT_EQ(read(header + ann + "30,142" + bo + "20,162" + cy + "+5,149"), three);
  EXPECT_EQ(read(header + ann + "30,172\n," + second + ",,192"), "Ann=142; Ann=162");
  const std::string odd = frames + ",Spot,Total" + ann + "30,172";
  EXPECT_EQ(read(odd), "Ann=142");
  EXPECT_EQ(read(odd, {.handicap_column = "spot"}), "Ann=142");
}

TEST(Totals, SettleATenAndWithdrawAFix) {
  const std::string ten = "\nAnn,10," + card.substr(2) + ",";
  // As 1-, the first frame is worth 1 and not 14.
  EXPECT_EQ(read(frames + ",Total" + ten + "142" + ten + "129"), "Ann=142; Ann=129");
  EXPECT_EQ(read(frames + ten + "\n," + running), "Ann=142");
  const auto fix = [](const std::string& total) {
    return read_bytes("Ann: X13" + card.substr(4) + total).records.at(0).findings.at(0).fix;
  };
  EXPECT_EQ(fix(""), "Ann: " + card);
  EXPECT_EQ(fix(" = 142"), "Ann: " + card);
  EXPECT_EQ(fix(" = 150"), "");
}

TEST(Ten, OnlyItsOwnPlayersHabitsSettleIt) {
  const std::string ten = ": 10,11,11,11,11,11,11,11,11,11\n";
  const std::string shown = "Ann: X,X,X,X,X,X,X,X,X,XX0\n";
  EXPECT_EQ(read(shown + "Ann" + ten + "Bo" + ten), "Ann=290; Ann=19; Bo=- ambiguous-ten@3:5/1");
  EXPECT_EQ(read(shown + "Ann" + ten + "Ann: " + second),
            "Ann=290; Ann=19; - ambiguous-ten@2:6/1; Ann=162");
  EXPECT_EQ(read("Bo" + ten, {Format::lines, {Notation::sheet}}), "Bo=19");
}

TEST(Sums, ASeriesIsCheckedWhereverItStands) {
  const std::string header = frames + ",Series";
  const std::string again = "\nAnn," + second + ",";
  for (const auto& [first, last] :
       {std::pair{"", "304"}, {"304", ""}, {"304", "304"}, {"142", "304"}, {"1", "1"}}) {
    EXPECT_EQ(read(std::string(header).append(ann).append(first).append(again).append(last)),
              "Ann=142; Ann=162");
  }
  EXPECT_EQ(read(header + ann + "305" + again), "Ann=142; Ann=162; - wrong-sum@2:32");
  const std::string turns =
      frames + ",Total" + ann + "142" + bo + "162" + again + "162\nAnn total,,,,,,,,,,,";
  EXPECT_EQ(read(turns + "304"), "Ann=142; Bo=162; Ann=162");
  EXPECT_EQ(read(turns + "466"), "Ann=142; Bo=162; Ann=162; - wrong-sum@5:21");
}

TEST(Sums, ATeamsSheetAddsUpBothWays) {
  const std::string sheet =
      "Name,Game 1,Game 2,Series\nAnn,142,162,304\nBo,a140,150,290\nVacant,120,120,240\n";
  const std::string games = "Ann=(142); Ann=(162); Bo=(150)";
  EXPECT_EQ(
      read(sheet + "Scratch,402,432,834\nHandicap,50,50,100\nTotal,452,482,934\nPoints won,1,0,2"),
      games);
  EXPECT_EQ(read(sheet + "Owls,402,432,834"), games);
  EXPECT_EQ(read(sheet + "Total,402,433,835"), games + "; - wrong-sum@5:11");
  EXPECT_EQ(read(sheet + "Handicap,50,50,110"), games + "; - wrong-sum@5:16");
  EXPECT_EQ(read(sheet + "Cy,1420,150,292"), games + "; Cy=- impossible-total@5:4; Cy=(150)");
}

TEST(Sums, AHandicapIsAddedToEachGame) {
  const std::string sheet = "Name,Avg,G1,G2,G3,Series,Hdcp,Total\nAnn,204,200,210,190,600,23,";
  const std::string games = "Ann=(200); Ann=(210); Ann=(190)";
  EXPECT_EQ(read(sheet + "669", {.handicap = HandicapRule{90, 230}}), games);
  EXPECT_EQ(read(sheet + "668"), games + "; - wrong-sum@2:28");
  EXPECT_EQ(read(sheet + "669", {.handicap = HandicapRule{80, 230}}),
            games + " wrong-handicap@2:25");
}

// The figures are from CDE Software's forum.
TEST(Handicap, DropsItsFractionAndIsNeverNegative) {
  const HandicapRule rule = parse_handicap("90%230").value();
  for (const auto& [average, handicap] :
       {std::pair{204, 23}, {187, 38}, {189, 36}, {190, 36}, {240, 0}}) {
    EXPECT_EQ(handicap_for(rule, average), handicap);
  }
  for (const char* text : {"", "90", "90%", "%230", "101%200", "90%451", "-9%200"})
    EXPECT_FALSE(parse_handicap(text)) << text;
}

TEST(Players, KeepTheirNames) {
  EXPECT_EQ(read(frames + "\n't Hooft," + card + "\n'=1," + card), "'t Hooft=142; =1=142");
  EXPECT_EQ(read("Player ID,Card\n7,XXXXXXXXXXXX"), "7=300");
  EXPECT_EQ(read("Name;Game;Card\nAnn;1;" + card + "\n;2;" + card + "\n;1;" + card),
            "Ann=142; Ann=142; 142");
  EXPECT_EQ(read("file;line;name;card\na;1;Ann;" + card + "\na;2;;" + card), "Ann=142; 142");
  EXPECT_EQ(read("Name," + numbered("F") + ",Name," + numbered("F") + ann + "Bo," + second),
            "Ann=142; Bo=162");
  EXPECT_EQ(read("1. Ann: " + card + "\n2026-09-01 Ann game 2: " + second + "\n'#1: " + third),
            "Ann=142; Ann=162; #1=149");
}

}  // namespace
}  // namespace tenpin::testing::files
