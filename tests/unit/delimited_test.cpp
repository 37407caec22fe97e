#include <gtest/gtest.h>

#include <tenpin/sources/delimited.hpp>

namespace tenpin {
namespace {

// Each cell in angle brackets, a `!` and its offset for a bad quote, and a line a row.
std::string rows_of(std::string_view bytes, char delimiter = ',') {
  Lines lines(read_from(bytes));
  DelimitedRows rows(lines, delimiter);
  std::string text;
  while (const Row* row = rows.next()) {
    for (const Cell& cell : row->cells) text.append("<").append(cell.unquoted()).append(">");
    if (row->bad_quote) text.append("!").append(std::to_string(*row->bad_quote));
    text += '\n';
  }
  return text + lines.refusal().value_or("");
}

TEST(Delimited, QuotesFollowRfc4180) {
  EXPECT_EQ(rows_of(R"("",a,"b""",""""" c")"), "<><a><b\"><\"\" c>\n");
  EXPECT_EQ(rows_of("\"a\nb\",c\nd"), "<a\nb><c>\n<d>\n");
  EXPECT_EQ(rows_of(R"(a,"b"c,"d"e)"), "<a><b><d>!2\n");
}

TEST(Delimited, ACellLosesItsSpacesAndATextCellsApostrophe) {
  EXPECT_EQ(rows_of("a , b,'9-,'t Hart,', \n"), "<a><b><9-><'t Hart><'><>\n");
}

TEST(Delimited, OnlyMarkdownHasOuterBarsAndEscapes) {
  EXPECT_EQ(rows_of("|a,*b*, c\\,d"), "<|a><*b*><c\\><d>\n");
  EXPECT_EQ(rows_of("a\\|\"b|c\"|", '|'), "<a\\><b|c><>\n");
  EXPECT_EQ(rows_of("|a\\|b||\"c|d", '|'), "<a\\|b><><\"c><d>\n");
  EXPECT_EQ(rows_of("|*a*|**|*b_|aba|`c`|", '|'), "<a><**><*b_><aba><c>\n");
}

TEST(Delimited, AMarkdownRuleHasBarsAndDashes) {
  for (const char* line : {"|-|:-:|", "---|---"}) EXPECT_TRUE(is_markdown_rule(line)) << line;
  for (const char* line : {"|-|a|", "---", "| |", "--|--"})
    EXPECT_FALSE(is_markdown_rule(line)) << line;
}

TEST(Delimited, ARuleIsOnlyATablesSecondRow) {
  EXPECT_EQ(rows_of("|a|\n|-|\n|-|\n|-|\n\n|b|\n|-|\n|c|", '|'), "<a>\n<->\n<->\n\n<b>\n<c>\n");
  EXPECT_EQ(rows_of("|a|\n|-|"), "<|a|>\n<|-|>\n");
}

TEST(Delimited, ARowMayBeOneMebibyte) {
  const std::string row = "\"a\n" + std::string(max_line_bytes - 4, 'a') + '"';
  EXPECT_EQ(rows_of(row).size(), max_line_bytes + 1);
  EXPECT_EQ(rows_of(row + ','),
            "the row at line 1 is longer than the limit of 1 MiB; is a quote left open?");
}

}  // namespace
}  // namespace tenpin
