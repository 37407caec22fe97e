// A game a line, among other fields, with no detection in front.
#include <fuzz/whole_file.hpp>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tenpin::testing::check_file(as_text(data, size), tenpin::Format::lines);
  return 0;
}
