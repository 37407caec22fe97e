// The fast path, on each instruction set that this machine has, against the parser and the oracle.
#include <fuzz/harness.hpp>
#include <tests/support/checks.hpp>

using namespace tenpin;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(as_text(data, size));
  for (const CardScorer scorer : card_scorers()) {
    REQUIRE(testing::fast_path_agrees(scorer, text));
    REQUIRE(testing::fast_path_agrees(scorer, text + '\n' + std::string(card_window, ',')));
  }
  const std::string good = "X,X,X,X,X,X,X,X,X,XXX\n";
  const std::string lines = text + '\n' + good + good + good;
  for (const CardCounter counter : card_counters())
    REQUIRE(testing::counter_agrees(counter, lines));
  return 0;
}
