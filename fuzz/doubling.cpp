// The doubling rule against the oracle: bytes as two lists of turns, and bytes as text.
#include <algorithm>
#include <fuzz/harness.hpp>
#include <oracle/oracle.hpp>
#include <span>
#include <tenpin/inference/typed/matches.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/rules/doubling.hpp>

using namespace tenpin;

namespace {

// Returns whether the lists are a match.
bool check_lists(const std::vector<int>& player1, const std::vector<int>& player2) {
  const auto possible = [](int pins) { return pins >= 0 && pins <= 10; };
  const bool legal = !player1.empty() && player1.size() == player2.size() &&
                     std::ranges::all_of(player1, possible) &&
                     std::ranges::all_of(player2, possible);
  const auto winner = doubling_winner(player1, player2);
  REQUIRE(winner.has_value() == legal);
  REQUIRE(!legal || doubling_total(player1) == oracle::doubling_total(player1));
  REQUIRE(!legal || static_cast<int>(*winner) == oracle::doubling_winner(player1, player2));
  return legal;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::array<std::vector<int>, 2> lists;
  for (std::size_t i = 0; i < size; ++i) {
    lists[i % 2].push_back(data[i] < 240 ? std::min(data[i] % 15, 10) : data[i] - 242);
  }
  check_lists(lists[0], lists[1]);

  MatchReader reader(size % 2 == 0, [](const Match& match) {
    REQUIRE(!match.findings.empty() || check_lists(match.player1, match.player2));
    for (const Finding& finding : match.findings)
      REQUIRE(finding.line >= match.line && finding.column >= 1);
  });
  std::uint64_t number = 0;
  for (const Piece& line : split({as_text(data, size)}, "\n")) reader.read({++number, line.text});
  reader.finish();
  return 0;
}
