// Any bytes as a scorer's output. They are read alike with and without colour and a pattern that
// takes all, and a total printed after them is the answer unless they speak of an error.
#include <fuzz/harness.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/output.hpp>

using namespace tenpin;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::optional<Regex> all(Regex("[^]*"));
  const std::string line(as_text(data, size));
  const auto answer = read_answer(line, {});
  const auto running = read_answer(line, {}, true);
  REQUIRE(answer.has_value() == running.has_value());
  if (answer && answer->number) {
    REQUIRE(running->number == answer->number && running->running->size() <= 10);
    REQUIRE(running->running->back() == answer->number);
  }
  if (line.find('\x1b') != std::string::npos) return 0;

  const auto colored = read_answer("\x1b[1;32m" + line + "\x1b[0m", {});
  REQUIRE(answer ? colored && colored->agrees(*answer) : !colored);
  const std::string lower = to_lower(line);
  const bool may_reject = lower.find("error") != std::string::npos ||
                          lower.find("invalid") != std::string::npos ||
                          lower.find("exception") != std::string::npos;
  REQUIRE(!read_answer(line + " TypeError: bad", {})->number);
  if (may_reject) return 0;
  REQUIRE(!answer ||
          (answer->kind == Answer::Kind::value && read_answer(line, all)->agrees(*answer)));
  const int total = static_cast<int>(size % 301);
  for (const char* after : {"", ".0", " points", R"(,"errors":[]})"}) {
    const auto printed = read_answer(line + " total: " + std::to_string(total) + after, {});
    REQUIRE(printed && printed->kind == Answer::Kind::value && printed->number == total);
  }
  return 0;
}
