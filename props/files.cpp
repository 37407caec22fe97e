// Properties of whole files whose answers are known. Every source and layout belongs in them.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <tests/support/known_answers.hpp>

namespace tenpin::testing {
namespace {

known::File any_file(std::size_t most_games, bool slip, const Rules& rules) {
  const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(
      40, rc::gen::cast<std::uint8_t>(between(0, 255)));
  known::Choices choices(bytes);
  return known::make_file(choices, most_games, slip, for_oracle(rules));
}

RC_GTEST_PROP(KnownFile, GivesBackItsGamesNamesAndTotals, ()) {
  const Rules rules = *any_rules();
  RC_ASSERT(misreading(any_file(8, false, rules), rules) == "");
}

RC_GTEST_PROP(KnownFile, AfterOneSlipHasAnErrorOrTheRightGames, ()) {
  const Rules rules = *any_rules();
  const known::File file = any_file(6, true, rules);
  RC_PRE(file.slip != known::Slip::none);
  RC_ASSERT(misreading(file, rules) == "");
}

// These are too long to draw a thousand of, or to shrink.
TEST(KnownFile, OfThousandsOfRowsIsReadWhole) {
  std::size_t longest = 0;
  for (std::uint8_t seed = 0; seed < 18; ++seed) {
    known::Choices choices(std::span(&seed, 1));
    const known::File file = known::make_file(choices, 2000, seed >= 9);
    longest = std::max(longest, file.games.size());
    EXPECT_EQ(misreading(file), "");
  }
  EXPECT_GT(longest, 1000U);
}

RC_GTEST_PROP(KnownFile, ReadsTheSameWithoutShortcutsAndInAnyChunks, ()) {
  const Rules rules = *any_rules();
  const known::File file = any_file(4, *rc::gen::arbitrary<bool>(), rules);
  const auto chunk = static_cast<std::size_t>(*between(1, 99));
  const bool strict = *rc::gen::arbitrary<bool>();
  RC_ASSERT(read_bytes(file.bytes, {.game = {.rules = rules}, .strict = strict}).records ==
            read_bytes(file.bytes, {.game = {.rules = rules}, .strict = strict, .shortcuts = false},
                       chunk)
                .records);
}

}  // namespace
}  // namespace tenpin::testing
