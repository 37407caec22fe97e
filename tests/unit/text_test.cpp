#include <gtest/gtest.h>

#include <tenpin/notation/prose.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>

namespace tenpin {
namespace {

std::pair<char32_t, std::size_t> first_char(std::string_view text) {
  const std::size_t size = text.size();
  const char32_t c = take_char(text);
  return {c, size - text.size()};
}

TEST(Utf8, EachLengthDecodesAtItsBounds) {
  const std::vector<std::pair<std::string_view, char32_t>> examples{
      {"\x7F", 0x7F},     {"\u0080", 0x80},        {"\u07FF", 0x7FF},
      {"\u0800", 0x800},  {"\uD7FF", 0xD7FF},      {"\uE000", 0xE000},
      {"\uFFFF", 0xFFFF}, {"\U00010000", 0x10000}, {"\U0010FFFF", 0x10FFFF}};
  for (const auto& [text, c] : examples) EXPECT_EQ(first_char(text), std::pair(c, text.size()));
}

TEST(Utf8, AnInvalidSequenceCostsOneByte) {
  for (const char* text :
       {"\x80", "\xC3", "\xC3(", "\xC1\xBF", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xED\xBF\xBF",
        "\xF0\x8F\xBF\xBF", "\xF4\x90\x80\x80", "\xF4\x90\x80\x81", "\xF8\x80\x80\x80\x80"}) {
    EXPECT_EQ(first_char(text), std::pair(invalid_char, std::size_t{1})) << text;
  }
}

TEST(Text, TrimsEveryKindOfSpace) {
  EXPECT_EQ(trim("\u00A0\t a é\u202F "), "a é");
  EXPECT_EQ(trim("  "), "");
}

TEST(Text, LowersOnlyAsciiLetters) { EXPECT_EQ(to_lower("@AZ[É"), "@az[É"); }

TEST(Text, AWholeNumberMayEndInPointZero) {
  for (const char* text : {"9", "09", "9.0", "9,00", "9."}) EXPECT_EQ(parse_whole(text), 9) << text;
  for (const char* text : {"", "9.5", "9.05", ".0", "-9", "9x", "9/", "9:", "99999999999"}) {
    EXPECT_EQ(parse_whole(text), std::nullopt) << text;
  }
}

TEST(Text, AQuoteIsCutAfter24Characters) {
  const std::string most = std::string(23, 'a') + "é";
  EXPECT_EQ(quote(most), "'" + most + "'");
  EXPECT_EQ(quote(most + "b"), "'" + most + "...'");
}

TEST(Text, SplittingStopsAtItsLimit) { EXPECT_EQ(split({"a,b,c,d"}, ",", 2).size(), 3U); }

TEST(Text, NameLettersAreThoseThatNoMarkUses) {
  EXPECT_EQ(count_name_letters("azAZÀя山"), 7);
  EXPECT_EQ(count_name_letters("XxFfGgSs@[`{¿\u2000\u303F09"), 0);
}

TEST(Text, AGameHasElevenMarksAndFewLettersOrElseAnX) {
  for (const char* text : {"12345678901", "X", "123456789012abc"}) {
    EXPECT_TRUE(is_mostly_marks(text)) << text;
  }
  for (const char* text : {"1234567890", "Xa", "123456789012abcd"}) {
    EXPECT_FALSE(is_mostly_marks(text)) << text;
  }
}

TEST(Text, ALetterIsOfAnyScript) {
  for (const char32_t c : {U'a', U'Z', U'é', U'山'}) EXPECT_TRUE(is_letter(c));
  for (const char32_t c : {U'{', U'[', U'\u0378', U'€'}) EXPECT_FALSE(is_letter(c));
  EXPECT_FALSE(starts_lower_case(""));
}

TEST(Text, AWordIsAmongOthersOnlyWhole) {
  EXPECT_TRUE(is_among("b", "a b"));
  for (const char* word : {"", "a b", "ab"}) EXPECT_FALSE(is_among(word, " a b")) << word;
}

TEST(Prose, ADateHasItsYear) {
  for (const char* word :
       {"2026-09-01", "2026/9/1", "1.9.26", "31/12/2026", "2026-09-01T19:30", "7:30", "19:30"})
    EXPECT_TRUE(is_date_or_time(word)) << word;
  for (const char* word : {"-9-26", "119:30", "1,9,26", "2026-09-", "2026-09-011", "131/12/26",
                           "1--26", "1-123-26", "1-9-26X", "9/1"})
    EXPECT_FALSE(is_date_or_time(word)) << word;
}

TEST(Prose, ADateCountsForNoMarks) {
  for (const char* text :
       {"2026-09-01 12", "12 1-9-26 3456", "12,2026-09-01", "1 2026-09-01 12", "12;2026-09-01",
        "12\t2026-09-01", "1234567 7:30", "1234567  7:30", "19:30 1234567"})
    EXPECT_FALSE(is_mostly_marks(text)) << text;
}

TEST(Prose, AGameIsFoundAmongWholeNumbersWithAPoint) {
  EXPECT_EQ(find_game("X 9.0,9 9 9 9 9 9.0"), "X 9.0,9 9 9 9 9 9");
  for (const char* text : {"X 9.05 9 9 9 9 9 9", "X 9.5 9 9 9 9 9 9", "X 9.0 9 9 9 9 9"})
    EXPECT_EQ(find_game(text), "") << text;
  EXPECT_EQ(without_point("10.0"), "10");
  for (const char* text : {"100", "F1.0", "1.5"}) EXPECT_EQ(without_point(text), text);
}

TEST(Prose, MostOfAGameIsFoundInAnyText) {
  for (const std::string game : {"X 9 9 9 9 9 9 9", "1/ 9 9 9 9 9 9 9", "XXX12345678",
                                 "1/1/1/12345", "9- 99 99 99 99 99 99 99", "9 9 9 9 9 9 9 9 9 9 9",
                                 "X 9 9 9 9 9 9 9999", "12121212121212121212"})
    EXPECT_EQ(find_game("Ann 123456 and " + game + " today"), game);
  for (const char* text :
       {"X 99 99 99 99 99 99", "XX123456789", "an XXX movie", "9- 99 99 99 99 99 99 9",
        "99 99 99 99 99 99 99 99", "9- 999 999 999 999 999 999 999", "9 9 9 9 9 9 9 9 9 9",
        "11 11 11 11 11 11 11 11 11 11 11", "X 9 9 9 9 9 9 99999", "X 9 9 9 9 9 9 S",
        "X 9 9 9 9a9 9 9 9", "X 9 9 9 99999 9 9 9 9", "10 10 10 10 10 10 10 10",
        "10101010101010101010", "- - - 9 9 9 9 9 9 9 9"})
    EXPECT_EQ(find_game(text), "") << text;
}

TEST(Prose, AFewCountsAreAGameIfMostAreStrikes) {
  const Rules no_tap = *find_rules("no-tap-9");
  EXPECT_NE(find_game("9 9 9 9 9 1 1 1 1", no_tap), "");
  EXPECT_EQ(find_game("9 9 9 9 1 1 1 1", no_tap), "");
  const Rules current = *find_rules("current-frame");
  EXPECT_NE(find_game("10 10 10 10 10 2 2 2", current), "");
  EXPECT_EQ(find_game("99 99 99 99 99 2 2 2", current), "");
}

TEST(Display, InvisibleCharactersAreSpelledOut) {
  EXPECT_EQ(visible("é\t\x1B\u200B\xFF"), "é<TAB><U+001B><U+200B><FF>");
}

TEST(Display, WideAndCombiningCharactersKeepTheirColumns) {
  EXPECT_EQ(display_width("山e\u0301"), 3);
  EXPECT_EQ(fit("山田山", 5), "山田 ");
}

}  // namespace
}  // namespace tenpin
