// Lines to matches under the doubling rule: two lists on a line, or one on each of two.
#pragma once

#include <tenpin/notation/match.hpp>
#include <tenpin/sources/lines.hpp>

namespace tenpin {

/// The lists are only sound if there are no findings.
struct Match {
  std::vector<int> player1;
  std::vector<int> player2;
  std::uint64_t line = 0;
  std::vector<Finding> findings{};
};

class MatchReader {
 public:
  MatchReader(bool strict, std::function<void(const Match&)> sink)
      : strict_(strict), sink_(std::move(sink)) {}

  void read(Line line);
  void finish();

 private:
  struct List {
    Turns turns;
    std::uint64_t line;
    std::string text;
  };

  void emit();

  bool strict_;
  std::function<void(const Match&)> sink_;
  std::vector<List> lists_;
};

}  // namespace tenpin
