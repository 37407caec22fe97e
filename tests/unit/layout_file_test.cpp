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
           {top + "      Card: [", "line "}})
    EXPECT_EQ(fault_in(text).substr(0, start.size()), start);
  EXPECT_EQ(fault_in(top + "      Card: card"), "");
}

TEST(LayoutFile, MarksAsOptionalOnlyWhatItsFileLeftBlank) {
  const std::string table = "Name;Card;Total\nAnn;" + card + ";142\n";
  EXPECT_EQ(layout_text(*read_bytes(table).layout).find("optional"), std::string::npos);
  EXPECT_TRUE(layout_text(*read_bytes(table + "Bo;" + second + ";\n").layout)
                  .ends_with("    optional: [Total]\n"));
}

}  // namespace
}  // namespace tenpin::testing::files
