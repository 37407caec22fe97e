// The judge's suite: listed, or put to a callback.
#include <c/calls.hpp>
#include <c/results.hpp>
#include <charconv>
#include <tenpin/judge/examine.hpp>
#include <tenpin/report/judgement.hpp>

namespace tenpin::c {
namespace {

Answer read_answer(const char* reply) {
  if (reply == nullptr) throw Refused("the scorer stopped the judge");
  constexpr std::size_t longest_kept = 200;
  const std::string_view text = reply;
  const bool rejected = text.starts_with("invalid") || text.starts_with("exception");
  Answer answer{rejected ? Answer::Kind::rejection : Answer::Kind::value,
                std::string(text.substr(0, longest_kept))};
  int total = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), total);
  if (error == std::errc() && *end == '\0') answer.number = total;
  return answer;
}

}  // namespace

Reply cases(Options options) {
  const JudgeOptions chosen = take_judge_options(options);
  options.finish();
  std::string lines;
  std::size_t count = 0;
  for (const Part& part : tenpin_suite(chosen)) {
    for (const Case& question : part.cases)
      lines += case_json(part, question, {chosen.write}, false);
    count += part.cases.size();
  }
  Reply reply{TENPIN_OK, json_line({{"games", count}})};
  add_list(reply.json, "cases", std::move(lines));
  return reply;
}

Reply judge(tenpin_scorer scorer, void* context, Options options) {
  const JudgeOptions chosen = take_judge_options(options);
  options.finish();
  const Spelling spelling{chosen.write};
  const auto ask = [&](std::span<const Case> questions, bool /*experiment*/) {
    std::vector<Answer> answers;
    for (const Case& question : questions) {
      answers.push_back(read_answer(scorer(write_case(question, spelling).c_str(), context)));
    }
    return answers;
  };
  const Judgement judgement = examine(tenpin_suite(chosen), {ask, spelling}).judgement;
  Json object = Json::parse(judgement_json(judgement, {}, ""));
  object["report"] = judgement_text(judgement, false);
  return {passed(judgement) ? TENPIN_OK : TENPIN_FAULTY, json_line(object)};
}

}  // namespace tenpin::c
