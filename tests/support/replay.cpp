// Runs a harness on every file in some folders, with no fuzzing engine, under any compiler.
#include <filesystem>
#include <fstream>
#include <fuzz/harness.hpp>
#include <iterator>
#include <span>
#include <vector>

int main(int argc, char** argv) {
  int files = 0;
  for (const char* folder : std::span(argv + 1, argv + argc)) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      std::fprintf(stderr, "%s\n", entry.path().c_str());
      std::ifstream file(entry.path(), std::ios::binary);
      const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
      LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
      ++files;
    }
  }
  REQUIRE(files > 0);
}
