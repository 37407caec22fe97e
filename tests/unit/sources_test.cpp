// What a case cannot show of the sources: reads that wait or fail, and the largest limits.
#include <cerrno>
#include <cstring>
#include <tenpin/sources/json.hpp>
#include <tenpin/sources/workbook.hpp>
#include <tenpin/sources/yaml.hpp>
#include <tests/known/zip.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

// Each read gives the next of these, as a terminal does. When none is left, reads fail.
ReadBytes reads_of(std::deque<std::string>& pieces) {
  return [&pieces](std::span<char> buffer) -> std::ptrdiff_t {
    errno = EIO;
    if (pieces.empty()) return -1;
    const std::size_t size = pieces.front().copy(buffer.data(), buffer.size());
    pieces.pop_front();
    return static_cast<std::ptrdiff_t>(size);
  };
}

TEST(Reads, NoneFollowsTheEnd) {
  std::deque<std::string> pieces{"one\n", "", "two\n"};
  Lines lines(reads_of(pieces));
  EXPECT_TRUE(lines.next());
  EXPECT_FALSE(lines.next());
  EXPECT_FALSE(lines.next());
  EXPECT_EQ(pieces.size(), 1U);
}

TEST(Reads, AShortFirstLineIsGivenWithoutWaiting) {
  for (const char* first : {"\n", "1\n"}) {
    std::deque<std::string> pieces{first, "one\n"};
    Lines lines(reads_of(pieces));
    EXPECT_FALSE(lines.starts_with("SQLite"));
    EXPECT_TRUE(lines.next());
    EXPECT_EQ(pieces.size(), 1U);
  }
}

TEST(Reads, AFailureIsARefusalAndNoEnd) {
  std::deque<std::string> pieces{"one"};
  Lines lines(reads_of(pieces));
  EXPECT_FALSE(lines.whole(100));
  EXPECT_EQ(lines.refusal(), std::strerror(EIO));
  Lines text(reads_of(pieces));
  EXPECT_FALSE(text.next());
  EXPECT_EQ(text.refusal(), std::strerror(EIO));
}

TEST(Reads, AWholeFileMayReachItsLimitAndIsNotReadFarPastIt) {
  std::deque<std::string> pieces{"ab", "c", ""};
  EXPECT_EQ(Lines(reads_of(pieces)).whole(3), "abc");
  pieces = {"ab", "c", "d", "e", ""};
  EXPECT_FALSE(Lines(reads_of(pieces)).whole(3));
  EXPECT_EQ(pieces.size(), 2U);
}

TEST(Reads, ALineTooLongForADocumentIsNamed) {
  Lines lines(read_from("one\nthree\n"));
  EXPECT_TRUE(lines.next(4));
  EXPECT_FALSE(lines.next(4));
  EXPECT_TRUE(lines.refusal().value_or("").starts_with("line 2 is longer"));
}

// The refusal for a document of this many bytes: its start, long lines, and its end.
template <class Documents>
Refusal refusal_at(std::size_t size, const std::string& start, const std::string& end) {
  std::string bytes(size, 'z');
  for (std::size_t at = 0; at < size; at += 100'000) bytes[at] = '\n';
  bytes.replace(0, start.size(), start).replace(size - end.size(), end.size(), end);
  Lines lines(read_from(bytes));
  (void)Documents(lines).next();
  return lines.refusal();
}

// Each has a fault at its start, so that the parser need not go through it.
TEST(Refusal, ADocumentMayBe64MiB) {
  const std::string larger = "the document is larger than the limit of 64 MiB";
  EXPECT_EQ(refusal_at<JsonDocuments>(max_document_bytes, "[?\n", "]"), std::nullopt);
  EXPECT_EQ(refusal_at<JsonDocuments>(max_document_bytes + 1, "[?\n", "]"), larger);
  EXPECT_EQ(refusal_at<YamlDocuments>(max_document_bytes, "]\n", "\n"), std::nullopt);
  EXPECT_EQ(refusal_at<YamlDocuments>(max_document_bytes + 1, "]\n", "\n"), larger);
}

struct CountingSink final : SheetSink {
  int rows = 0;
  bool fails = false;

  void start_sheet(std::string_view /*name*/, bool /*wanted*/) override {}
  void take(const Row& /*row*/) override {
    ++rows;
    if (fails) throw std::bad_alloc();
  }
  void unsaved_formula(std::uint64_t /*row*/) override {}
};

TEST(Workbook, WhatASinkThrowsStopsTheReadingAndReachesTheCaller) {
  const std::string bytes = known::xlsx_of("<row><c><v>1</v></c></row><row/>");
  Lines file(read_from(bytes));
  CountingSink sink;
  sink.fails = true;
  EXPECT_THROW(read_workbook(file, sink), std::bad_alloc);
  EXPECT_EQ(sink.rows, 1);
}

// How many rows a workbook gives, and then any refusal.
std::string rows_in(const std::string& bytes) {
  Lines file(read_from(bytes));
  CountingSink sink;
  read_workbook(file, sink);
  return std::to_string(sink.rows) + ' ' + file.refusal().value_or("rows");
}

TEST(Workbook, ARowOfSpacesIsBlank) {
  EXPECT_EQ(rows_in(known::xlsx_of("<row><c t='str'><v> </v></c></row>")), "0 rows");
}

TEST(Workbook, RepeatedRowsAndCellsAddUpToTheLimit) {
  const std::string refusal = " the workbook unpacks to more than the limit of 256 MiB";
  const std::string row = "<table-row number-rows-repeated='20000'><table-cell><p>" +
                          std::string(10'000, 'z') + "</p></table-cell></table-row>";
  EXPECT_EQ(rows_in(known::ods_of(row + row)), "20000" + refusal);
  EXPECT_EQ(rows_in(known::ods_of("<table-row number-rows-repeated='10000'><table-cell "
                                  "number-columns-repeated='10000'><p>1</p></table-cell>"
                                  "</table-row>")),
            "0" + refusal);
}

TEST(Workbook, APartIsNotReadPastTheSizeThatItClaims) {
  std::string bytes = known::zip_of(
      {{"content.xml", "<table>" + std::string(300'000, ' ') +
                           "<table-row><table-cell><p>1</p></table-cell></table-row></table>"}});
  // The third byte of its size, in the part's header and in the directory.
  bytes[24] = bytes[bytes.rfind("PK\1\2") + 26] = 1;
  EXPECT_TRUE(rows_in(bytes).starts_with("0 this workbook is damaged"));
}

TEST(Workbook, ColumnsAreLetteredAsInASpreadsheet) {
  std::string letters;
  for (const int column : {1, 26, 27, 52, 53, 702, 703, 16384})
    letters.append(column_letters(column)).append(" ");
  EXPECT_EQ(letters, "A Z AA AZ BA ZZ AAA XFD ");
}

TEST(EndlessWorkbook, IsRefusedAtTheLimit) {
  Lines file([](std::span<char> buffer) {
    std::memset(buffer.data(), 0, buffer.size());
    std::string_view("PK\x03\x04").copy(buffer.data(), buffer.size());
    return std::ssize(buffer);
  });
  CountingSink sink;
  EXPECT_TRUE(read_workbook(file, sink));
  EXPECT_EQ(file.refusal(), "the workbook is larger than the limit of 256 MiB");
}

}  // namespace
}  // namespace tenpin::testing::files
