#include <algorithm>
#include <cmath>
#include <future>
#include <tenpin/notation/card.hpp>
#include <tenpin/programs/discover.hpp>

namespace tenpin {
namespace {

using Kind = Answer::Kind;
using Cases = std::vector<Case>;

constexpr std::size_t try_output_limit = 1 << 18;

}  // namespace

// The first two need no bonus. Each later one tells some notations apart.
Cases easy_cases(const Program& program, bool fill_balls) {
  const std::array games{"12,34,53,21,42,61,23,14,32,71", "33,42,11,25,36,44,18,27,52,63",
                         "3-,-4,--,21,5-,-2,33,41,--,62", "4/,23,11,32,14,21,33,12,22,13",
                         "X,34,12,21,33,14,22,31,11,23",  "21,13,22,31,12,41,23,11,32,4/5"};
  const std::array duels{"[5,3] [1,2]", "[1,2,3] [4,4,4]", "[2,3] [4,1]",
                         "[9] [2]",     "[0,1] [7,8]",     "[10,4,1] [3,3,3]"};
  Cases cases;
  if (program.doubling) {
    for (const char* lists : duels) cases.push_back(*parse_case(lists));
    return cases;
  }
  for (const char* card : games) {
    Game game(program.rules);
    for (int frame = 1; frame <= game_frames; ++frame) {
      const Game model = *parse_card(fill_balls && frame == game_frames ? games.back() : card);
      game = after_frame(game, Balls(model.balls(frame).begin(), model.balls(frame).end()));
    }
    cases.emplace_back(game);
  }
  return cases;
}

std::vector<Spelling> spellings(const Program& given, const Unknowns& unknown) {
  if (!unknown.notation) return {given.spelling};
  std::vector<Spelling> all;
  if (given.doubling) {
    for (const ListStyle& style : list_styles) all.push_back({.lists = style});
    return all;
  }
  using enum Notation;
  for (const Notation notation : {card, rolls, spaced, marks, compact, pipes, padded}) {
    all.push_back({{notation, given.spelling.game.zero}});
    if (unknown.zero && !counts_pins(notation)) all.push_back({{notation, '0'}});
  }
  all.push_back({.game = {rolls}, .separator = ','});
  std::erase_if(all, [&](const Spelling& spelling) { return !can_spell(given.rules, spelling); });
  return all;
}

namespace {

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
  [[nodiscard]] bool clean() const {
    return !exchange.fault && exchange.run.end == Run::End::exited;
  }
  [[nodiscard]] auto rank() const {
    return std::tuple(right, numbers, !exchange.fault, -first_error, clean());
  }
};

Try attempt(const Program& program, std::span<const Case> cases, Patience& patience) {
  const Runner runner(program);
  const auto run = [&](std::span<const Case> some) {
    return patience.run(runner, some, try_output_limit);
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
  if (result.first_right || extra == 0 || extra == max_extra_answers) return result;
  Program past_banner = program;
  ++past_banner.extra_before;
  if (past_banner.extra_before == max_extra_answers) return result;
  const Try again = attempt(past_banner, cases, patience);
  return again.first_right ? again : result;
}

// Whether the scorer takes many games in one run, though it may get them wrong. One that crashes
// after a right first answer went on to read the next, unless it crashes on that game alone too.
bool takes_many(const Try& last, std::span<const Case> cases, Patience& patience) {
  if (!last.first_right || last.program.protocol == Protocol::each) return false;
  const auto& fault = last.exchange.fault;
  if (last.exchange.surplus) return last.exchange.extra < max_extra_answers;
  if (!fault || fault->kind != Kind::crash) return last.clean();
  const Try alone = attempt(last.program, cases.first(1), patience);
  return alone.first_right && alone.clean() && alone.ended_well();
}

class Search {
 public:
  Search(const Program& given, const Unknowns& unknown, const Cases& cases, Patience& patience,
         const Status& status)
      : given_(given), unknown_(unknown), cases_(cases), patience_(patience), status_(status) {}

  // Many a program hangs on input that is not its own, which another try then shows.
  std::vector<Try> run() {
    try_all();
    const Try& best = *std::ranges::max_element(tries_, {}, &Try::rank);
    // If a game hangs, the suite can look for it while the time limit runs out.
    const bool works = best.right > 1 && (best.stalled || best.program.protocol != Protocol::each);
    if ((!works || patience_.spent()) && patience_.was_too_hasty()) {
      tries_.clear();
      try_all();
    }
    return tries_;
  }

 private:
  void try_all() {
    using Clock = std::chrono::steady_clock;
    const auto give_up = Clock::now() + std::max(given_.timeout, Seconds(10));
    open_ = protocols(given_, unknown_);
    for (const Spelling& spelling : spellings(given_, unknown_)) {
      std::vector<Program> programs = open_;
      for (Program& program : programs) program.spelling = spelling;
      if (try_each(programs)) return;
      int most = 0;
      for (const Try& past : tries_) most = std::max(most, past.right);
      if (most == easy_count || (most == 0 && Clock::now() > give_up)) return;
    }
  }

  // The likely ways are tried one by one, and the rest side by side. True if the search is over.
  bool try_each(const std::vector<Program>& programs) {
    std::vector<std::future<Try>> started(programs.size());
    for (std::size_t i = 0, next = 0; i < programs.size(); ++i) {
      const bool together = patience_.has_waited() || tries_.size() >= 8;
      for (; next < (together ? programs.size() : i + 1); ++next) {
        started[next] = std::async(std::launch::async, [this, program = programs[next]] {
          return attempt(program, cases_, patience_);
        });
      }
      const Program& program = programs[i];
      status_("trying " + program.flags());
      const Try& last = tries_.emplace_back(started[i].get());
      if (last.right == easy_count && last.clean()) return true;
      // It began well, so it is a game that hangs, and not this way of sending it.
      if (last.stalled && last.first_right && last.right > 1) return true;
      // This protocol works, so keep to it: under `each`, a scorer that leaks state looks right.
      if (takes_many(last, cases_, patience_)) {
        open_ = {program};
        return false;
      }
      const auto same = [&](const Program& other) {
        return other.protocol == program.protocol && other.end == program.end;
      };
      const auto stalls = std::ranges::count_if(tries_, [&](const Try& past) {
        return (past.stalled || past.flooded()) && same(past.program);
      });
      if (stalls >= 2) std::erase_if(open_, same);
    }
    return false;
  }

  const Program& given_;
  const Unknowns& unknown_;
  const Cases& cases_;
  Patience& patience_;
  const Status& status_;
  std::vector<Program> open_;  // The protocols that may yet work.
  std::vector<Try> tries_;
};

// Whether other games get the very same output.
bool ignores_input(const Try& best, Cases cases, Patience& patience) {
  if (best.numbers == 0 || !best.ended_well()) return false;
  std::swap(cases[0], cases[1]);
  return attempt(best.program, cases, patience).exchange.run.output == best.exchange.run.output;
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
                        Patience& patience, const Status& status) {
  const std::vector<Try> tries = Search(given, unknown, cases, patience, status).run();
  const auto fit = [&](const Try& chosen) {
    if (!chosen.stalled) patience.forgive();
    return Discovery{chosen.program, chosen.right};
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
  if (best.right < std::ssize(cases) && ignores_input(best, cases, patience)) {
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

}  // namespace

Discovery discover(const Program& given, const Unknowns& unknown, Patience& patience,
                   const Status& status) {
  Discovery found = discover_with(easy_cases(given), given, unknown, patience, status);
  if (!found.unfit || found.unfit->error_output.empty() || given.doubling ||
      patience.has_waited()) {
    return found;
  }
  // Many a scorer reads past an open tenth, and so dies before its first answer.
  const Discovery other = discover_with(easy_cases(given, true), given, unknown, patience, status);
  return !other.unfit && other.right > 1 ? other : found;
}

}  // namespace tenpin
