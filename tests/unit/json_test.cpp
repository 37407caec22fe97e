// JSON, JSON Lines and YAML.
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

const std::string text = '"' + card + '"';
const std::string other = '"' + second + '"';
const FileOptions partial{.game = {.partial = true}};

TEST(Json, AnObjectThatContradictsItselfIsAFault) {
  const std::string both = R"({"rolls":[)" + rolls + R"(],"card":")";
  EXPECT_EQ(read(both + card + "\"}\n" + both + "XXXXXXXXXXXX\"}"),
            "142; - second-game@2:59 /card");
  EXPECT_EQ(read(R"({"frames":[{"frame":2,"rolls":[1,2]},{"frame":1,"rolls":[10]}]})", partial),
            "- misnumbered-frame@1:47 /frames/1/frame");
  EXPECT_EQ(read(R"({"total":1,"total":142,"card":)" + text + "}"), "- duplicate-key@1:13 /total");
}

TEST(Json, AFrameOrAGameMayHaveAKeyForEachBall) {
  EXPECT_EQ(read(R"([{"roll1":10},{"roll_1":7,"roll_2":2},{"first":1,"second":"/"}])", partial),
            "28");
  std::string frames;
  for (int frame = 10; frame >= 1; --frame)
    frames += ",\"f" + std::to_string(frame) + "\":\"" + (frame == 1 ? "X" : "45") + '"';
  EXPECT_EQ(read("{\"total\":100" + frames + "}"), "100");
  EXPECT_EQ(read("{\"total\":100,\"frames\":{" + frames.substr(1) + "}}"), "100");
}

TEST(Json, AFirstLineThatIsCutShortSwallowsNoGame) {
  const std::string line = "\n{\"card\":" + text + "}";
  EXPECT_EQ(read("{\"rolls\":[1," + line + line), "- bad-json@1:13; 142; 142");
  EXPECT_EQ(read("{\"games\":[" + text + "," + line + "\n]}"), "142; 142");
}

TEST(Json, ThePlayerComesBeforeAnyOtherName) {
  EXPECT_EQ(read(R"({"name":"League","Games":[{"name":"Game 1","player":{"name":"Ann"},"Rolls":[)" +
                 rolls + "]}]}"),
            "Ann=142");
  EXPECT_EQ(read(R"({"player":"Ann","games":[{"name":"Game 1","marks":)" + text + "}]}"),
            "Ann=142");
  EXPECT_EQ(read(R"({"name":"Ann","games":[{"name":"Game 1","marks":)" + text + "}]}"), "Ann=142");
  EXPECT_EQ(read(R"({"player":{"first_name":"Ann","last_name":"Lee"},"card":)" + text + "}"),
            "Ann Lee=142");
  EXPECT_EQ(read(R"({"name":"Owls","players":[{"id":7,"games":[)" + text + "]}]}"), "7=142");
  EXPECT_EQ(read(R"({"id":7,"card":)" + text + "}"), "142");
}

TEST(Json, AKeyIsANameUnlessItSaysSomethingElse) {
  EXPECT_EQ(read(R"({"ann":)" + text + R"(,"bo":[)" + other + "]}"), "ann=142; bo=162");
  EXPECT_EQ(read(R"({"name":"Tuesday","scores":{"Max":)" + text + "}}"), "Max=142");
  EXPECT_EQ(read(R"({"name":"Ann","games":{"Monday":)" + text + R"(,"2026-09-01":)" + other + "}}"),
            "Ann=142; Ann=162");
  EXPECT_EQ(read(R"({"Results":[)" + text + "]}"), "142");
  EXPECT_EQ(read(R"({"name":"Ann","card":)" + text + R"(,"rival":{"card":)" + other + "}}"),
            "Ann=142; rival=162");
}

TEST(Json, GamesMayBeBareOrNested) {
  const std::string frames = "[[10,0],[1,3],[10,null],[8,1],[5,5],[10],[1,8],[3,3],[10],[10,3,6]]";
  const std::string marks = R"(["X","13","X","81","5/","X","18","33","X","X36"])";
  for (const std::string& game :
       {frames, marks, text, "[\n" + rolls + "]", "[" + text + "]", "[[" + rolls + "]]",
        "{\"frames\":" + marks + "}", "{\"rolls\":[" + zero_boxes + "]}",
        "{\"league\":{\"games\":[" + frames + "]},\"lanes\":[7,8]}", "{\"rols\":[" + rolls + "]}",
        "{\"pins\":97,\"throws\":[" + rolls + "]}"}) {
    EXPECT_EQ(read(game), "142") << game;
  }
  EXPECT_EQ(read("{\"card\":" + text + ",\"games\":[" + text + "]}"), "142; 142");
  EXPECT_EQ(read("{\"bowler\":\"Ann\",\"games\":[" + text + ",{\"total\":99},7]}"),
            "Ann=142; Ann=(99); Ann=- no-game@1:68 /games/2");
}

TEST(Json, NothingThatCouldBeAGameIsPassedOver) {
  const std::string start = "{\"card\":" + text + ",\"note\":";
  EXPECT_EQ(read(start + "\"then " + second + "\"}"), "142 unread-balls@1:51 /note");
  EXPECT_EQ(read(start + other + "}"), "- second-game@1:46 /note");
  EXPECT_EQ(read(start + other + "}", {.ignored = {"note"}}), "142");
  EXPECT_EQ(
      read(
          start +
          R"("X,X,X at the end, 2026/09/01 19:30","splits":[0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]})"),
      "142");
}

TEST(Json, FiguresAreCheckedAtEveryLevel) {
  EXPECT_EQ(read(R"({"cumulative_score":[15],"rolls":[)" + rolls + "]}"),
            "142 wrong-running-total@1:22/1 /cumulative_score/0");
  EXPECT_EQ(read(R"({"score":142,"total":162,"card":)" + text + "}"),
            "142 wrong-total@1:22 /total");
  const std::string games =
      R"(,"handicap":10,"name":"Ann","games":[{"total":152,"card":)" + text + "}," + other + "]}";
  EXPECT_EQ(read("{\"series\":304" + games), "Ann=142; Ann=162");
  EXPECT_EQ(read("{\"series\":324" + games), "Ann=142; Ann=162");
  EXPECT_EQ(read("{\"series\":305" + games), "Ann=142; Ann=162; - wrong-sum@1:11 /series");
  EXPECT_EQ(read("{\"total\":57,\"games\":[" + text + "," + other + "]}"), "142; 162");
}

TEST(Json, FindingsHaveALineAColumnAndAPointer) {
  EXPECT_EQ(read("{\"games\":[{\"rolls\":[5,6]},\n {\"rolls\":[1,2.5]},\n{\"é\":1,\"card\":\"X,56" +
                 card.substr(4) + "\"}]}"),
            "- too-many-pins@1:23/1 /games/0/rolls/1; - bad-pin-count@2:14/1 /games/1/rolls/1; - "
            "too-many-pins@3:19/2 /games/2/card");
  const std::string line = R"({"card":)" + text;
  EXPECT_EQ(
      read(line + "\n" + line + ",\"score\":7}\n" + line + ",\n" + line + ",\"running\":[14,19]}"),
      "- bad-json@1:37; 142 wrong-total@2:46 /score; - bad-json@3:38; 142 "
      "wrong-running-total@4:52/2 /running/1");
  EXPECT_EQ(read("```\n" + line + "\n}"), "- bad-json@1:1; 142");
  EXPECT_EQ(read("[[10,0,0]]", partial), "- extra-ball@1:8/1 /0/2");
  EXPECT_EQ(read("{\n \"card\": x\n}"), "- bad-json@2:10");
  EXPECT_EQ(read(R"({"data":{"a/b~":{"name":"Bo","frames":[{"rolls":[{"pins":11}]}]}}})", partial),
            "Bo=- bad-pin-count@1:58/1 /data/a~1b~0/frames/0/rolls/0/pins");
}

TEST(Json, ObjectsThatAreNoGamesGetOneFinding) {
  const std::string line = "{\"city\":\"Oslo\"}\n";
  EXPECT_EQ(read(line + line + line), "- unknown-layout@1:1");
}

TEST(Json, AListOfOneThingThatIsNoPinCountIsNoGame) {
  for (const std::string ball : {"11", "100", "1.5", R"(":")"}) {
    for (const int count : {12, 20}) {
      std::string list = R"({"rolls":[)" + ball;
      for (int i = 1; i < count; ++i) list.append(",").append(ball);
      EXPECT_TRUE(read(list + "]}", {.game = {Notation::rolls}}).starts_with("- ")) << list;
    }
  }
}

TEST(Json, AnEndlessGameGetsABoundedNumberOfFindings) {
  std::string balls = "11";
  std::string parts = R"("scratch":0)";
  for (int i = 1; i < 1000; ++i) {
    balls += ",11";
    parts.append(R"(,"scratch":)").append(std::to_string(i % 100));
  }
  const std::array games{R"({"rolls":[)" + balls + "]}", R"({"frames":[[)" + balls + "]]}",
                         R"({"card":)" + text + R"(,"score":{)" + parts + "}}"};
  for (const std::string& game : games) {
    const auto errors = read_bytes(game).errors;
    EXPECT_GT(errors, 0U);
    EXPECT_LT(errors, 300U);
  }
}

TEST(Yaml, EachDocumentStandsAlone) {
  EXPECT_EQ(read("title: log\n---\ncard: " + card +
                 "\n---\ncard: [\n---\né: 1\nname: Bo\nrolls: [5, 6]\n...\n---\n"),
            "142; - bad-yaml@6:1; Bo=- too-many-pins@9:12/1 /rolls/1");
  EXPECT_EQ(read("Ann:\n  - " + card + "\nBo:\n  - '" + second + "'\n"), "Ann=142; Bo=162");
  EXPECT_EQ(read("frames: [81, 72, 63, 54, 45, 36, 27, 18, 81, 72]"), "90");
}

TEST(Yaml, AliasesAreFollowedWithinALimit) {
  EXPECT_EQ(read("games:\n- &a {name: Ann, card: " + text + "}\n- *a\n- {<<: *a, name: Bo}\n"),
            "Ann=142; Ann=142; Bo=142");
  EXPECT_EQ(read("games: &a [*a]"), "- bad-yaml@1:12");
  std::string laughs = "games: []\na0: &a0 [1, 1]\n";
  for (int i = 1; i < 40; ++i) {
    const std::string before = "*a" + std::to_string(i - 1);
    laughs.append("a")
        .append(std::to_string(i))
        .append(": &a")
        .append(std::to_string(i))
        .append(" [")
        .append(before)
        .append(", ")
        .append(before)
        .append("]\n");
  }
  EXPECT_EQ(brief(read_bytes(laughs)),
            "refused: the YAML's aliases stand for more than the limit of 16 MiB");
  EXPECT_EQ(read("games: " + std::string(64, '[')),
            "refused: the YAML nests deeper than the limit of 64 levels");
}

}  // namespace
}  // namespace tenpin::testing::files
