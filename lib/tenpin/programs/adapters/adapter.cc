// Save as adapter.cpp beside your scorer, change the line marked EDIT, and run:
//   c++ -std=c++17 -include bowling.hpp adapter.cpp -o adapter && tenpin judge -- ./adapter
// Add your own .cpp files to that command, less the one with main().
#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace adapter {

std::vector<int> rolls(const std::string& text) {
  std::istringstream words(text);
  std::vector<int> result;
  for (int pins = 0; words >> pins;) result.push_back(pins);
  if (text.find_first_not_of("0123456789 ") != text.npos) throw std::invalid_argument("not pin counts");
  return result;
}

std::vector<std::vector<int>> frames(const std::string& text) {
  std::vector<std::vector<int>> result(1);
  for (const int pins : rolls(text)) {
    const std::vector<int>& last = result.back();
    if (result.size() < 10 && (last.size() == 2 || last == std::vector<int>{10})) result.emplace_back();
    result.back().push_back(pins);
  }
  return result;
}

long answer(const std::string& text) {
  // A function:  return score(rolls(text));
  //              It can take text, rolls(text) or frames(text).
  Game game; for (int pins : rolls(text)) game.roll(pins); return game.score();  // EDIT
}

}  // namespace adapter

int main() {
  std::FILE* answers = fdopen(dup(1), "w");
  dup2(2, 1);  // Whatever the scorer prints goes to stderr.
  for (std::string line; std::getline(std::cin, line); std::fflush(answers)) {
    try {
      std::fprintf(answers, "%ld\n", adapter::answer(line));
    } catch (...) {
      std::fputs("error: exception\n", answers);
    }
  }
}
