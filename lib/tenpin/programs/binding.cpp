#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tenpin/judge/suite.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/binding.hpp>
#include <tenpin/programs/languages/language.hpp>

namespace tenpin {
namespace {

using Clock = std::chrono::steady_clock;

// One line of a driver's list, with one way to write a game for it.
struct Candidate {
  std::size_t number;
  std::string name, call, how;
  Spelling spelling;
  std::vector<Answer> answers{};
  int right = 0;
  bool hangs = false;

  [[nodiscard]] bool gives_numbers() const {
    return std::ranges::any_of(answers, [](const Answer& a) { return a.number.has_value(); });
  }
  [[nodiscard]] auto rank() const {
    const auto lists = std::ranges::count_if(answers, [](const Answer& answer) {
      return answer.running && answer.running->size() == game_frames;
    });
    return std::pair(right, lists);
  }
};

using Candidates = std::vector<Candidate>;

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
    return kind != "text" &&
           (spelling.separator != ' ' || !(counts_pins(notation) || (kind == "words" && spaced)));
  });
  for (Spelling& spelling : all) spelling.framed = kind == "frames";
  return all;
}

// Names only order the tries, and settle which of a class's right answers is its answer.
int promise(const std::string& call) {
  static const Regex total(R"((?i)(?:score|total)\w*$)");
  static const Regex plain(R"((?i)\b(?:get|calc\w*?|compute)?_?(?:total|final|game)?_?score$)");
  static const Regex feeds(R"((?i)\.(?:roll|throw|bowl|add|play))");
  static const Regex helper(R"((?i)\b_|(?:frame|bonus|strike|spare|print|max|valid)\w*$)");
  return (total.matches(call) ? 2 : 0) + (plain.matches(call) ? 1 : 0) +
         (feeds.matches(call) && call.find(" and ") != std::string::npos ? 1 : 0) -
         (helper.matches(call) ? 2 : 0);
}

bool is_named(const std::string& call, const std::string& name) {
  static const Regex word(R"(([\w$]+))");
  const std::vector<std::string> words = word.find_all(call);
  return std::ranges::all_of(word.find_all(name), [&](const std::string& part) {
    return std::ranges::count(words, part) > 0;
  });
}

// Whether a call uses a function that is named for other work, and that the user did not name.
bool does_a_chore(const std::string& call, const std::string& name) {
  static const Regex chore(
      R"((?:^|[ .:])_*((?i:save|store|write|dump|export|load|open|delete|remove|erase|clear|reset|)"
      R"(wipe|purge|clean|send|post|upload|download|fetch|connect|install|exit|quit|close)(?![a-z])\w*))");
  return std::ranges::any_of(chore.find_all(call),
                             [&](const std::string& word) { return !is_named(name, word); });
}

class Trier {
 public:
  Trier(const Program& given, Seconds limit) : given_(given), limit_(limit) {}

  [[nodiscard]] Candidates list(const Unknowns& unknown, const std::string& name) const {
    Candidates all;
    std::size_t number = 0;
    const Run run = start("list", "", [&](std::string_view line) {
      const std::vector<Piece> parts = split({line}, "\t");
      if (parts.size() != 4) return;
      const std::string call(parts[2].text);
      for (const Spelling& spelling : spellings_for(parts[0].text, given_, unknown)) {
        if (!is_named(call, name) || does_a_chore(call, name)) break;
        all.push_back(
            {number, std::string(parts[1].text), call, std::string(parts[3].text), spelling});
      }
      ++number;
    });
    if (run.end != Run::End::exited || run.status != 0) {
      std::string_view said = run.error_output;
      while (said.ends_with('\n')) said.remove_suffix(1);
      throw CannotStart("it cannot be loaded: " +
                        (run.end == Run::End::exited
                             ? std::string(said.substr(said.rfind('\n') + 1))
                         : run.end == Run::End::timeout ? "its top level does not finish"
                                                        : "it crashes"));
    }
    std::map<std::string, int> promises;
    for (const Candidate& one : all) promises.try_emplace(one.call, 0);
    for (auto& [call, value] : promises) value = promise(call);
    std::ranges::stable_sort(all, std::greater(),
                             [&](const Candidate& one) { return promises[one.call]; });
    return all;
  }

  // In as few runs as crashes and hangs allow.
  void ask(std::span<Candidate> left, const std::vector<Case>& cases) {
    while (!left.empty() && hangs_ < 3 && crashes_ < 60) {
      std::string input;
      for (Candidate& one : left) {
        one.answers.clear();
        one.right = 0;
        for (const Case& question : cases) {
          input += fmt::format("{} {}\n", one.number, write_case(question, one.spelling));
        }
      }
      const Run run = start("any", input, [&](std::string_view line) {
        if (left.empty()) return;
        Candidate& one = left[0];
        const Case& question = cases[one.answers.size()];
        one.answers.push_back(read_answer(line, {}, given_.running).value_or(Answer()));
        one.right += one.answers.back().number == right_answer(question) ? 1 : 0;
        if (one.answers.size() == cases.size()) left = left.subspan(1);
      });
      if (left.empty()) return;
      left[0].hangs = run.end == Run::End::timeout;
      ++(left[0].hangs ? hangs_ : crashes_);
      left = left.subspan(1);
    }
  }

  void start_afresh() { hangs_ = crashes_ = 0; }

 private:
  Run start(const char* mode, const std::string& input,
            const std::function<void(std::string_view)>& take) const {
    Launch launch{given_.command, input, given_.place, limit_, 64 << 20};
    launch.command.emplace_back(mode);
    // Once it is known to load, a call that is given the wrong input must not take long to hang.
    if (!input.empty()) {
      launch.pause_limit = Seconds(0.4) + loading_;
      launch.first_limit = Seconds(0.4) + 3 * loading_;
      launch.time_limit = std::max(limit_, given_.timeout);
    }
    Run run = run_program(launch, [&](std::string_view line) {
      take(line);
      return false;
    });
    if (input.empty()) loading_ = run.took;
    return run;
  }

  const Program& given_;
  Seconds limit_;
  mutable Seconds loading_{};
  int hangs_ = 0;
  int crashes_ = 0;
};

// Games that tell apart what the easy ones do not, such as ways to write a tenth frame.
std::vector<Case> harder_cases(const Program& given) {
  const bool doubling = given.doubling;
  const Suite suite =
      (doubling ? doubling_suite : tenpin_suite)({.small = true, .rules = given.rules});
  std::vector<Case> cases = suite[doubling ? 1 : 2].cases;
  std::ranges::copy(suite[doubling ? 0 : 3].cases, std::back_inserter(cases));
  return cases;
}

}  // namespace

Binding find_binding(const Program& given, const Unknowns& unknown, const std::string& name,
                     Seconds load_limit) {
  Trier trier(given, load_limit);
  Candidates all = trier.list(unknown, name);
  const std::string nothing =
      name.empty() ? "no function or class in it takes a game" : quote(name) + " takes no game";
  if (all.empty())
    throw CannotStart(nothing + " in a way that the judge knows; see 'tenpin adapter'");
  const std::vector<Case> easy = easy_cases(given);
  const auto best = [&] { return *std::ranges::max_element(all, {}, &Candidate::rank); };
  trier.ask(all, easy);
  // State that outlives a game spoils every later try, so the likeliest get a run of their own.
  const auto deadline = Clock::now() + Seconds(2);
  for (std::size_t i = 0; i < std::min<std::size_t>(all.size(), 16) && Clock::now() < deadline;
       ++i) {
    if (best().right < 2 && !all[i].hangs) trier.ask(std::span(all).subspan(i, 1), easy);
  }

  Candidate chosen = best();
  const int right = chosen.right;
  if (right == 0) {
    const auto likely = std::ranges::find_if(
        all, [&](const Candidate& one) { return one.call == all[0].call && one.gives_numbers(); });
    chosen = likely == all.end() ? all[0] : *likely;
    if (name.empty() && promise(chosen.call) < 2)
      throw CannotStart(nothing + "; say which with :NAME");
  }
  // Of those that tie, each name keeps its likeliest call, with the input that suits that best.
  std::map<std::string, std::string> calls;
  std::erase_if(all, [&](const Candidate& one) {
    return one.rank() != chosen.rank() ||
           calls.try_emplace(one.name, one.call).first->second != one.call;
  });
  std::string doubt;
  if (right > 0 && all.size() > 1 && !chosen.hangs) {
    trier.start_afresh();
    trier.ask(all, harder_cases(given));
    std::map<std::string, int> scores;
    for (const Candidate& one : all) scores[one.name] = std::max(scores[one.name], one.right);
    const std::string first = all[0].name;
    chosen = *std::ranges::find_if(
        all, [&](const Candidate& one) { return one.name == first && one.right == scores[first]; });
    for (const auto& [other, score] : scores) {
      if (score == scores[first] || right < std::ssize(easy)) continue;
      doubt = fmt::format("both {} and {} score games, and they differ; say which with :NAME",
                          first, other);
    }
  }
  Binding binding{given, right, chosen.call + ", given " + chosen.how, doubt};
  if (!given.doubling && chosen.spelling.game.notation != Notation::rolls) {
    binding.text += fmt::format(" ({})", name_of(chosen.spelling.game.notation));
  }
  binding.program.command.push_back(std::to_string(chosen.number));
  binding.program.spelling = chosen.spelling;
  binding.program.no_chatter = true;
  binding.program.extra_after = 0;
  return binding;
}

}  // namespace tenpin
