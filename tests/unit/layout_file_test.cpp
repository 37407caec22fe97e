// What is said of a faulty layout file, and that each stored version still loads.
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

std::string fault_in(const std::string& text) {
  const auto loaded = load_layout(read_from(text));
  return std::holds_alternative<Layout>(loaded) ? "" : std::get<std::string>(loaded);
}

TEST(LayoutFile, AFaultIsOneMessageWithItsLine) {
  const std::string top = "tenpin-layout: 1\ntables:\n  - columns:\n      Name: player\n";
  for (const auto& [text, start] : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "line 1: the layout is empty"},
           {"name: Ann", "line 1: this is no layout"},
           {"tenpin-layout: 2", "line 1: this layout has version '2'"},
           {top, "line 3: no column has the role marks"},
           {top + "      Card: crad", "line 5: 'crad' is not one of: ignore;"},
           {top + "      name: card", "line 5: 'name' comes twice"},
           {top + "      F{frame 1-9}: marks",
            "line 3: a game's columns must cover frames 1 to 10"},
           {top + "      Card: card\n    optional: [Lane]", "line 6: 'Lane' is optional, and"},
           {top + "      Card: card\nrules: fivepin", "line 6: 'fivepin' is no rule set"},
           {top + "      Card: card\ncolour: red", "line 6: 'colour' is not one of"},
           {"tenpin-layout: 1\ngames: /a/*\nkeys:\n  /b/*: total",
            "line 4: '/b/*' is neither inside a game"},
           {"tenpin-layout: 1\ngames: /\nkeys:\n  a: card, game 2",
            "line 4: '/a' has a game or a part"},
           {top + "      Ball: pins\n      More: pins", "line 3: 'More' holds the same balls"},
           {top + "      Card: card\n      F1: marks, frame 1",
            "line 3: 'Card' holds a whole game"},
           {top + "      Card: card\n      Sum: running total", "line 3: 'Sum' needs a frame"},
           {top + "      F: marks\n    game: a row a frame", "line 3: with a row a frame, one"},
           {top + "      Card: card with handicap", "line 5: only a total or a series"},
           {top + "      Card: card, frame 11", "line 5: 'frame 11' is not such as"},
           {top + "      F{frame 1-11}: marks", "line 5: there are ten frames"},
           {top + "      Card: card\nhandicap: 90", "line 6: a handicap is a percentage"},
           {top + "      Card: card\n---\na: b", "line 7: a layout is one document"},
           {"tenpin-layout: 1\ngames: a", "line 2: the path of games starts with /"},
           {top + "      Card: [", "line "}})
    EXPECT_EQ(fault_in(text).substr(0, start.size()), start);
  EXPECT_EQ(fault_in(top + "      Card: card"), "");
}

TEST(LayoutFile, ThatIsNoUtf8IsNotAdvisedToPassAFlagForTheGames) {
  EXPECT_EQ(fault_in("tenpin-layout: 1\nrules: \xE9\n"), "line 2 is not UTF-8 text");
}

TEST(LayoutFile, HasColumnsToFillInThoughNoRowIsAHeaderOrAGame) {
  const auto layout = read_bytes("7,8\n142,162\n", {.format = Format::table}).layout;
  EXPECT_TRUE(layout_text(*layout).ends_with("      A: other\n      B: other\n"));
}

TEST(LayoutFile, MarksAsOptionalOnlyWhatItsFileLeftBlank) {
  const std::string table = "Name;Card;Total\nAnn;" + card + ";142\n";
  EXPECT_EQ(layout_text(*read_bytes(table).layout).find("optional"), std::string::npos);
  EXPECT_TRUE(layout_text(*read_bytes(table + "Bo;" + second + ";\n").layout)
                  .ends_with("    optional: [Total]\n"));
}

}  // namespace
}  // namespace tenpin::testing::files
