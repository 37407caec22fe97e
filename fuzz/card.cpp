// Raw bytes as one game: the strict parser against the oracle, and the lenient reader against both.
#include <fuzz/harness.hpp>
#include <tenpin/notation/text.hpp>
#include <tests/support/checks.hpp>

using namespace tenpin;

namespace {

void check_reading(const std::string& text, const ReadOptions& options) {
  const Reading reading = read_game(text, options);
  REQUIRE(reading.game.has_value() == std::ranges::all_of(reading.diagnostics, is_spelling));
  if (reading.game) {
    REQUIRE(testing::oracle_agrees(*reading.game) && (options.partial || reading.game->over()));
    const std::string sheet = write_game(*reading.game, {Notation::sheet}, reading.annotations);
    REQUIRE(reading.game->balls().empty() ||
            read_game(sheet, {Notation::sheet, true}).game == reading.game);
  }
  for (const Diagnostic& finding : reading.diagnostics) {
    REQUIRE(finding.column >= 1 && finding.column <= count_chars(text) + 1);
    REQUIRE(finding.frame >= 0 && finding.frame <= game_frames + 1);
    REQUIRE(finding.fix.empty() || read_game(finding.fix, options).game);
    REQUIRE(finding.fix.empty() || options.from || options.partial ||
            oracle::read_card(finding.fix.substr(finding.fix.rfind(' ') + 1)));
  }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(as_text(data, size));
  REQUIRE(testing::oracle_agrees(text));
  const auto game = parse_card(text);
  REQUIRE(!game || format_card(*game) == text);
  REQUIRE(game.has_value() == read_game(text, {Notation::card}).diagnostics.empty());

  check_reading(text, {});
  check_reading(text, {.partial = true});
  check_reading(text, {notations[size % notations.size()]});
  return 0;
}
