// Raw bytes as one game: the strict parser against the oracle, and the lenient reader against both.
#include <fuzz/harness.hpp>
#include <numeric>
#include <tenpin/notation/text.hpp>
#include <tests/support/checks.hpp>

using namespace tenpin;

namespace {

Reading check_reading(const std::string& text, const ReadOptions& options) {
  Reading reading = read_game(text, options);
  REQUIRE(reading.game.has_value() == std::ranges::all_of(reading.diagnostics, is_spelling));
  if (reading.game) {
    REQUIRE(testing::oracle_agrees(*reading.game) && (options.partial || reading.game->over()));
    const std::string sheet = write_game(*reading.game, {Notation::sheet}, reading.annotations);
    const Reading again = read_game(sheet, {Notation::sheet, true, options.rules});
    REQUIRE(reading.game->balls().empty() ||
            (again.game == reading.game && again.annotations.leaves == reading.annotations.leaves));
    REQUIRE(testing::leaves_can_stand(*reading.game, reading.annotations));
  }
  for (std::string_view tried; const Diagnostic& finding : reading.diagnostics) {
    REQUIRE(finding.column >= 1 && finding.column <= count_chars(text) + 1);
    REQUIRE(finding.frame >= 0 && finding.frame <= game_frames + 1);
    if (finding.fix.empty() || finding.fix == std::exchange(tried, finding.fix)) continue;
    REQUIRE(read_game(finding.fix, options).game);
    REQUIRE(options.from || options.partial ||
            oracle::read_card(finding.fix.substr(finding.fix.rfind(' ') + 1),
                              testing::for_oracle(options.rules)));
  }
  return reading;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(as_text(data, size));
  // One set of options an input keeps the harness fast. The fuzzer finds them all by its bytes.
  const std::size_t pick = std::accumulate(data, data + size, std::size_t{});
  const Rules rules = rules_for(size)[pick / 2 % 2];
  REQUIRE(testing::oracle_agrees(text, rules));
  const auto game = parse_card_under(rules, text);
  REQUIRE(!game || format_card(*game) == text);
  const std::size_t notation = pick / 4 % (2 * notations.size());
  const ReadOptions options{
      notation < notations.size() ? std::optional(notations[notation]) : std::nullopt,
      pick % 2 == 0, rules};
  const Reading reading = check_reading(text, options);
  REQUIRE(options.from != Notation::card || options.partial ||
          game.has_value() == reading.diagnostics.empty());
  return 0;
}
