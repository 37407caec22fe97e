// The layouts beyond a game a row, and what surrounds the games.
#include <tests/known/zip.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

const std::string by_frame = "Name," + numbered("F");
const std::string ann_row = "\nAnn," + card;

TEST(TwoRows, ALowGamesTotalsAreNoGameThoughTheyCouldBeOne) {
  EXPECT_EQ(read(by_frame + "\nAnn,X,7-,1-,6-,1-,45,-5,23,X,2/9\n,17,24,25,31,32,41,46,51,71,90"),
            "Ann=90");
}

TEST(TwoRows, AFindingIsAtTheFirstTotalThatDiffers) {
  const std::string wrong = ann_row + "\nScore,14,18,38,47,67,86,95,101,124,143";
  EXPECT_EQ(read(by_frame + wrong + wrong),
            "Ann=142; - wrong-running-total@3:13/3; Ann=142 wrong-running-total@5:13/3");
}

TEST(Header, MaySpanTwoRows) {
  std::string upper = "Name";
  std::string lower;
  for (int frame = 1; frame <= 10; ++frame) {
    upper += ",Frame " + std::to_string(frame) + (frame < 10 ? "," : ",,");
    lower += frame < 10 ? ",Ball 1,Ball 2" : ",Ball 1,Ball 2,Ball 3";
  }
  EXPECT_EQ(read(upper + "\n" + lower + "\nAnn," + boxes), "Ann=142");
  EXPECT_EQ(read("Name,Frames,,,,,,,,,,Total\n," + numbered("") + ann_row + ",141"),
            "Ann=142 wrong-total@3:32");
}

TEST(Markdown, AGutterGameIsNoRule) {
  EXPECT_EQ(read(with(numbered("F") + "\n--,--,--,--,--,--,--,--,--,--", ',', '|')), "0");
  EXPECT_EQ(read("| Name | Card |\n|:-|-|\n| **Ann** | `" + card + "` |"), "Ann=142");
}

TEST(Table, OneOfSomethingElseIsSetAside) {
  EXPECT_EQ(read(by_frame + ann_row + "\n\nTeam,Won,Lost\nOwls,3,1\nBo," + second),
            "Ann=142; Bo=162");
  EXPECT_EQ(read("Bowler:,Ann\nGame," + numbered("") + "\n1," + card), "Ann=142");
  EXPECT_EQ(read(by_frame + "\nAnn\nGame 1," + card + "\nBo\nGame 1," + second), "Ann=142; Bo=162");
}

TEST(Table, AFaultyCardIsNoTitleThoughNoRowHasAGoodOne) {
  EXPECT_EQ(read("name,card\nAnn,56"), "Ann=- too-many-pins@2:6/1");
}

TEST(Table, ACardOfDigitsIsFoundBesideANumber) {
  EXPECT_EQ(read("Lane;Marks;Name\n7;11,11,11,11,11,11,11,11,11,11;Ann"), "Ann=20");
}

TEST(Table, AnErrorInAFigureIsAFinding) {
  EXPECT_EQ(read(by_frame + ",Total" + ann_row + ",#REF!"), "Ann=142 mangled-cell@2:32");
  EXPECT_EQ(read(by_frame + ",Date" + ann_row + ",9/1"), "Ann=142");
}

TEST(Lines, ANameHoldsNoDateAndNoBalls) {
  for (const char* date :
       {"9/1 ", "Tue 1 Sep ", "[2026-09-01 19:30] ", "20260901 ", "1-Sep-26 7:30 PM "}) {
    EXPECT_EQ(read(date + ("Ann: " + card)), "Ann=142") << date;
  }
  EXPECT_EQ(read("Ann: X,13,X,81Bo: " + second), "- second-game@1:19");
  EXPECT_EQ(read("Ann: " + card + "\n" + running + "\nAnn: " + second + "\nSeries: 305"),
            "Ann=142; Ann=162; - wrong-sum@4:9");
}

TEST(Slips, ARowThatDoesNotLineUpIsOneFinding) {
  EXPECT_EQ(read(by_frame + ",Total" + ann_row + ",142,great game"), "Ann=142");
  EXPECT_EQ(read(by_frame + ann_row + ",142"), "Ann=142");
  EXPECT_EQ(read(by_frame + ",Total\nAnn,X,X,X,X,X,9-,72,81,45,195"), "Ann=- slipped-row@2:27");
  EXPECT_EQ(read(by_frame + ann_row + ",141"), "Ann=- slipped-row@2:32");
  EXPECT_EQ(read(numbered("F") + ",Name,Team\n" + card + ",Lee, Ann,Owls"),
            "Lee=- slipped-row@2:37");
  EXPECT_EQ(read(by_frame + ",Total" + ann_row.substr(1) + ",142" + ann_row),
            "- slipped-row@1:46; Ann=142");
  EXPECT_EQ(read("Name,G1,G2,Series\nAnn;100;100;200"), "Ann;100;100;200=- slipped-row@2:1");
}

TEST(Parts, BallsKeepTheirOrderWithNoFrameNumbers) {
  std::string rows = "player,ball,pins";
  for (int frame = 0; frame < 10; ++frame) rows += "\nAnn,1,2\nAnn,2,7";
  EXPECT_EQ(format_card(read_bytes(rows).records.at(1).game.value()),
            "27,27,27,27,27,27,27,27,27,27");
}

TEST(Parts, PlayersMayTakeTurnsAndRowsMayNotGoMissing) {
  std::string rows = "player,frame,marks";
  std::string lacking = rows;
  int frame = 0;
  for (const Piece& marks : split({card}, ",")) {
    const std::string number = ',' + std::to_string(++frame) + ',';
    rows.append("\nAnn")
        .append(number)
        .append(marks.text)
        .append("\nBo")
        .append(number)
        .append("45");
    if (frame != 4) lacking.append("\nAnn").append(number).append(marks.text);
  }
  EXPECT_EQ(read(rows + rows.substr(rows.find('\n'))), "Ann=142; Bo=90; Ann=142; Bo=90");
  EXPECT_EQ(read(lacking), "Ann=- misnumbered-frame@5:5");
}

TEST(Lines, FieldsAroundAGameAreTakenOnlyIfTheyCannotBeBalls) {
  for (const std::string& line :
       {"Sep 1, 2026\t19:30\tAnn\t" + card, "3) Ann - " + card + " - 142", card + "\tAnn\t142",
        "7;Ann;\"" + card + "\";142", "Ann: " + rolls + ",142",
        "Ann: " + card + " hdcp 20 total 162"}) {
    EXPECT_EQ(read(line), "Ann=142") << line;
  }
  EXPECT_EQ(read(card + " 141"), "142 wrong-total@1:28");
  EXPECT_EQ(read(third + ",45"), "- too-many-frames@1:28/11");
  EXPECT_EQ(read(rolls + ",7"), "- ball-after-game@1:40/10");
  // After a line with a total, a last number is no tenth frame.
  EXPECT_EQ(read(card + " 142\n11,11,11,11,11,11,11,11,11 18"), "142; - too-few-frames@2:27/10");
}

TEST(Lines, TitlesAndNamesStandAboveGamesButNotAmongBareOnes) {
  EXPECT_EQ(read("Week 1\n======\nAnn\n" + card + "\nGame 2: " + second + "\nBo\nCy:\n" + third),
            "Ann=142; Ann=162; - no-game@6:1; Cy=149");
  EXPECT_EQ(read(card + "\nWeek 2\n" + card), "142; - no-game@2:1; 142");
  EXPECT_EQ(read("Week 1"), "- no-game@1:1");
  EXPECT_EQ(read(std::string(20, '-') + "\n" + card), "0; - no-game@1:1; 142");
  EXPECT_EQ(read("# " + card + "\n" + second), "162");
}

TEST(Lines, EveryLineMayBeAnswered) {
  EXPECT_EQ(read("X,34\n\n# no\n",
                 {.layout = Layout::lines, .game = {Notation::card, true}, .every_line = true}),
            "24; 0; - no-game@3:1");
}

TEST(Unknown, ALayoutGetsOneFinding) {
  std::string rows = "city,a,b";
  for (int i = 0; i < 300; ++i) rows += "\nOslo,763,12";
  EXPECT_EQ(read(rows), "- unknown-layout@1:1");
}

TEST(Encoding, IsPassedToIconv) {
  EXPECT_EQ(read("\xA3ukasz: " + card, {.encoding = "cp1250"}), "Łukasz=142");
  EXPECT_TRUE(read(card + "\n\xFFnn: " + card, {.encoding = "utf-8"})
                  .starts_with("142; refused: line 2 is not utf-8 text"));
  EXPECT_EQ(read(card, {.encoding = "nope"}),
            "refused: 'nope' is no encoding; 'iconv -l' lists them");
  EXPECT_EQ(read("\uFEFFÉmile: " + card, {.encoding = "cp1250"}), "Émile=142");
}

std::string inline_cell(const std::string& text) {
  return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

TEST(Xlsx, CellsHaveTheirSavedValues) {
  const std::string header = "<row r='3'>" + inline_cell("Name") + inline_cell("Card") +
                             inline_cell("Total") + inline_cell("Date") + "</row>";
  const std::string strings = "<si><r><t>An</t></r><r><t>n</t></r><rPh><t>x</t></rPh></si>";
  const auto sheet = [&](const std::string& total) {
    return known::xlsx_of(header + "<row><c t='s'><v>0</v></c>" + inline_cell(card) + total +
                              "<c r='D4' s='1'><v>46266</v></c></row>",
                          strings);
  };
  EXPECT_EQ(read_bytes(sheet("")).records.at(1).date, "2026-09-01");
  EXPECT_EQ(read(sheet("<c><f>A1</f><v>141.99999999999997</v></c>")), "Ann=142");
  EXPECT_EQ(read(sheet("<c><f>A1</f><v>141</v></c>")), "Ann=142 wrong-total@4:3");
  EXPECT_EQ(read(sheet("<c s='1'><v>142</v></c>")), "Ann=142 mangled-cell@4:3");
  EXPECT_EQ(read_bytes(sheet("<c><f>A1</f></c>")).formulas, 1U);
  EXPECT_TRUE(
      read(sheet("<c t='s'><v>1</v></c>")).starts_with("refused: this workbook is damaged"));
  EXPECT_EQ(read(sheet(""), {.sheet = "week 1"}), "Ann=142");
  EXPECT_EQ(read(sheet(""), {.sheet = "Week 2"}),
            "refused: the workbook has no sheet 'Week 2'; it has 'Week 1'");
}

TEST(Ods, RepeatsAreExpandedWithinTheLimit) {
  const auto sheet = [](const std::string& rows) {
    return known::ods_of(
        "<t:table-row t:number-rows-repeated='1000000'><t:table-cell "
        "t:number-columns-repeated='1024'/></t:table-row>"
        "<t:table-row t:number-rows-repeated='" +
        rows +
        "'><t:table-cell t:number-columns-repeated='9'><o:annotation><x:p>a "
        "note</x:p></o:annotation>"
        "<x:p>X</x:p></t:table-cell><t:table-cell><x:p>X<x:span>X</x:span>X</x:p></t:table-cell></"
        "t:table-row>");
  };
  EXPECT_EQ(read(sheet("2")), "300; 300");
  EXPECT_EQ(read_bytes(sheet("2")).records.at(1).line, 1'000'002U);
  EXPECT_EQ(read(sheet("2000000000")),
            "refused: the workbook unpacks to more than the limit of 256 MiB");
}

TEST(Workbook, ThatCannotBeReadSaysWhy) {
  EXPECT_TRUE(read(known::zip_of({{"a.txt", ""}})).starts_with("refused: this is a zip archive"));
  EXPECT_TRUE(read(known::zip_of({{"content.xml", "<a>"}}))
                  .starts_with("refused: this workbook is damaged"));
  EXPECT_TRUE(read(known::zip_of({{"content.xml", "<!DOCTYPE a []><a/>"}}))
                  .starts_with("refused: this workbook is damaged"));
  EXPECT_TRUE(
      read(known::zip_of({{"content.xml", "?"}, {"META-INF/manifest.xml", "<m:encryption-data/>"}}))
          .starts_with("refused: this workbook is encrypted"));
}

}  // namespace
}  // namespace tenpin::testing::files
