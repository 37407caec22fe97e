// Bytes to lines, and the layouts that are neither tables nor JSON.
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

TEST(Samples, EveryGoodFileHoldsTheSameFiveGames) {
  for (const char* name :
       {"balls.csv", "card-column.csv", "cards.txt", "compact.txt", "contest.txt", "export.csv",
        "frames.csv", "games.json", "games.jsonl", "marks.txt", "named-rolls.txt", "pipes.txt",
        "rolls.txt", "spaced.txt", "throws.txt", "typed.txt"}) {
    const FileResult file = read_bytes(project_file(std::string("corpus/examples/good/") + name));
    EXPECT_EQ(file.totals, (std::vector{142, 162, 300, 122, 149})) << name;
    EXPECT_EQ(file.errors, 0U) << name;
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
  EXPECT_EQ(faulty("totals-only.csv"), "Ann=(142); Ann=(160); Ann=(131); - no-balls@1:1");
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
  for (const std::string& bytes : {"\xFF\xFE" + little, "\xFE\xFF" + big, "\uFEFFÉmile," + rolls,
                                   "\r \rÉmile," + rolls + "\r"}) {
    EXPECT_EQ(read(bytes), "Émile=142");
  }
  for (const std::string& bytes : {latin, little, big}) {
    EXPECT_TRUE(read(bytes).starts_with("refused: line 1 is not UTF-8 text"));
  }
  EXPECT_EQ(read(card + "\r\n\r" + card + ",\n", {.strict = true}),
            "142; - trailing-separator@3:27");
}

TEST(Refusal, NamesWhatTheFileIsOrTheLimit) {
  const auto refusal = [](const std::string& bytes) {
    return read_bytes(bytes).refusal.value_or("none");
  };
  const std::string advice =
      "; unless this is a binary file, name its encoding with --encoding (cp1252 for Excel in "
      "Western Europe and America, cp1250, cp1251, cp932, cp949, utf-16le), or save it as CSV "
      "UTF-8 or xlsx";
  EXPECT_EQ(refusal(std::string("\x7F"
                                "ELF\0",
                                5)),
            "line 1 is not UTF-8 text" + advice);
  EXPECT_EQ(refusal(std::string("\xFF\xFE\x00\xDC"
                                "a\0b\0",
                                8)),
            "line 1 is not UTF-16LE text" + advice);
  EXPECT_EQ(refusal("\xFF\xFEX"), "line 1 is not UTF-16LE text" + advice);
  EXPECT_TRUE(refusal("PK\x03\x04").starts_with("this workbook is damaged"));
  EXPECT_TRUE(refusal("\xD0\xCF\x11\xE0\xA1").starts_with("this is an old .xls"));
  EXPECT_TRUE(
      refusal(std::string("SQLite format 3\0\1", 17)).starts_with("this is an SQLite database"));
  EXPECT_EQ(refusal(std::string(max_line_bytes, '1')), "none");
  EXPECT_EQ(refusal(std::string("\n").append(max_line_bytes + 1, '1')),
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
  EXPECT_EQ(read("Week 9\n56," + card.substr(2) + "\n" + card), "- too-many-pins@2:2/1; 142");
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
  const FileResult file = read_bytes(
      "5003\n" + gutter + cards + "10" + gutter.substr(2) + "56\n" + std::string(64, '\n'), {},
      100'000, true);
  EXPECT_LT(file.records.size(), 20U);
  EXPECT_EQ(std::ranges::count(file.totals, 142), 5000);
  EXPECT_TRUE(brief(file).ends_with("; - ambiguous-ten@5003:1/1; - too-many-pins@5004:2/1"))
      << brief(file);
  // Only the cards that go in bulk show that this player writes X.
  const std::string open = "11,11,11,11,11,11,11,11,11,11\n";
  EXPECT_EQ(
      read_bytes(open + cards + open + "10" + open.substr(2), {}, SIZE_MAX, true).totals.back(),
      19);
}

// read() requires the same result with and without them.
TEST(Shortcuts, TakeNoByteThatTheAssemblerWouldNot) {
  const std::string table = numbered("F") + "\n";
  for (const std::string& line :
       {third, std::string("Ann: 81, 9/, x, 63, 7-, X, X, 8/, 9-, 45"), rolls}) {
    for (const std::size_t at : {std::size_t{1}, line.size() - 1}) {
      for (int byte = 1; byte < 256; ++byte) {
        const std::string changed = std::string(line).replace(at, 1, 1, static_cast<char>(byte));
        read(std::string(line).append("\n").append(changed));
        if (line == third) read(table + changed);
      }
    }
  }
}

TEST(FastPath, StopsWhenTheTotalsAreFullOrTheWindowIsShort) {
  std::string cards;
  for (int i = 0; i < 9; ++i) cards += card + "\n";
  for (const CardScorer scorer : card_scorers()) {
    for (const std::size_t size : {card_window - 1, card_window, cards.size()})
      EXPECT_TRUE(fast_path_agrees(scorer, cards.substr(0, size))) << size;
  }
}

TEST(FastPath, CountsEveryLegalFrame) {
  std::string cards;
  for (const auto& frame : oracle::legal_frames(1, oracle::Rules::tenpin)) {
    for (int each = 1; each < game_frames; ++each) cards += frame.marks + ',';
    cards += "--\n";
  }
  for (const auto& tenth : oracle::legal_frames(game_frames, oracle::Rules::tenpin))
    cards += card.substr(0, card.rfind(',') + 1) + tenth.marks + "\r\n";
  for (const CardCounter counter : card_counters()) EXPECT_TRUE(counter_agrees(counter, cards));
  EXPECT_TRUE(counter_agrees(count_cards, cards));
}

TEST(FastPath, CountsNoLineThatBorrowsAFrame) {
  const std::string line = card + '\n';
  const std::string rest = line + line + line;
  for (const std::string& lines : {"X," + line + line.substr(2), line.substr(2) + "X," + line}) {
    for (const CardCounter counter : card_counters())
      EXPECT_EQ(counter(lines + rest).cards, 0U) << lines;
  }
}

TEST(Throws, AFaultCostsOneGame) {
  std::string bytes = "player,pins\nAnn,5\nAnn,6\n";
  for (int i = 0; i < 18 + 20; ++i) bytes += "Ann,1\n";
  EXPECT_EQ(read(bytes + "What a night\nBo,X\n"),
            "Ann=- too-many-pins@3:5/1; Ann=20; - no-game@42:1; Bo=- too-few-frames@43:5/2");
  EXPECT_EQ(read("Ann: 5\nAnn: 3\n", {.game = {.partial = true}}), "Ann=8");
}

}  // namespace
}  // namespace tenpin::testing::files
