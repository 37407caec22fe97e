// A shortcut that declines changes no result, so these say which texts each must take.
#include <gtest/gtest.h>

#include <tenpin/layouts/read.hpp>
#include <tenpin/notation/bare_card.hpp>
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
      Draft draft{{.annotations = {.name = "Old", .late_fouls = 1}}, {true, true}};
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

using Sheet = std::array<std::string_view, max_balls>;
constexpr Sheet sheet{"10", "",  "1", "3", "10", "0",  "8", "1",  "5", "/", "10",
                      "0",  "1", "8", "3", "3",  "10", "",  "10", "3", "6"};

// The sheet with other texts from one box on.
std::optional<Draft> take_boxes(std::size_t at, const std::vector<std::string_view>& texts,
                                const Rules& rules = {}) {
  Sheet changed = sheet;
  std::ranges::copy(texts, changed.data() + at);
  Draft draft;
  return Plain(draft, rules).take_boxes([&](std::size_t box) { return changed[box]; })
             ? std::optional(draft)
             : std::nullopt;
}

TEST(Plain, TakesTheBoxesOfAScoreSheet) {
  EXPECT_EQ(take_boxes(0, {}).value().game.value().total(), 142);
  EXPECT_EQ(take_boxes(18, {"1", "3", ""}).value().game.value().total(), 118);
  EXPECT_EQ(take_boxes(18, {"1", "3", "0"}).value().game.value().total(), 118);
  EXPECT_EQ(take_boxes(18, {"1", "/", "3"}).value().game.value().total(), 133);
  EXPECT_EQ(take_boxes(0, {}).value().habits, Habits());
  EXPECT_EQ(take_boxes(0, {"x", "", "1", "-"}).value().habits, (Habits{true, true}));
}

TEST(Plain, LeavesAnyOtherBoxes) {
  for (const std::size_t at : {2U, 18U}) {
    for (const auto& frame : std::vector<std::vector<std::string_view>>{
             {"?", "3"}, {"1", "?"}, {"1", "X"}, {"/", "3"}, {"1", ""}, {"9", "9"}, {"", "3"}})
      EXPECT_FALSE(take_boxes(at, frame)) << at << frame[0] << frame[1];
  }
  EXPECT_FALSE(take_boxes(18, {"?", "1", "3"}));
  EXPECT_FALSE(take_boxes(18, {"1", "?", "3"}));
  EXPECT_FALSE(take_boxes(0, {}, *find_rules("no-tap-9")));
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
    reader.context().spelled = false;
    ASSERT_TRUE(reader.read_bare(card, draft));
    EXPECT_EQ(draft.notation, from.value_or(Notation::card));
  }
}

TEST(BareCard, IsTakenOnlyIfNoFindingWouldBeShown) {
  GameReader reader({});
  Draft draft;
  const std::string typed = "x" + card.substr(1);
  EXPECT_TRUE(reader.read_bare(card, draft));
  EXPECT_FALSE(reader.read_bare(typed, draft));
  reader.context().spelled = false;
  EXPECT_TRUE(reader.read_bare(typed, draft));
  EXPECT_FALSE(reader.read_bare("Ann," + typed, draft));
  EXPECT_FALSE(reader.read_bare(card + "X", draft));
  EXPECT_EQ(reader.read(typed).diagnostics.at(0).fix, "");
}

TEST(BareCard, TakesTheUsualFaults) {
  GameReader reader({});
  reader.context().worded = reader.context().spelled = false;
  Draft draft;
  for (const std::string& line : std::vector<std::string>{
           card, "Ann: " + card, "56" + card.substr(1), "Q" + card.substr(1), "Q5" + card.substr(1),
           card.substr(2), card + ",X,X", card + ",45", card + "XXXX", "X,," + card.substr(2),
           "123" + card.substr(1), "x, 13, x, 90, 5/, x, 18, 33, x, x36", "X,12,12,12,12,123",
           "1/1,123,123,123,1", card + ",X,X,X,X,X,X,X,X,X"})
    EXPECT_TRUE(reader.read_bare(line, draft)) << line;
  for (const char* line : {"7/,7/,7/,7/,7/,7/,7/,7/,7/,7/,7/", "1/,--,--,--,--,--,--,--,--,22",
                           "1/,--,--,--,--,--,--,--,--,11", "X,--,--,--,--,--,--,--,55,--"})
    EXPECT_TRUE(reader.read_bare(line, draft)) << line;
  for (const std::string& line : {"Q55" + card.substr(1), card + 'Q'})
    EXPECT_TRUE(reader.read_bare(line, draft)) << line;
  EXPECT_FALSE(reader.read_bare("Week: 61,81,-a" + card.substr(6), draft));
  EXPECT_TRUE(reader.read_bare("x,Q,x,x,x,x,x,x,x,xxx", draft));
  for (const Diagnostic& finding : draft.diagnostics) EXPECT_EQ(finding.message, "");
}

TEST(BareCard, SkipsOnlyTheSpellingOfAFaultyGameWhenLenient) {
  Context lenient({});
  lenient.strict = false;
  Draft draft;
  ASSERT_TRUE(read_bare_card("56,13,x" + card.substr(6), lenient, draft));
  EXPECT_EQ(draft.diagnostics.size(), 1U);
  // With its good frames bowled first, this legal game would get another score.
  EXPECT_FALSE(read_bare_card("55" + card.substr(1), lenient, draft));
}

TEST(BareCard, LeavesWhatMayBeSomethingElse) {
  const Context context({});
  Draft draft;
  for (const std::string& line : std::vector<std::string>{rolls,
                                                          running,
                                                          card + ",142",
                                                          card + ",12,12",
                                                          card + ",5,X",
                                                          card + ",",
                                                          "," + card,
                                                          "2026" + card.substr(1),
                                                          "1-1-26" + card.substr(1),
                                                          "XXXXXXXX" + card.substr(1),
                                                          "QX" + card.substr(1),
                                                          "X,Q1234" + card.substr(4),
                                                          "X,Q?" + card.substr(4),
                                                          "7e, 13" + card.substr(4),
                                                          "Q,Q" + card.substr(4),
                                                          "2/0,q-" + card.substr(4),
                                                          "X,X,X,X,X,X,ZX,X,12,142",
                                                          "Q," + card,
                                                          "10" + card.substr(1),
                                                          "55" + card.substr(1),
                                                          "X,X,X,X,X,X,X,X,X,X,X,X",
                                                          "X,12,12,12,12,12",
                                                          "1/1,123,123,123",
                                                          "1/,11,11,11,11,11,11,11,11,11,29",
                                                          "1/,--,--,--,--,--,--,--,--,--,10",
                                                          "1/,--,--,--,--,--,--,--,--,-2,12",
                                                          card + ",X,X,X,X,X,X,X,X,X,X"})
    EXPECT_FALSE(read_bare_card(line, context, draft)) << line;
  const std::array others{"#" + card.substr(1), "Q5," + card, card + ',' + card + ",X,X",
                          std::string("12,12,12,12,12,12,12,12,12,12")};
  for (const std::string& line : others) EXPECT_FALSE(read_bare_card(line, context, draft)) << line;
  EXPECT_FALSE(read_bare_card("X, 12, 12, 12, 12, 12", context, draft));
  EXPECT_FALSE(read_bare_card("Q" + card.substr(1), Context({.partial = true}), draft));
  for (const std::string_view odd : {"Q", "01/3"}) {
    const std::array<std::string_view, 3> cells{"X", odd, "X"};
    EXPECT_FALSE(read_bare_frames(cells, Boxes::fixed, context, draft)) << odd;
  }
}

// Notes what a layout made of the last game, with findings only counted.
struct LastGame final : EntrySink {
  std::size_t boxes = 0;
  std::string fix;

  explicit LastGame(const std::string& bytes, const FileOptions& options = {}) {
    Lines lines(read_from(bytes));
    Fields fields(options);
    Desk desk{options, fields, *this};
    (void)read_entries(lines, desk);
  }
  void take(Entry& entry) override {
    const Play& play = entry.plays()[0];
    boxes = play.boxes.size();
    fix = play.draft.diagnostics.empty() ? "" : play.draft.diagnostics[0].fix;
  }
  void take(const Aside& /*aside*/) override {}
  void report(Finding /*finding*/) override {}
  void divide(bool /*new_table*/) override {}
  std::pair<std::size_t, std::size_t> take_cards(std::string_view /*text*/) override { return {}; }
  [[nodiscard]] bool worded() const override { return false; }
  [[nodiscard]] bool spelled() const override { return false; }
};

TEST(ScoreSheet, NeedsNoBoxesForAGoodRowOrACountedFault) {
  const std::string frames = numbered("F") + '\n';
  const std::string row = "Ann,\"" + card + "\"\n";
  const std::string cards = "name,card\n" + row + row;
  for (const std::string& table : {cards, frames + card, frames + "56" + card.substr(1),
                                   ball_headings("f", "b") + '\n' + boxes}) {
    EXPECT_EQ(LastGame(table).boxes, 0U) << table;
    EXPECT_GT(LastGame(table, {.shortcuts = false}).boxes, 0U) << table;
  }
}

TEST(BareCard, IsTakenAmongLines) { EXPECT_EQ(LastGame("x" + card.substr(1)).fix, ""); }

}  // namespace
}  // namespace tenpin::testing::files
