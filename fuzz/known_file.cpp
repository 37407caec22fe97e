// Bytes as the choices that make a file whose answers are known. A clean one must give them back,
// and one with a slip must have an error or give them back still.
#include <fuzz/harness.hpp>
#include <tests/support/known_answers.hpp>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  known::Choices choices({data, size});
  const bool slip = choices.one_in(2);
  const tenpin::Rules rules = rules_for(size)[size % 3 == 0 ? 1 : 0];
  const known::File file = known::make_file(choices, 4, slip, tenpin::testing::for_oracle(rules));
  const std::string fault = tenpin::testing::misreading(file, rules);
  std::fputs(fault.c_str(), stderr);
  REQUIRE(fault.empty());
  return 0;
}
