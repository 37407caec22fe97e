#include <cli/bytes.hpp>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <memory>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/match.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  std::vector<std::string> lists;
  std::string format = "text";
  bool explain = false;
  bool strict = false;
};

Exit winner(const Flags& flags) {
  const bool from_input = flags.lists.empty() || flags.lists == std::vector<std::string>{"-"};
  const bool whole_match = flags.lists.size() == 1 && read_lists(flags.lists[0], false).size() == 2;
  if (!from_input && !whole_match && flags.lists.size() != 2) {
    throw Failure("give two lists, such as '[2,3]' '[4,1]', or none to read standard input");
  }
  const std::string name = from_input ? display_name("-") : "<arguments>";
  const auto report = [&](std::span<const Finding> findings) {
    for (const Finding& finding : findings)
      print(finding_text(name, finding, use_color(Stream::err)), Stream::err);
  };
  bool any = false;
  bool faulty = false;
  MatchReader reader(flags.strict, [&](const Match& match) {
    any = true;
    faulty |= !match.findings.empty();
    report(match.findings);
    print(flags.format == "json" ? match_json(name, match) : match_text(match, flags.explain));
  });
  if (from_input) {
    read_input_lines([&](Line line) {
      reader.read(line);
      return true;
    });
  } else {
    std::uint64_t number = 0;
    for (const std::string& list : flags.lists) reader.read({++number, list});
  }
  reader.finish();
  if (!any) report(std::array{Finding{{Code::empty_input, "there are no matches"}}});
  return any && !faulty ? Exit::ok : Exit::faulty;
}

}  // namespace

Command winner_command() {
  const auto flags = std::make_shared<Flags>();
  return {
      "winner",
      "Decide a match under the doubling rule: 1, 2, or 0 for a tie",
      {"tenpin winner 5,10,3,2 6,5,7,3", "tenpin winner --explain '[3,5,7,6]' '[8,10,10,2]'",
       "tenpin winner < matches.txt"},
      {{"LIST", &flags->lists, "", "Each player's turns; without them, matches on standard input"},
       {"--explain", &flags->explain, "", "Show each sum term by term"},
       {"--strict", &flags->strict, "", "Allow 1000 turns at most"},
       {"--format", &flags->format, "", "How to print", {"text", "json"}}},
      [flags] { return winner(*flags); }};
}

}  // namespace tenpin::cli
