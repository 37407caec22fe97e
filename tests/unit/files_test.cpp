// Whole files to records. A finding reads `code@line:column/frame`.
#include <gtest/gtest.h>

#include <tests/unit/brief.hpp>

namespace tenpin::testing {
namespace {

const std::string card = "X,13,X,81,5/,X,18,33,X,X36";
const std::string rolls = "10,1,3,10,8,1,5,5,10,1,8,3,3,10,10,3,6";
const std::string boxes = "10,,1,3,10,,8,1,5,5,10,,1,8,3,3,10,,10,3,6";
const std::string zero_boxes = "10,0,1,3,10,0,8,1,5,5,10,0,1,8,3,3,10,0,10,3,6";

// Reads a file whole and a byte at a time.
std::string read(const std::string& bytes, const FileOptions& options = {}) {
  std::string whole = brief(read_file(bytes, options));
  EXPECT_EQ(brief(read_file(bytes, options, 1)), whole);
  return whole;
}

std::string numbered(const std::string& before, const std::string& after = "", int count = 10) {
  std::string headings;
  for (int i = 1; i <= count; ++i) {
    headings.append(i > 1 ? "," : "").append(before).append(std::to_string(i)).append(after);
  }
  return headings;
}

std::string ball_headings(const std::string& frame, const std::string& ball) {
  std::string headings;
  for (int i = 1; i <= 10; ++i) {
    headings +=
        numbered(std::string(frame).append(std::to_string(i)).append(ball), "", i < 10 ? 2 : 3) +
        (i < 10 ? "," : "");
  }
  return headings;
}

std::string with(std::string text, char from, char to) {
  std::ranges::replace(text, from, to);
  return text;
}

TEST(Samples, EveryGoodFileHoldsTheSameFiveGames) {
  for (const char* name :
       {"balls.csv", "card-column.csv", "cards.txt", "compact.txt", "contest.txt", "export.csv",
        "frames.csv", "games.json", "games.jsonl", "marks.txt", "named-rolls.txt", "pipes.txt",
        "rolls.txt", "spaced.txt", "throws.txt", "typed.txt"}) {
    const FileResult file = read_file(project_file(std::string("corpus/examples/good/") + name));
    EXPECT_EQ(file.totals, (std::vector{142, 162, 300, 122, 149})) << name;
    for (const Record& record : file.records) {
      EXPECT_TRUE(std::ranges::all_of(record.reading.diagnostics, is_spelling)) << name;
    }
  }
}

TEST(Samples, EveryFaultyFileGetsItsFaultsAndNoOthers) {
  const auto faulty = [](const std::string& name) {
    return read(project_file("corpus/examples/faulty/" + name));
  };
  EXPECT_EQ(faulty("balls.csv"),
            "Ann=- extra-ball@2:25/1; Bo=162 wrong-total@3:15; Cy=300; Dee=- "
            "missing-fill-ball@5:63/10; Émile=- too-many-pins@6:62/10");
  EXPECT_EQ(faulty("named-rolls.txt"),
            "ANN=- bad-pin-count@1:8/2; BO=- bad-pin-count@2:27/7; CY=300; DEE=- "
            "missing-fill-ball@4:43/10; EMILE=- unearned-fill-ball@5:44/10");
  EXPECT_EQ(faulty("frames.csv"),
            "Ann=142; Dee=- mangled-cell@3:5/1 missing-ball@3:22/5; Émile=- mangled-cell@4:7/1");
  EXPECT_EQ(faulty("contest.txt"), "142; 162; 300; - wrong-count@1:1");
  EXPECT_EQ(faulty("totals-only.csv"), "- no-balls@1:1; skipped");
  EXPECT_EQ(faulty("tens.txt"), "- ambiguous-ten@1:1/1");
}

TEST(Encoding, HowAFileWasSavedIsNoFinding) {
  const std::string latin = "\xC9mile," + rolls + "\r\n\r\n";
  std::string little;
  std::string big;
  for (const char c : latin) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  for (const std::string& bytes : {latin, little, big, "\xFF\xFE" + little, "\xFE\xFF" + big,
                                   "\uFEFFÉmile," + rolls, "\r \rÉmile," + rolls + "\r"}) {
    EXPECT_EQ(read(bytes), "Émile=142");
  }
  EXPECT_EQ(read("Ann\x80\x81," + rolls), "Ann€\uFFFD=142");
  EXPECT_EQ(read(card + "\r\n\r" + card + ",\n"), "142; 142 trailing-separator@3:27");
}

TEST(Refusal, NamesWhatTheFileIsOrTheLimit) {
  const auto refusal = [](const std::string& bytes) {
    return read_file(bytes).refusal.value_or("none");
  };
  EXPECT_EQ(refusal(std::string("\x7F"
                                "ELF\0",
                                5)),
            "this is a binary file, not text");
  EXPECT_EQ(refusal(std::string("\xFF\xFE\x00\xDC"
                                "a\0b\0",
                                8)),
            "this is a binary file, not text");
  EXPECT_EQ(refusal("\xFF\xFEX"), "this is a binary file, not text");
  EXPECT_TRUE(refusal("PK\x03\x04").ends_with("save the sheet as CSV"));
  EXPECT_TRUE(refusal("\xD0\xCF\x11\xE0\xA1").ends_with("save the sheet as CSV"));
  EXPECT_TRUE(
      refusal("games:\n  - name: Ann\n    card: " + card).starts_with("this looks like YAML"));
  EXPECT_EQ(refusal(std::string(max_line_bytes, '1')), "none");
  EXPECT_EQ(refusal("\n" + std::string(max_line_bytes + 1, '1')),
            "line 2 is longer than the limit of 1 MiB");
  EXPECT_EQ(refusal("{\"card\":" + std::string(max_line_bytes, ' ') + "null}"), "none");
  EXPECT_EQ(refusal(std::string(64, '[') + std::string(64, ']')), "none");
  EXPECT_EQ(refusal(std::string(65, '[')), "line 1 nests JSON deeper than the limit of 64 levels");
  EXPECT_EQ(read(card + "\n" + '\0' + card), "142; - unknown-mark@2:1/1");
}

TEST(Lines, AFileWithNoGamesIsAFault) {
  for (const std::string& bytes :
       {std::string(), std::string("\n \n"), std::string("{\"games\":[]}"), numbered("F")}) {
    EXPECT_EQ(read(bytes), "- empty-input@");
  }
}

TEST(Lines, AFaultyFirstGameDoesNotMislead) {
  EXPECT_EQ(read("Week 9\n56," + card.substr(2) + "\n" + card),
            "- no-game@1:1; - too-many-pins@2:2/1; 142");
  EXPECT_EQ(read("# counts\n" + rolls), "142");
}

TEST(Lines, PinCountsFromOneToTenAreNoHeader) {
  EXPECT_EQ(read("1,0,2,0,3,0,4,0,5,0,6,0,7,0,8,0,9,0,10,0,0"), "55");
}

TEST(Contest, TheCountMustMatch) {
  EXPECT_EQ(read("1\n" + card + "\n" + card), "142; 142; - wrong-count@1:1");
  EXPECT_EQ(read("0\n"), "- wrong-count@1:1");
  EXPECT_EQ(read(card, {Layout::contest}), "- wrong-count@1:1; 142");
  EXPECT_EQ(read("1\n" + card, {Layout::lines}), "- too-few-frames@1:2/1; 142");
}

TEST(FastPath, KeepsLineNumbersCountsAndWhatCardsSettle) {
  std::string cards;
  for (int i = 0; i < 5000; ++i) cards += card + "\r\n";
  const std::string gutter = "--,--,--,--,--,--,--,--,--,--\n";
  const FileResult file = read_file(
      "5003\n" + gutter + cards + "10" + gutter.substr(2) + "56\n" + std::string(64, '\n'), {},
      100'000, true);
  EXPECT_LT(file.records.size(), 20U);
  EXPECT_EQ(std::ranges::count(file.totals, 142), 5000);
  EXPECT_TRUE(brief(file).ends_with("; 1 zero-for-miss@5003:2/1; - too-many-pins@5004:2/1"))
      << brief(file);
  EXPECT_TRUE(brief(read_file(gutter + cards + "10" + gutter.substr(2) + std::string(64, '\n'), {},
                              std::string::npos, true))
                  .ends_with("1 zero-for-miss@5002:2/1"));
}

TEST(FastPath, StopsWhenTheTotalsAreFullOrTheWindowIsShort) {
  std::string cards;
  for (int i = 0; i < 9; ++i) cards += card + "\n";
  for (const CardScorer scorer : card_scorers()) {
    for (const std::size_t size : {card_window - 1, card_window, cards.size()})
      EXPECT_TRUE(fast_path_agrees(scorer, cards.substr(0, size))) << size;
  }
}

TEST(Throws, AFaultCostsOneGame) {
  std::string bytes = "player,pins\nAnn,5\nAnn,6\n";
  for (int i = 0; i < 18 + 20; ++i) bytes += "Ann,1\n";
  EXPECT_EQ(read(bytes + "What a night\nBo,X\n"),
            "Ann=- too-many-pins@3:5/1; Ann=20; - no-game@42:1; Bo=- too-few-frames@43:5/2");
  EXPECT_EQ(read("Ann: 5\nAnn: 3\n", {.game = {.partial = true}}), "Ann=8");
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
  EXPECT_EQ(read("Spieler;Karte\nAnn;" + card), "142");
  EXPECT_EQ(read("name,game\nAnn,\"56\"\nBo,\"" + card + "\""),
            "Ann=- too-many-pins@2:7/1; Bo=142");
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
            "- extra-ball@2:2/1; - extra-ball@3:2/1 too-few-frames@3:23/9");
  for (const char* cell :
       {"#VALUE!", "Err:510", "9.1E+19", "Aug-01", "8/1/2026", "2026-08-01 00:00:00", "46235"}) {
    EXPECT_EQ(read(frames + cell + card.substr(1)), "- mangled-cell@2:1/1") << cell;
  }
}

TEST(Table, QuotedCellsMaySpanLines) {
  const std::string header = "name," + numbered("F") + "\n";
  EXPECT_EQ(read(header + "\"Ann \"\"A\"\",\n\nLee\",56" + card.substr(1)),
            "Ann \"A\",\n\nLee=- too-many-pins@4:7/1");
  EXPECT_EQ(read(header + "\"Ann\"x," + card + "\nBo," + card), "Ann=- bad-quoting@2:1; Bo=142");
}

TEST(Table, NamesAndTotalsComeFromTheRightColumns) {
  const std::string bowlers = "Team,F1 Bowler,F2 Bowler," + numbered("F") + "\n";
  EXPECT_EQ(read(bowlers + "Owls,Ann,Ann," + card + "\nOwls,Ann,Bo," + card + "\nOwls,,," + card),
            "Ann=142; Owls=142; Owls=142");
  const std::string odd =
      "Who,Summe,OpponentScore,Score1," + numbered("F") + "\nAnn,141,99,7," + card;
  EXPECT_EQ(read(odd), "142");
  EXPECT_EQ(read(odd, {.name_column = "who", .total_column = "Summe"}), "Ann=142 wrong-total@2:5");
  EXPECT_EQ(read(odd, {.name_column = "Name"}), "refused: the table has no column 'Name'");
}

TEST(Table, TheFillBallsColumnMayHaveAName) {
  std::string headings = ball_headings("f", "b");
  headings.erase(headings.rfind(',') + 1);
  EXPECT_EQ(read(headings + "Bonus\n" + boxes), "142");
  EXPECT_EQ(read(headings + "F10 Fill ball\n" + boxes), "142");
  EXPECT_EQ(read(headings + "Lane,Bonus\n" + boxes + ",6"), "- missing-fill-ball@2:41/10");
  const std::string nine = "\n" + card.substr(0, 23);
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

TEST(Table, ALookAlikeCardColumnIsNotScored) {
  const std::string row = "\nAnn;XXXXXXXXXXXX;" + card;
  EXPECT_EQ(read("Name;OpponentCard;Card" + row), "Ann=142");
  EXPECT_EQ(read("Name;OpponentCard;Line" + row + row), "- second-game@2:18; Ann=300; Ann=300");
  EXPECT_EQ(read("Name;Card;Card 2" + row), "- second-game@1:11; Ann=300");
  EXPECT_EQ(read("Name;Game 1;Game 2\nAnn;;" + card), "- second-game@1:6; Ann=142");
  EXPECT_EQ(read("Name;Frames;Line;Counts\nAnn;10;" + card + ";" + rolls), "Ann=142");
}

TEST(Audit, ATotalMayIncludeTheHandicap) {
  const std::string row = "\n" + card + ",20,";
  EXPECT_EQ(read(numbered("F") + ",Hdcp,Total" + row + "162" + row + "142" + row + "163"),
            "142; 142; 142 wrong-total@4:31");
  EXPECT_EQ(read(R"({"handicap":20,"total":162,"rolls":[)" + rolls + "]}"), "142");
}

TEST(Json, AnObjectThatContradictsItselfIsAFault) {
  const std::string both = R"({"rolls":[)" + rolls + R"(],"card":")";
  EXPECT_EQ(read(both + card + "\"}\n" + both + "XXXXXXXXXXXX\"}"), "142; - second-game@2:/card");
  EXPECT_EQ(read(R"({"frames":[{"frame":2,"rolls":[1,2]},{"frame":1,"rolls":[10]}]})",
                 {.game = {.partial = true}}),
            "- misnumbered-frame@1:/frames/1/frame");
}

TEST(Json, AFrameMayHaveAMemberForEachBall) {
  EXPECT_EQ(read(R"([{"roll1":10},{"roll_1":7,"roll_2":2},{"first":1,"second":"/"}])",
                 {.game = {.partial = true}}),
            "28");
}

TEST(Json, AFirstLineThatIsCutShortSwallowsNoGame) {
  const std::string line = "\n{\"card\":\"" + card + "\"}";
  EXPECT_EQ(read("{\"rolls\":[1," + line + line), "- bad-json@1:13; 142; 142");
}

TEST(Table, AFooterOfSumsIsNoGame) {
  EXPECT_EQ(read("name," + numbered("F") + "\nTotal," + card + "\nTotal,20,8,20"),
            "Total=142; skipped");
}

TEST(Table, ColumnsMayBeNumberedFromZero) {
  EXPECT_EQ(read("roll_0," + numbered("roll_", "", 20) + "\n" + rolls), "142");
  EXPECT_EQ(read("frame_0," + numbered("frame_", "", 9) + "\n" + card), "142");
}

TEST(Table, NoGameIsPassedOverInSilence) {
  EXPECT_EQ(read(numbered("F") + "," + numbered("F") + "\n" + card + "," + card),
            "- second-game@1:32; 142");
  EXPECT_EQ(read("Name," + numbered("F") + "\nAnn," + card + "\nTotal," + numbered("F") +
                 ",First name,Last name\n1," + card + ",Bo,Li"),
            "Ann=142; Bo Li=142 wrong-total@4:1");
}

TEST(Json, ThePlayerAndTheScratchScoreComeFirst) {
  EXPECT_EQ(
      read(
          R"({"name":"League","Games":[{"name":"Game 1","player":{"name":"Ann"},"total":162,"score":142,"Rolls":[)" +
          rolls + "]}]}"),
      "Ann=142");
  EXPECT_EQ(read(R"({"player":"Ann","games":[{"name":"Game 1","marks":")" + card + "\"}]}"),
            "Ann=142");
  EXPECT_EQ(read(R"({"cumulative_score":[15],"rolls":[)" + rolls + "]}"),
            "142 wrong-running-total@1:/cumulative_score/0 frame 1");
  EXPECT_EQ(
      read(R"([{"player":"Ann","pins":5},{"player":"Bo","pins":1}])", {.game = {.partial = true}}),
      "Ann=- no-game@1:/0; Bo=- no-game@1:/1");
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

TEST(Json, GamesMayBeBareOrNested) {
  const std::string frames = "[[10,0],[1,3],[10,null],[8,1],[5,5],[10],[1,8],[3,3],[10],[10,3,6]]";
  const std::string marks = R"(["X","13","X","81","5/","X","18","33","X","X36"])";
  const std::string text = '"' + card + '"';
  for (const std::string& game :
       {frames, marks, text, "[\n" + rolls + "]", "[" + text + "]", "[[" + rolls + "]]",
        "{\"frames\":" + marks + "}", "{\"rolls\":[" + zero_boxes + "]}",
        "{\"league\":{\"games\":[" + frames + "]},\"lanes\":[7,8]}",
        "{\"pins\":99,\"throws\":[" + rolls + "]}"}) {
    EXPECT_EQ(read(game), "142") << game;
  }
  EXPECT_EQ(read("{\"card\":" + text + ",\"games\":[" + text + "]}"), "142; 142");
  EXPECT_EQ(read("{\"bowler\":\"Ann\",\"games\":[" + text + ",{\"total\":99},7]}"),
            "Ann=142; skipped; Ann=- no-game@1:/games/2");
}

TEST(Json, FaultsAreLocatedByPointerOrLine) {
  std::string frames;
  for (int frame = 1; frame <= 10; ++frame) {
    frames.append(frame > 1 ? "," : "")
        .append(R"({"throws":[{"pins":1},{"pins":0}],"cumulative_score":)")
        .append(std::to_string(frame < 4 ? frame : 9))
        .append("}");
  }
  EXPECT_EQ(read("{\"frames\":[" + frames + "]}"),
            "10 wrong-running-total@1:/frames/3/cumulative_score frame 4");
  EXPECT_EQ(
      read(R"({"games":[{"rolls":[5,6]},{"rolls":[1,2.5]},{"frames":[[1,2],[]]}]})"),
      "- too-many-pins@1:/games/0/rolls/1 frame 1; - bad-pin-count@1:/games/1/rolls/1 frame 1; "
      "- empty-frame@1:/games/2/frames/1 frame 2 too-few-frames@1:/games/2/frames/1 frame 3");
  const std::string line = R"({"card":")" + card + '"';
  EXPECT_EQ(
      read(line + "\n" + line + ",\"score\":7}\n" + line + ",\n" + line + ",\"running\":[14,19]}"),
      "- bad-json@1:37; 142 wrong-total@2:/score; - bad-json@3:38; 142 "
      "wrong-running-total@4:/running/1 frame 2");
  EXPECT_EQ(read("```\n" + line + "\n}"), "- bad-json@1:1; 142");
  EXPECT_EQ(read("[[10,0,0]]", {.game = {.partial = true}}), "- extra-ball@1:/0/1 frame 1");
  EXPECT_EQ(read("{\n \"card\": x\n}"), "- bad-json@2:10");
  EXPECT_EQ(read(R"({"a/b":{"rolls":[5],"running":[9]},"c~":{"frames":[{"rolls":[{"pins":11}]}]}})",
                 {.game = {.partial = true}}),
            "0; - bad-pin-count@1:/c~0/frames/0/rolls/0/pins frame 1");
}

}  // namespace
}  // namespace tenpin::testing
