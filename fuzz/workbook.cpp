// Bytes as the rows of a sheet, in XML. The zip around them is made here, since no mutation would
// pass its checksums.
#include <fuzz/whole_file.hpp>
#include <tests/known/zip.hpp>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string rows(as_text(data, size));
  // Repeats within the limit are read, which takes longer than a fuzzer should wait.
  for (std::size_t at = 0; (at = rows.find("repeated", at)) != std::string::npos; ++at) {
    const std::string count = rows.substr(rows.find_first_of("'\"", at) + 1, 3);
    if (count.find_first_of("'\"") == std::string::npos) return 0;
  }
  const std::string strings =
      "<si><t>Name</t></si><si><t>Card</t></si><si><t>XXXXXXXXXXXX</t></si>";
  tenpin::testing::check_file(
      rows.starts_with("<t:") ? known::ods_of(rows) : known::xlsx_of(rows, strings), std::nullopt);
  return 0;
}
