#include <fmt/format.h>

#include <algorithm>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/candidates.hpp>
#include <tenpin/programs/languages/language.hpp>

namespace tenpin {
namespace {

std::vector<Spelling> spellings_for(std::string_view kind, const Program& given,
                                    const Unknowns& unknown) {
  if (given.doubling || kind == "duel") {
    if (!given.doubling || kind != "duel") return {};
    return {{.lists = {"", "{}|{}", " "}}};
  }
  std::vector<Spelling> all = spellings(given, unknown);
  std::erase_if(all, [&](const Spelling& spelling) {
    const Notation notation = spelling.game.notation;
    const bool spaced = notation == Notation::spaced || notation == Notation::marks;
    if (kind == "text") return spelling.separator == '\n';
    return spelling.separator != ' ' || !(counts_pins(notation) || (kind == "words" && spaced));
  });
  for (Spelling& spelling : all) spelling.framed = kind == "frames";
  return all;
}

Launch launch_of(const Program& driver, const char* mode, const std::string& input) {
  Launch launch{driver.command, input, driver.place, std::max(driver.timeout, Program().timeout),
                64 << 20};
  launch.command.emplace_back(mode);
  return launch;
}

}  // namespace

std::vector<Candidate> list_candidates(const Program& driver, const Unknowns& unknown) {
  std::vector<Candidate> all;
  std::size_t number = 0;
  const Run run = run_program(launch_of(driver, "list", ""), [&](std::string_view line) {
    const std::vector<Piece> parts = split({line}, "\t");
    if (parts.size() != 5) return false;
    const auto part = [&](std::size_t i) { return std::string(parts[i].text); };
    for (const Spelling& spelling : spellings_for(part(0), driver, unknown)) {
      all.push_back({number, part(1), part(2), part(3), part(4) == "1", spelling});
    }
    ++number;
    return false;
  });
  if (run.end == Run::End::exited && run.status == 0) return all;
  std::string_view said = run.error_output;
  while (said.ends_with('\n')) said.remove_suffix(1);
  throw CannotStart("it cannot be loaded: " +
                    (run.end == Run::End::exited    ? std::string(said.substr(said.rfind('\n') + 1))
                     : run.end == Run::End::timeout ? "its top level does not finish"
                                                    : "it crashes"));
}

// A call that is given the wrong kind of input may well loop for ever. It is cut short by the
// processor time that it has used, which a busy machine does not change.
void ask_candidates(const Program& driver, std::span<Candidate> all,
                    const std::vector<Case>& cases) {
  for (Candidate& one : all) {
    one.answers.clear();
    one.right = 0;
  }
  std::vector<Candidate*> left;
  for (Candidate& one : all) left.push_back(&one);
  for (int hangs = 0, crashes = 0; !left.empty() && hangs < 6 && crashes < 200;) {
    std::string input;
    for (const Candidate* one : left) {
      for (const Case& question : cases) {
        const std::string text = write_case(question, one->spelling);
        input +=
            fmt::format("{} {}\n", one->number, one->reword != nullptr ? one->reword(text) : text);
      }
    }
    Launch launch = launch_of(driver, "any", input);
    launch.patient = true;
    launch.spin_limit = Seconds(1);
    bool ready = false;
    std::size_t done = 0;
    const Run run = run_program(launch, [&](std::string_view line) {
      if (!std::exchange(ready, true) || done == left.size()) return false;
      Candidate& one = *left[done];
      const Case& question = cases[one.answers.size()];
      const Answer unread{Answer::Kind::value, std::string(line)};
      one.answers.push_back(read_answer(line, {}, driver.running).value_or(unread));
      // JavaScript adds marks up to a text such as 0X23, whose last digits are no total.
      static const Regex garbled(R"(^\d\S*[X/]|[X/]\d+$)");
      if (line.find_first_of("X/") != std::string_view::npos && garbled.matches(line))
        one.answers.back().number.reset();
      one.right += one.answers.back().number == right_answer(question) ? 1 : 0;
      if (one.answers.size() == cases.size()) ++done;
      return done == left.size();
    });
    if (done == left.size()) return;
    Candidate& last = *left[done];
    last.hangs = run.end == Run::End::timeout;
    ++(last.hangs ? hangs : crashes);
    left.erase(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(done + 1));
    // Its other spellings may hang too, and must not use up the others' turn.
    std::stable_partition(left.begin(), left.end(), [&](const Candidate* one) {
      return !last.hangs || one->number != last.number;
    });
  }
}

}  // namespace tenpin
