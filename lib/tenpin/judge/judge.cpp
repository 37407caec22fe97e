#include <array>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <tenpin/judge/examine.hpp>
#include <tenpin/judge/judge.hpp>

namespace tenpin {

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"pass", "unreadable", "wrong", "output-limit", "timeout", "crash"};
  return names[static_cast<std::size_t>(verdict)];
}

Judgement judge(const std::function<int(const std::string&)>& scorer, const JudgeOptions& options) {
  if (name_of(options.rules).empty()) throw std::invalid_argument("these rules have no name");
  const Spelling spelling{options.write};
  if (!can_spell(options.rules, spelling)) throw std::invalid_argument(cannot_spell);
  const auto answer = [&](const Case& game) -> Answer {
    try {
      const int total = scorer(write_case(game, spelling));
      return {Answer::Kind::value, std::to_string(total), total};
    } catch (const std::exception& error) {
      return {Answer::Kind::rejection, std::string("exception: ") + error.what()};
    } catch (...) {
      return {Answer::Kind::rejection, "exception"};
    }
  };
  const auto ask = [&](std::span<const Case> cases, bool /*experiment*/) {
    std::vector<Answer> answers;
    for (const Case& game : cases) answers.push_back(answer(game));
    return answers;
  };
  return examine(tenpin_suite(options), {ask, spelling}).judgement;
}

Judgement judge(const std::function<int(const std::vector<int>&)>& scorer,
                const JudgeOptions& options) {
  JudgeOptions as_counts = options;
  if (!counts_pins(options.write.notation)) as_counts.write.notation = Notation::rolls;
  const auto from_text = [&](const std::string& text) {
    std::istringstream counts(text);
    return scorer({std::istream_iterator<int>(counts), std::istream_iterator<int>()});
  };
  return judge(from_text, as_counts);
}

bool passed(const Judgement& judgement) { return judgement.verdict == Verdict::pass; }

}  // namespace tenpin
