// Writes files of every layout, each second one with a slip: known_files FOLDER COUNT
#include <array>
#include <filesystem>
#include <fstream>
#include <tests/known/known.hpp>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::filesystem::path folder = argv[1];
  std::filesystem::create_directories(folder);
  std::mt19937 random(1);
  for (int i = 0; i < std::stoi(argv[2]); ++i) {
    std::array<std::uint8_t, 16> seed{};
    for (std::uint8_t& byte : seed) byte = static_cast<std::uint8_t>(random());
    known::Choices choices(seed);
    std::ofstream file(folder / (std::to_string(i) + ".txt"), std::ios::binary);
    if (!(file << known::make_file(choices, 6, i % 2 == 1).bytes)) return 2;
  }
}
