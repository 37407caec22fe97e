// A shortcut that declines changes no result, so these say which texts each must take.
#include <gtest/gtest.h>

#include <tenpin/notation/game_reader.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/sources/tree.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

// The total, or -1 if the text is declined.
int plain_total(const std::string& text, Notation notation, const Rules& rules = {}) {
  Draft draft;
  return Plain(draft, rules).take_game(text, notation) ? draft.game->total() : -1;
}

TEST(Plain, TakesEachUsualSpellingOfAGoodGame) {
  for (const auto& [text, notation] : std::vector<std::pair<std::string, Notation>>{
           {card, Notation::card},
           {"x, 13, x, 81, 55, x, 18, 33, x, x36", Notation::card},
           {"X,S13,X,(8)1,5/,X,s18,33,X,XS36", Notation::sheet},
           {with(card, ',', ' '), Notation::spaced},
           {"X13X815/X1833XX36", Notation::compact},
           {rolls, Notation::rolls},
           {with(rolls, ',', ' '), Notation::rolls},
           {with(rolls, ',', ';'), Notation::rolls},
           {with(rolls, ',', '\t'), Notation::rolls},
           {"10, 1, 3, 10, 8, 1, 5, 5, 10, 1, 8, 3, 3, 10, 10, 3, 6", Notation::rolls},
           {zero_boxes, Notation::padded}})
    EXPECT_EQ(plain_total(text, notation), 142) << text;
  for (const char* tenth : {"XX(8)", "XXS8"})
    EXPECT_EQ(plain_total(std::string("S8/,--,--,--,--,--,--,--,--,") + tenth, Notation::card), 38);
  EXPECT_EQ(plain_total("--,--,--,--,--,--,--,--,--,90", Notation::card), 9);
  EXPECT_EQ(plain_total("F1,g1,G1,f1,01,-1,S9-,S1-,9/,--", Notation::card), 26);
  EXPECT_EQ(plain_total("1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", Notation::padded), 20);
  EXPECT_EQ(plain_total("34X,5/,111,111,111,111,111,111,111,111", Notation::card,
                        *find_rules("candlepin")),
            45);
}

// Every text that differs from this one by a character.
std::vector<std::string> near(const std::string& text) {
  std::vector<std::string> all{text};
  for (std::size_t at = 0; at <= text.size(); ++at) {
    all.push_back(std::string(text).erase(at, 1));
    for (const char c : std::string_view("0159:-/XSF(), ")) {
      all.push_back(std::string(text).insert(at, 1, c));
      all.push_back(std::string(text).replace(at, 1, 1, c));
    }
  }
  return all;
}

TEST(Plain, TakesOnlyWhatTheAssemblerReadsTheSameWay) {
  for (const auto& [good, notation] : std::vector<std::pair<std::string, Notation>>{
           {"X,S8/,(8)1,F/,12,20,12,12,12,XS8/", Notation::sheet},
           {"S8/,12,12,12,12,12,12,12,12,X-(8)", Notation::sheet},
           {"12,12,12,12,12,12,12,12,S8/,XX(8)", Notation::sheet},
           {"S8/12X1-121212201212", Notation::compact},
           {"10 1 3 10 8 1 5 5 10 1 8 3 3 10 1 3", Notation::rolls},
           {"10 0 1 3 10 0 8 1 5 5 10 0 1 8 3 3 10 0 1 3", Notation::padded}}) {
    for (const std::string& text : near(good)) {
      Draft draft{{.annotations = {.name = "Old", .fouls = 1}}, {true, true}};
      if (!Plain(draft, {}).take_game(text, notation)) continue;
      const Draft read = GameReader({notation}).read(text);
      EXPECT_TRUE(draft.game == read.game && draft.annotations == read.annotations &&
                  draft.habits == read.habits)
          << text;
    }
  }
}

TEST(Plain, LeavesWhatOnlyLooksLikePinCounts) {
  EXPECT_EQ(plain_total(with(rolls, ',', '-'), Notation::rolls), -1);
  EXPECT_EQ(plain_total(":" + rolls.substr(2), Notation::rolls), -1);
  EXPECT_EQ(plain_total(zero_boxes + ",0", Notation::padded), -1);
}

// What a list of these items gives, with room for three. It is not first in its document.
std::vector<int> pin_counts_in(const std::vector<std::string>& items,
                               Tree::Kind kind = Tree::Kind::number) {
  std::string text = "key: ";
  for (const std::string& item : items) text += item + ' ';
  Tree tree;
  tree.reset(text, 1);
  tree.add(Tree::Kind::text, 0, "key");
  const Value list = tree.next();
  EXPECT_TRUE(tree.open(Tree::Kind::list, 4));
  for (std::size_t at = 5; const std::string& item : items)
    tree.add(kind, std::exchange(at, at + item.size() + 1), item);
  tree.close();
  std::array<Pins, 3> room{};
  const auto counts = list.pin_counts(room);
  return {counts.begin(), counts.end()};
}

TEST(Plain, TakesAListOfPinCountsThatFits) {
  EXPECT_EQ(pin_counts_in({"0", "10", "9"}), (std::vector{0, 10, 9}));
  EXPECT_TRUE(pin_counts_in({"1", "2", "3", "4"}).empty());
  EXPECT_TRUE(pin_counts_in({"1"}, Tree::Kind::text).empty());
  for (const char* other : {"11", "20", "07", "-5", "1.", "1.0", "100", "1.0000000"})
    EXPECT_TRUE(pin_counts_in({"1", other}).empty()) << other;
}

TEST(Plain, LeavesTheRarerSpellingsOfOtherRules) {
  const Rules duckpin = *find_rules("duckpin");
  const std::string rest = ",111,111,111,111,111,111,111,111,111";
  EXPECT_EQ(plain_total("343" + rest, Notation::card, duckpin), 37);
  for (const char* frame : {"--10", "1S11", "34/", "34X", "12"})
    EXPECT_EQ(plain_total(frame + rest, Notation::card, duckpin), -1) << frame;
  std::string ones = "1";
  for (int ball = 1; ball < 27; ++ball) ones += " 1";
  EXPECT_EQ(plain_total("10 0 0 " + ones, Notation::padded, duckpin), 39);
  EXPECT_EQ(plain_total("1 1 1 1 1 " + ones, Notation::rolls, duckpin), -1);
  EXPECT_EQ(plain_total("1 1 1 1 " + ones, Notation::rolls, duckpin), -1);
  for (const Notation notation : {Notation::marks, Notation::pipes})
    EXPECT_EQ(plain_total(card, notation), -1);
}

TEST(Plain, CollectsNineGoodFrames) {
  for (const char* frame : {"", "5", "55", "10", "X-", "-X", "XX", "/5", "123", "5?"})
    EXPECT_EQ(PlainFrame::of(frame).size, 0) << frame;
  const std::array marks{"X", "x", "-/", "9/", "9-", "-9", "45", "90", "09", "X"};
  const PlainFrames frames([&](std::size_t i) -> auto& { return PlainFrame::of(marks[i]); });
  EXPECT_TRUE(std::ranges::equal(frames.balls(),
                                 std::vector{10, 10, 0, 10, 9, 1, 9, 0, 0, 9, 4, 5, 9, 0, 0, 9}));
}

TEST(Plain, TakesAFrameOrItsBoxesJustAsTheAssemblerDoes) {
  const std::vector<std::string> balls{"",  "0", "1",  "2",  "3", "4", "5", "6", "7",
                                       "8", "9", "10", "11", "-", "/", "X", "x", "?"};
  std::string frames = "name", boxes = "name", open_frames, open_boxes;
  for (int frame = 1; frame <= game_frames; ++frame) {
    const std::string heading = ",F" + std::to_string(frame);
    frames += heading;
    boxes.append(heading).append("B1").append(heading).append("B2");
    if (frame > 1) open_frames += ",12";
    if (frame > 1) open_boxes += ",1,2";
  }
  frames += "\nAnn,X" + open_frames + "\nAnn,";
  boxes += ",F10B3\nAnn,X," + open_boxes + ",\nAnn,";
  for (const std::string& first : balls) {
    for (const std::string& second : balls) {
      const std::array tables{
          std::string(frames).append(first).append(second).append(open_frames),
          std::string(boxes).append(first).append(",").append(second).append(open_boxes + ',')};
      for (const std::string& bytes : tables)
        EXPECT_EQ(read_bytes(bytes).records, read_bytes(bytes, {.shortcuts = false}).records)
            << bytes;
    }
  }
}

TEST(Plain, TakesANameThatPlainlyEnds) {
  for (const auto& [line, name] : std::vector<std::pair<std::string, std::string>>{
           {"Ann:  1,2", "Ann"},
           {"A:1,2", "A"},
           {"Al 1,2", "Al"},
           {"Al Game Li 1,2", "Al Game Li"},
           {"Al,1,2", "Al"},
           {"Al\t1,2", "Al"},
           {"Zoë O'Neil-Li Jr.: 1,2", "Zoë O'Neil-Li Jr."}}) {
    std::string_view rest = line;
    EXPECT_EQ(take_plain_name(rest), name);
    EXPECT_EQ(rest, "1,2");
  }
  std::string_view one_ball = "Al 1";
  EXPECT_EQ(take_plain_name(one_ball), "Al");
  for (std::string_view line : {"", "A,1", "Lane 7,1", "Al Lane 7,1", "Al G:1", "Al.,1", "Al X,1",
                                "Al ", "Al;1", "-Al:1", ":1", "Al!1"})
    EXPECT_EQ(take_plain_name(line), "") << line;
}

TEST(FastPath, CountsEachCardOnceAroundAFault) {
  std::string cards;
  for (int line = 0; line < 200; ++line) cards.append(card).append(line == 120 ? "X\n" : "\n");
  EXPECT_TRUE(tallies_alike(cards, {}, read_bytes(cards)));
  EXPECT_EQ(std::ranges::count(read_bytes(cards, {}, SIZE_MAX, true).totals, 142), 199);
}

TEST(Plain, IsTriedOnceTheNotationIsKnown) {
  for (const std::string& line : {"Ann: " + card, rolls, zero_boxes}) {
    GameReader reader({});
    Draft draft;
    EXPECT_FALSE(reader.accept(line, false, draft));
    ASSERT_TRUE(reader.read(line).game);
    EXPECT_TRUE(reader.accept(line, false, draft)) << line;
    // Pin counts have no spellings to report.
    EXPECT_EQ(reader.accept(line, true, draft), line[0] != 'A') << line;
  }
}

TEST(Plain, IsNotTriedOnPinCountsWhoseNotationIsAFinding) {
  GameReader reader({});
  ASSERT_TRUE(reader.read(card).game && reader.read(rolls).game);
  Draft draft;
  EXPECT_FALSE(reader.accept(rolls, true, draft));
  EXPECT_TRUE(reader.accept(rolls, false, draft));
}

TEST(Plain, CallsACardASheetOnlyIfToldTo) {
  for (const std::optional<Notation> from : {std::optional(Notation::sheet), {}}) {
    GameReader reader({from});
    ASSERT_TRUE(reader.read("Ann: " + card).game);
    Draft draft;
    ASSERT_TRUE(reader.accept(card, false, draft));
    EXPECT_EQ(draft.notation, from.value_or(Notation::card));
  }
}

}  // namespace
}  // namespace tenpin::testing::files
