// JSON and JSON Lines.
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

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
}  // namespace tenpin::testing::files
