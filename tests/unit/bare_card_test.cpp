// Which cards and rows must take the shortcut for findings that are only counted, and which not.
#include <gtest/gtest.h>

#include <tenpin/layouts/read.hpp>
#include <tenpin/notation/bare_card.hpp>
#include <tenpin/notation/game_reader.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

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
