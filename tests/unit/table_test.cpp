// Tables, and the audit of their recorded scores.
#include <tenpin/inference/labels.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

TEST(Table, ANameFollowsItsKeyAndAColon) {
  EXPECT_EQ(name_after_key("Player: Ann"), "Ann");
  EXPECT_EQ(name_after_key("Player"), "");
}

TEST(Table, HeadersOfManyKindsAreKnown) {
  const std::string rows = "\n" + boxes + "\n" + zero_boxes;
  for (const auto& [frame, ball] :
       {std::pair{"f", "_t"}, {"Frame", "Ball"}, {"F", " Roll "}, {"", "-"}}) {
    EXPECT_EQ(read(ball_headings(frame, ball) + rows), "142; 142") << frame;
  }
  EXPECT_EQ(read("Title\nsep=;\n\n" + with(numbered("") + ",Player\n" + card + ",Ann", ',', '\t')),
            "Ann=142");
  EXPECT_EQ(read("sep=|\n" + with(numbered("Frame ") + "\n" + card, ',', '|')), "142");
  EXPECT_EQ(read(numbered("roll_", "", 21) + "\n" + rolls + "\n" + boxes), "142; 142");
  EXPECT_EQ(read("Wer;Karte\nAnn;" + card), "Ann=142");
  EXPECT_EQ(read("name,game\nAnn,\"56\"\nBo,\"" + card + "\""), "Ann=(56); Bo=142");
  EXPECT_EQ(read("name,card\nAnn," + card), "Ann=142");
}

TEST(Table, CellsAreTakenAsSpreadsheetsWriteThem) {
  const std::string balls = ball_headings("f", "b") + "\n";
  EXPECT_EQ(read(balls + ",x,1.0,03,'X, ,8,1,5,/" + boxes.substr(19)), "142");
  EXPECT_EQ(read(balls + "10,,,3" + boxes.substr(7)), "- bad-pin-count@2:5/2");
  for (const char* unused : {"-", "NA", "NaN"}) {
    EXPECT_EQ(read(balls + "10," + unused + boxes.substr(3)), "142");
  }
  EXPECT_EQ(read(balls + "10,F" + boxes.substr(3)), "- extra-ball@2:4/1");
  EXPECT_EQ(read(balls + boxes.substr(0, 36) + "3,6,0\n10,,1,3"), "128; - too-few-frames@3:8/3");
  EXPECT_EQ(read(balls + boxes.substr(0, 36) + "3,6,1\n" + boxes + ",extra"),
            "- unearned-fill-ball@2:41/10; 142");
  const std::string frames = numbered("F") + "\n";
  EXPECT_EQ(read(frames + "X,13.0,X,8 1,5/,X,18,33,X,\"10,3,6\"\n" + frames + ",,\n"), "142");
  EXPECT_EQ(read(frames + "X0" + card.substr(1) + "\nX13,X,81,5/,X,18,33,X,X36"),
            "- extra-ball@2:2/1; - slipped-row@3:2/1");
  for (const char* cell :
       {"#VALUE!", "Err:510", "9.1E+19", "Aug-01", "8/1/2026", "2026-08-01 00:00:00", "46235"}) {
    EXPECT_EQ(read(frames + cell + card.substr(1)), "- mangled-cell@2:1/1") << cell;
  }
}

TEST(Table, QuotedCellsMaySpanLines) {
  const std::string header = "name," + numbered("F") + "\n";
  EXPECT_EQ(read(header + "\"Ann \"\"A\"\",\n\nLee\",56" + card.substr(1)),
            "Ann \"A\",\n\nLee=- too-many-pins@4:7/1");
  EXPECT_EQ(read(header + "\"Ann\"x," + card + "\nBo," + card), "- bad-quoting@2:1; Bo=142");
}

TEST(Table, NamesAndTotalsComeFromTheRightColumns) {
  const std::string bowlers = "Team,F1 Bowler,F2 Bowler," + numbered("F") + "\n";
  EXPECT_EQ(read(bowlers + "Owls,Ann,Ann," + card + "\nOwls,Ann,Bo," + card + "\nOwls,,," + card),
            "Ann=142; Owls=142; Owls=142");
  const std::string odd =
      "Wer,Ende,OpponentScore,Score1," + numbered("F") + "\nAnn,141,99,7," + card;
  EXPECT_EQ(read(odd), "Ann=142");
  EXPECT_EQ(read(odd, {.name_column = "wer", .total_column = "Ende"}), "Ann=142 wrong-total@2:5");
  EXPECT_EQ(read(odd, {.name_column = "Name"}), "refused: the table has no column 'Name'");
}

TEST(Table, TheFillBallsColumnMayHaveAName) {
  std::string headings = ball_headings("f", "b");
  headings.erase(headings.rfind(',') + 1);
  EXPECT_EQ(read(headings + "Bonus\n" + boxes), "142");
  EXPECT_EQ(read(headings + "F10 Fill ball\n" + boxes), "142");
  EXPECT_EQ(read(headings + "Lane,Bonus\n" + boxes + ",6"), "- missing-fill-ball@2:41/10");
  const std::string nine = std::string("\n").append(card, 0, 23);
  EXPECT_EQ(read(numbered("F", "", 12) + nine + "X,3,6" + nine + "X,36,0" + nine + "36,0,0" + nine +
                 "X,3,"),
            "142; 142; 128; - missing-fill-ball@5:28/10");
}

TEST(Table, AHeadingMayNameTheBallFirstOrStandOverAWholeFrame) {
  std::array<std::string, 4> headers;
  for (int place = 0; place < 21; ++place) {
    const std::string frame = std::to_string(std::min(place / 2 + 1, 10));
    const std::string ball = std::to_string(place == 20 ? 3 : place % 2 + 1);
    headers[0].append("Ball ").append(ball).append(" Frame ").append(frame).append(",");
    headers[1].append("Roll").append(frame).append("_").append(ball).append(",");
    headers[2].append(ball == "1" ? "Frame " + frame : "").append(",");
    headers[3].append(frame).append(",");
  }
  const std::string row = "Total\n" + boxes + ",142";
  for (const std::string& header : headers) EXPECT_EQ(read(header + row), "142") << header;
}

TEST(Table, ZerosMayFillTheRollColumnsAfterTheLastBall) {
  const std::string header = numbered("Roll ", "", 21) + "\n";
  EXPECT_EQ(read(header + rolls + ",0,0,0,0\n" + rolls + ",0,1,0,0"),
            "142; - ball-after-game@3:42/10");
  EXPECT_EQ(read(header + zero_boxes), "142");
}

TEST(Table, ASecondGameIsReadOnlyUnderAHeadingLikeTheFirst) {
  const std::string row = "\nAnn;XXXXXXXXXXXX;" + card;
  EXPECT_EQ(read("Name;OpponentCard;Card" + row), "Ann=142 second-game@2:5");
  EXPECT_EQ(read("Name;OpponentCard;Card" + row, {.ignored = {"opponentcard"}}), "Ann=142");
  EXPECT_EQ(read("Name;Card;Card 2" + row), "Ann=300; Ann=142");
  EXPECT_EQ(read("Name;Game 1;Game 2\nAnn;;" + card), "Ann=142");
  EXPECT_EQ(read("Name;Frames;Line;Counts\nAnn;10;" + card + ";" + rolls), "Ann=142");
}

TEST(Audit, ATotalMayIncludeTheHandicap) {
  const std::string row = "\n" + card + ",20,";
  EXPECT_EQ(read(numbered("F") + ",Hdcp,Total" + row + "162" + row + "142" + row + "162"),
            "142; 142 wrong-total@3:31; 142");
  EXPECT_EQ(read(R"({"handicap":20,"total":162,"rolls":[)" + rolls + "]}"), "142");
}

TEST(Table, AFooterOfSumsIsNoGame) {
  EXPECT_EQ(read("name," + numbered("F") + "\nTotal," + card + "\nTotal,20,8,20"), "Total=142");
}

TEST(Table, ColumnsMayBeNumberedFromZero) {
  EXPECT_EQ(read("roll_0," + numbered("roll_", "", 20) + "\n" + rolls), "142");
  EXPECT_EQ(read("frame_0," + numbered("frame_", "", 9) + "\n" + card), "142");
}

TEST(Table, NoGameIsPassedOverInSilence) {
  EXPECT_EQ(read(numbered("F") + "," + numbered("F") + "\n" + card + "," + card), "142; 142");
  EXPECT_EQ(read("Name," + numbered("F") + "\nAnn," + card + "\nTotal," + numbered("F") +
                 ",First name,Last name\n1," + card + ",Bo,Li"),
            "Ann=142; Bo Li=142 wrong-total@4:1");
}

TEST(Audit, ReportsTheFirstRunningTotalThatDiffersOnce) {
  const std::string header = numbered("F") + "," + numbered("F", "Score") + ",Total\n" + card + ",";
  EXPECT_EQ(read(header + "14,18,37,46,66,85,94,100,123,142,n/a"), "142");
  EXPECT_EQ(read(header + "14,4,19,9,20,19,9,6,23,19,142"), "142");
  EXPECT_EQ(read(header + "14,18,38,47,67,86,95,101,124,143,143"),
            "142 wrong-running-total@2:34/3");
  EXPECT_EQ(read(header + "14,18,38,46,66,85,94,100,123,142,124"),
            "142 wrong-running-total@2:34/3 wrong-total@2:61");
  EXPECT_EQ(read(header + "14,4,19,8,20,19,9,6,23,19,141"), "142 wrong-running-total@2:36/4");
}

}  // namespace
}  // namespace tenpin::testing::files
