#include <algorithm>
#include <cmath>
#include <future>
#include <tenpin/programs/discover.hpp>

namespace tenpin {
namespace {

using Kind = Answer::Kind;
using Cases = std::vector<Case>;

constexpr std::size_t try_output_limit = 1 << 18;

std::vector<Program> protocols(const Program& given, const Unknowns& unknown) {
  if (!unknown.protocol) return {given};
  std::vector<Program> all(4, given);
  if (!given.end) all[1].end = "Game Over";
  all[2].protocol = Protocol::contest;
  all[3].protocol = Protocol::each;
  return all;
}

struct Try {
  Program program;
  Exchange exchange{};  // Under `each`, the first run with the answers of all.
  bool first_right = false;
  int right = 0;
  int numbers = 0;
  double first_error = 0;
  bool stalled = false;

  [[nodiscard]] bool flooded() const { return exchange.run.end == Run::End::output_limit; }
  [[nodiscard]] bool ended_well() const {
    return exchange.run.end == Run::End::exited && exchange.run.status == 0;
  }
  [[nodiscard]] bool clean() const { return !exchange.fault; }
  [[nodiscard]] auto rank() const { return std::tuple(right, numbers, clean(), -first_error); }
};

Try attempt(const Program& program, std::span<const Case> cases) {
  const Runner runner(program);
  const auto run = [&](std::span<const Case> some) {
    return runner.run(some, program.timeout, try_output_limit);
  };
  const bool each = program.protocol == Protocol::each;
  Try result{program, run(each ? cases.first(1) : cases)};
  result.stalled = result.exchange.run.end == Run::End::timeout;
  std::vector<Answer>& answers = result.exchange.answers;
  const bool goes_on = each && !result.exchange.fault && answers[0].kind == Kind::value;
  for (std::size_t i = 1; goes_on && i < cases.size() && !result.stalled; ++i) {
    const Exchange next = run(cases.subspan(i, 1));
    answers.push_back(next.fault ? *next.fault : next.answers[0]);
    result.stalled = next.run.end == Run::End::timeout;
  }
  for (std::size_t i = 0; i < answers.size(); ++i) {
    answers[i].running.reset();  // Wrong running totals are no sign of a wrong notation.
    result.right += answers[i].is_right(cases[i]) ? 1 : 0;
    result.numbers += answers[i].kind == Kind::value ? 1 : 0;
  }
  if (!answers.empty()) {
    result.first_right = answers[0].is_right(cases[0]);
    result.first_error = std::abs(answers[0].number.value_or(0) - *right_answer(cases[0]));
  }
  // From now on, only as many extra answers as here are taken for granted.
  const std::size_t extra = result.exchange.extra;
  result.program.extra_after = result.exchange.surplus ? 0 : extra;
  // One that was ended might yet have printed a footer.
  if (result.exchange.run.end == Run::End::lingered)
    result.program.extra_after = max_extra_answers - 1;
  if (result.first_right || extra == 0 || extra == max_extra_answers) return result;
  Program past_banner = program;
  ++past_banner.extra_before;
  if (past_banner.extra_before == max_extra_answers) return result;
  const Try again = attempt(past_banner, cases);
  return again.first_right ? again : result;
}

// Whether the scorer takes many games in one run, though it may get them wrong. One that crashes
// after a right first answer went on to read the next, unless it crashes on that game alone too.
bool takes_many(const Try& last, std::span<const Case> cases) {
  if (!last.first_right || last.program.protocol == Protocol::each) return false;
  const auto& fault = last.exchange.fault;
  if (last.exchange.surplus) return last.exchange.extra < max_extra_answers;
  if (!fault || fault->kind != Kind::crash) return last.clean();
  const Try alone = attempt(last.program, cases.first(1));
  return alone.first_right && alone.clean() && alone.ended_well();
}

class Search {
 public:
  Search(const Program& given, const Unknowns& unknown, const Cases& cases, const Status& status)
      : given_(given), unknown_(unknown), cases_(cases), status_(status) {}

  std::vector<Try> run() {
    open_ = protocols(given_, unknown_);
    const std::vector<Spelling> all = spellings(given_, unknown_);
    for (auto next = all.begin(); next != all.end();) {
      // Many a program hangs on input that is not its own. Those waits are then all had at once.
      const bool hangs = open_.size() == 1 && stalls(open_[0]) >= 2 && !given_.input_file;
      std::vector<Program> programs;
      for (const auto end = hangs ? all.end() : next + 1; next != end; ++next) {
        for (const Program& program : open_) programs.emplace_back(program).spelling = *next;
      }
      if (try_each(programs) || std::ranges::count(tries_, easy_count, &Try::right) > 0) break;
    }
    return tries_;
  }

 private:
  static bool same_protocol(const Program& a, const Program& b) {
    return a.protocol == b.protocol && a.end == b.end;
  }

  [[nodiscard]] std::ptrdiff_t stalls(const Program& program) const {
    return std::ranges::count_if(tries_, [&](const Try& past) {
      return past.stalled && same_protocol(past.program, program);
    });
  }

  // The likely ways are tried one by one, and the rest side by side. True if the search is over.
  bool try_each(const std::vector<Program>& programs) {
    std::vector<std::future<Try>> started(programs.size());
    for (std::size_t i = 0, next = 0; i < programs.size(); ++i) {
      const bool together =
          !given_.input_file && (tries_.size() >= 8 || std::ranges::any_of(tries_, &Try::stalled));
      for (; next < (together ? programs.size() : i + 1); ++next) {
        started[next] = std::async(std::launch::async, [this, program = programs[next]] {
          return attempt(program, cases_);
        });
      }
      const Program& program = programs[i];
      status_("trying " + program.flags());
      const Try& last = tries_.emplace_back(started[i].get());
      if (last.right == easy_count && last.clean()) return true;
      // It began well, so it is a game that hangs, and not this way of sending it.
      if (last.stalled && last.first_right && last.right > 1) return true;
      // This protocol works, so keep to it: under `each`, a scorer that leaks state looks right.
      if (open_.size() > 1 && takes_many(last, cases_)) {
        open_ = {program};
        return false;
      }
      if (stalls(program) >= 2 && open_.size() > 1) {
        std::erase_if(open_, [&](const Program& other) { return same_protocol(other, program); });
      }
    }
    return false;
  }

  const Program& given_;
  const Unknowns& unknown_;
  const Cases& cases_;
  const Status& status_;
  std::vector<Program> open_;  // The protocols that may yet work.
  std::vector<Try> tries_;
};

// Whether other games get the very same output.
bool ignores_input(const Try& best, Cases cases) {
  if (best.numbers == 0 || !best.ended_well()) return false;
  std::swap(cases[0], cases[1]);
  return attempt(best.program, cases).exchange.run.output == best.exchange.run.output;
}

// Whether it failed for want of a file, even when offered the contest's.
bool misses_a_file(const Try& tried) {
  static const Regex complaint(
      "(?i)Prob14|FileNotFound|NoSuchFile|ENOENT|no such file|file not found|"
      "(?:not|n't|unable to|failed to|error) (?:open|find|read)\\w* (?:the |input )*file");
  const Run& run = tried.exchange.run;
  const std::string said = run.output + run.error_output;
  // An interpreter says the same of a script that is not there.
  const auto named = [&](const std::string& word) {
    return said.find(word + "': ") != std::string::npos && !std::filesystem::exists(word);
  };
  return tried.right == 0 && complaint.matches(said) &&
         std::ranges::none_of(tried.program.command, named);
}

Discovery discover_with(const Cases& cases, const Program& given, const Unknowns& unknown,
                        const Status& status) {
  const std::vector<Try> tries = Search(given, unknown, cases, status).run();
  const auto fit = [&](const Try& chosen) {
    return Discovery{.program = chosen.program, .right = chosen.right, .stalled = chosen.stalled};
  };
  const auto unfit = [&](const Try& shown, Verdict verdict, const char* summary,
                         const char* diagnosis = "") {
    const Program& program = shown.program;
    const Cases sent = program.protocol == Protocol::each ? Cases{cases[0]} : cases;
    const Run& run = shown.exchange.run;
    const auto& fault = shown.exchange.fault;
    return Discovery{
        program, shown.right, sent,
        Cause{.verdict = verdict,
              .summary = summary,
              .diagnosis = diagnosis,
              .card = case_card(cases[0]),
              .sent = program.takes_argument() ? write_case(cases[0], program.spelling)
                                               : program.input(sent),
              .expected = right_answer(cases[0]),
              .actual = run.output.empty() && fault
                            ? fault->text
                            : run.output.substr(0, shown.flooded() ? 300 : run.output.size()),
              .error_output = run.error_output}};
  };
  const Try& best = *std::ranges::max_element(tries, {}, &Try::rank);
  if (best.right < std::ssize(cases) && ignores_input(best, cases)) {
    return unfit(best, Verdict::wrong,
                 "The scorer ignores its input: it gives the same output for different games. If "
                 "it reads a file, say which with --input-file.",
                 "ignores-input");
  }
  // A scorer that gives numbers is readable, however wrong they are.
  const bool one_each = !best.exchange.fault && best.exchange.extra < max_extra_answers;
  if (best.right > 1 || (one_each && (best.right > 0 || (best.numbers > 0 && best.ended_well())))) {
    return fit(best);
  }
  const auto contest = std::ranges::find(tries, Protocol::contest,
                                         [](const Try& one) { return one.program.protocol; });
  if (const Try& shown = contest == tries.end() ? tries[0] : *contest;
      best.right == 0 && misses_a_file(shown)) {
    return unfit(shown, Verdict::unreadable,
                 "The scorer cannot find a file. Under --protocol contest the games are in "
                 "Prob14.in.txt, in its working directory; if it looks elsewhere, give that path "
                 "with --input-file.");
  }
  if (best.exchange.extra == max_extra_answers && best.ended_well()) {
    return unfit(best, Verdict::unreadable,
                 "The scorer prints more numbers than answers. Pick them out with --answer.");
  }
  if (best.flooded() && (tries.size() > 1 || best.right == 0)) {
    return unfit(best, Verdict::output_limit,
                 "The scorer goes on printing, as if it prompts for ever at the end of its input. "
                 "If it asks for more than the game, such as a name, give that with --template "
                 "'Ann\\n{}'. If it waits for a closing line, give that with --end.");
  }
  if (best.first_right && unknown.protocol && best.program.protocol == Protocol::contest &&
      best.ended_well()) {
    return unfit(best, Verdict::unreadable,
                 "The scorer skips a line and answers one game. If that line is a count, it misses "
                 "the other games; if it prompts for something, use --template.");
  }
  if (tries.size() == 1 || best.first_right) return fit(best);
  // Where every try was killed in the same way, the suite decides whether the program is at fault.
  const Run::End end = tries[0].exchange.run.end;
  const auto same_end = [&](const Try& other) { return other.exchange.run.end == end; };
  if (end != Run::End::exited && std::ranges::all_of(tries, same_end)) return fit(tries[0]);
  // So it does for one that refuses some notations, and hangs on a single game in another.
  const auto hung = std::ranges::find_if(
      tries, [](const Try& one) { return one.stalled && one.program.protocol == Protocol::each; });
  if (hung != tries.end()) return fit(*hung);
  return unfit(tries[0], Verdict::unreadable,
               "No notation and protocol got answers out of the scorer; the first try is shown. "
               "Say how it reads a game with --notation, --separator, --template, --input-file or "
               "a {} argument. If it is a function or a class, use --source.");
}

// Of the ways to write strikes and fill balls, the first that gets all right, or clearly more.
Program best_variant(const Program& program, const Unknowns& unknown) {
  const Cases games = tenth_cases(program.rules);
  const std::vector<Spelling> others = variants(program.spelling, unknown);
  const bool each = program.protocol == Protocol::each;
  if (others.empty() || (!each && attempt(program, games).right == std::ssize(games)))
    return program;
  // A game a run, since one that it cannot read may end it, or leave state behind.
  const auto right_with = [&](const Program& variant) {
    int right = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
      const Try tried = attempt(variant, std::span(games).subspan(i, 1));
      if (tried.stalled) break;
      right += tried.right;
    }
    return right;
  };
  Program best = program;
  int most = right_with(best);
  for (std::size_t i = 0; i < others.size() && most < std::ssize(games); ++i) {
    Program other = program;
    other.spelling = others[i];
    if (const int right = right_with(other); right > most + 1 || right == std::ssize(games)) {
      std::tie(best, most) = std::pair(other, right);
    }
  }
  return best;
}

}  // namespace

Discovery discover(const Program& given, const Unknowns& unknown, const Status& status) {
  Discovery found = discover_with(easy_cases(given), given, unknown, status);
  // Many a scorer reads past an open tenth, and so dies before its first answer.
  if (found.unfit && !found.unfit->error_output.empty() && !given.doubling) {
    const Discovery other = discover_with(easy_cases(given, true), given, unknown, status);
    if (!other.unfit && other.right > 1) found = other;
  }
  if (!found.unfit && !given.doubling && found.right > 1)
    found.program = best_variant(found.program, unknown);
  return found;
}

}  // namespace tenpin
