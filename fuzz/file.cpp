// Whole files, in any layout and encoding.
#include <fuzz/whole_file.hpp>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tenpin::testing::check_file(as_text(data, size), std::nullopt);
  return 0;
}
