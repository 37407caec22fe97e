#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tenpin/judge/suite.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/binding.hpp>
#include <tenpin/programs/candidates.hpp>

namespace tenpin {
namespace {

using Candidates = std::vector<Candidate>;
using Cases = std::vector<Case>;

// Answers that are one number. A list may be the frames' own scores, and so is no wrong total.
auto totals_given(const Candidate& one) {
  return std::ranges::count_if(one.answers, [](const Answer& answer) {
    return answer.number && answer.text.find_first_not_of("-0123456789.") == std::string::npos;
  });
}

auto rank(const Candidate& one) {
  const auto lists = std::ranges::count_if(one.answers, [](const Answer& answer) {
    return answer.running && answer.running->size() == game_frames;
  });
  return std::tuple(one.right, one.leaks, lists, totals_given(one));
}

std::string describe(const Candidate& one) { return one.call + ", given " + one.how; }

// Notations in which not every game, or not every illegal one, can be written. A scorer of one of
// these is not wrong for failing in ours.
struct Dialect {
  const char* name;
  std::size_t probe;  // One that has the mark.
  std::string (*reword)(const std::string&);
};

const auto dialects = std::to_array<Dialect>({
    {"a spare as its pins, as in 46", 3,
     [](const std::string& text) { return Regex("/").replace(text, "6"); }},
    {"a strike as 10", 4,
     [](const std::string& text) { return Regex("[Xx]").replace(text, "10"); }},
    {"a strike as X-", 4,
     [](const std::string& text) {
       return std::string(text).insert(1, text[1] == ' ' && text[3] == ' ' ? " -" : "-");
     }},
});

class Choice {
 public:
  Choice(const Program& given, const Unknowns& unknown, const std::string& name,
         const Listing& code)
      : given_(given),
        unknown_(unknown),
        name_(name),
        code_(code),
        all_(list_candidates(given, unknown)) {
    std::map<std::string, int> promises;  // Of the calls that may be tried.
    for (const Candidate& one : all_) {
      if (!promises.contains(one.call) && may_be_tried(one.call, name))
        promises[one.call] = promise(one.call);
    }
    std::erase_if(all_, [&](const Candidate& one) { return !promises.contains(one.call); });
    std::ranges::stable_sort(all_, std::greater(), [&](const Candidate& one) {
      return std::pair(one.exported, promises[one.call]);
    });
  }

  Binding run() {
    const Candidates calls = probe();
    Candidates proven;
    std::ranges::copy_if(calls, std::back_inserter(proven),
                         [&](const auto& one) { return is_proven(one); });
    if (proven.empty()) return bind(settle(only_entry(calls)), Claim::only_entry);

    const bool any_exported = proven[0].exported;
    std::erase_if(proven, [&](const Candidate& one) { return one.exported != any_exported; });
    for (Candidate& one : proven) one = settle(one);
    const Candidate& best = *std::ranges::max_element(proven, {}, rank);
    for (const Candidate& one : calls) {
      const auto settled = std::ranges::find(proven, one.call, &Candidate::call);
      if (settled == proven.end() ? is_unproven_rival(one, best) : is_rival(*settled, best)) {
        throw std::runtime_error(
            fmt::format("both {} and {} score games, and they differ; say which with :NAME",
                        best.call, one.call));
      }
    }
    return bind(best, best.right == std::ssize(harder_) ? Claim::flawless : Claim::proven);
  }

 private:
  // Each call in its best way, likeliest first.
  Candidates probe() {
    ask_candidates(given_, all_, probes_);
    // State that outlives a game spoils every later try, so the likeliest get a run of their own.
    for (std::size_t i = 0; i < std::min<std::size_t>(all_.size(), 16); ++i) {
      if (std::ranges::any_of(all_, [&](const auto& one) { return is_proven(one); })) break;
      if (all_[i].hangs) continue;
      ask_candidates(given_, std::span(all_).subspan(i, 1), probes_);
      Candidates alone{all_[i]};
      if (all_[i].right != 1 || given_.doubling) continue;
      ask_candidates(given_, alone, {probes_.back()});
      all_[i].leaks = alone[0].right == 1;
    }
    prefer_marks();
    return best_of_each(all_);
  }

  // Code that reads marks often takes pin counts too, which would leave its reading untested.
  void prefer_marks() {
    Candidates with_marks = all_;
    std::erase_if(with_marks, [&](const Candidate& one) {
      return !is_marks(one) || !reads_marks(probes_, one.answers);
    });
    readers_ = best_of_each(with_marks);
    for (const Candidate& reader : readers_) {
      const auto counts = [&](const Candidate& one) {
        return one.call == reader.call && !is_marks(one);
      };
      const auto wins = [&](const Candidate& one) {
        return counts(one) && one.right >= reader.right;
      };
      if (std::ranges::any_of(all_, wins) && dialect_of(reader).empty())
        std::erase_if(all_, counts);
    }
  }

  [[nodiscard]] bool is_marks(const Candidate& one) const {
    return !given_.doubling && !counts_pins(one.spelling.game.notation);
  }

  // What it gets right only in a dialect; empty if there is no such thing.
  [[nodiscard]] std::string dialect_of(const Candidate& one) const {
    for (const Dialect& dialect : dialects) {
      Candidates both(2, one);
      both[1].reword = dialect.reword;
      if (is_marks(one)) ask_candidates(given_, both, {probes_[dialect.probe]});
      if (both[1].right > both[0].right) return dialect.name;
    }
    return "";
  }

  static Candidates best_of_each(const Candidates& all) {
    Candidates calls;
    for (const Candidate& one : all) {
      const auto same = std::ranges::find(calls, one.call, &Candidate::call);
      if (same == calls.end()) {
        calls.push_back(one);
      } else if (rank(one) > rank(*same)) {
        *same = one;
      }
    }
    return calls;
  }

  [[nodiscard]] bool is_proven(const Candidate& one) const {
    const bool likely = one.right >= 2 && one.exported && promise(one.call) >= 2;
    return one.leaks || shows_a_scorer(probes_, one.answers, likely);
  }

  [[nodiscard]] const Candidate& only_entry(const Candidates& calls) const {
    const Candidate* best = nullptr;
    for (const Candidate& one : calls) {
      const bool fits =
          !name_.empty() ||
          (one.exported && (promise(one.call) >= 2 || (one.right >= 2 && promise(one.call) >= 0)) &&
           is_only_entry(one.call, code_));
      // Running totals are told from frames' scores by being right.
      const bool answers = totals_given(one) > 0 || one.right >= 2 || (one.hangs && !name_.empty());
      if (fits && answers && !may_be_misfed(one) && (best == nullptr || one.right > best->right))
        best = &one;
    }
    if (best == nullptr) throw NoScorer(tried(calls));
    return *best;
  }

  // JavaScript takes any argument, and code that finds no balls in it may answer 0 every time.
  [[nodiscard]] bool may_be_misfed(const Candidate& one) const {
    const auto like_first = [&](const Answer& answer) { return answer.agrees(one.answers[0]); };
    return name_.empty() && language_of(code_.path)->adapter == "javascript" &&
           std::ranges::all_of(one.answers, like_first) && Regex(R"(\b10\b)").matches(code_.bare);
  }

  // The call in the way that suits it best, on games that tell apart what the probes do not.
  [[nodiscard]] Candidate settle(const Candidate& call) const {
    if (call.hangs || call.leaks) return call;
    Candidates ways{call};
    ask_candidates(given_, ways, harder_);
    if (ways[0].right == std::ssize(harder_)) return ways[0];
    ways.clear();
    std::ranges::copy_if(all_, std::back_inserter(ways), [&](const Candidate& one) {
      return one.call == call.call && !one.hangs && one.right == call.right &&
             totals_given(one) * 2 >= totals_given(call);
    });
    for (std::size_t i = 0, count = ways.size(); i < std::min<std::size_t>(count, 6); ++i) {
      for (const Spelling& spelling : variants(ways[i].spelling, unknown_)) {
        ways.emplace_back(Candidate(ways[i])).spelling = spelling;
      }
    }
    ask_candidates(given_, ways, harder_);
    // A wrong scorer gets a few more games right by chance in some odd way, which is not its own.
    constexpr int by_chance = 8;
    const int most = std::ranges::max(ways, {}, &Candidate::right).right;
    const int enough = most == std::ssize(harder_) ? most : most - by_chance;
    return *std::ranges::find_if(ways, [&](const Candidate& one) { return one.right >= enough; });
  }

  // A class's other ways to a total, such as a field that is not yet brought up to date, are none.
  [[nodiscard]] static bool is_rival(const Candidate& one, const Candidate& best) {
    const std::string last = words_of(one.call).back();
    if (one.right == best.right || promise(one.call) < 0) return false;
    return one.name != best.name ||
           (promise(one.call) >= promise(best.call) && !is_named(best.call, last));
  }

  // Such as an unwritten `score` beside a right `example`. One that others call is a helper.
  [[nodiscard]] bool is_unproven_rival(const Candidate& one, const Candidate& best) const {
    const std::string last = words_of(one.call).back();
    if (!one.exported || totals_given(one) == 0 || promise(one.call) < 2) return false;
    if (one.name == best.name && is_named(best.call, last)) return false;
    if (!best.exported) return true;
    const auto uses =
        Regex(R"((?<!print\()\b(\Q)" + last + R"(\E) *\()").find_all(code_.bare).size();
    return promise(one.call) > promise(best.call) && uses == 1;
  }

  [[nodiscard]] std::string tried(Candidates calls) const {
    if (calls.empty()) {
      return name_.empty() ? "no function or class in it takes a game in a way that the judge knows"
                           : quote(name_) + " takes no game in a way that the judge knows";
    }
    std::set<std::string> names;
    std::erase_if(calls, [&](const auto& one) {
      return names.size() == 3 || !names.insert(one.name).second;
    });
    std::vector<std::string> lines;
    for (const Candidate& one : calls) {
      const bool died = one.answers.size() < probes_.size();
      lines.push_back(describe(one) + (!died       ? ", answers " + one.answers.back().text
                                       : one.hangs ? ", hangs"
                                                   : ", crashes"));
    }
    return fmt::format("nothing in it is plainly the scorer. For {}, which scores {}: {}",
                       case_card(probes_.back()), *right_answer(probes_.back()),
                       fmt::join(lines, "; "));
  }

  [[nodiscard]] Binding bind(const Candidate& one, Claim claim) const {
    const auto reader = std::ranges::find(readers_, one.call, &Candidate::call);
    const std::string dialect =
        claim == Claim::flawless ? "" : dialect_of(reader == readers_.end() ? one : *reader);
    if (!dialect.empty())
      throw NoScorer(
          fmt::format("{} does better with {}, which the judge does not write", one.call, dialect));
    Program program = given_;
    program.command.push_back(std::to_string(one.number));
    program.spelling = one.spelling;
    program.no_chatter = true;
    program.extra_after = 0;
    return {program, claim, one.exported, describe(one)};
  }

  [[nodiscard]] Cases harder_cases() const {
    Cases cases = probes_;
    for (const Part& part : (given_.doubling ? doubling_suite : tenpin_suite)(
             {.small = true, .rules = given_.rules})) {
      if (part.name != "long") cases.insert(cases.end(), part.cases.begin(), part.cases.end());
    }
    return cases;
  }

  const Program& given_;
  const Unknowns& unknown_;
  const std::string& name_;
  const Listing& code_;
  Candidates all_;
  Candidates readers_;  // Of marks.
  Cases probes_ = probes(given_);
  Cases harder_ = harder_cases();
};

}  // namespace

Binding find_binding(const Program& given, const Unknowns& unknown, const std::string& name,
                     const Listing& code) {
  return Choice(given, unknown, name, code).run();
}

}  // namespace tenpin
