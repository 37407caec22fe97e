#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <tenpin/notation/text.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/protocol.hpp>

namespace tenpin {
namespace {

using Kind = Answer::Kind;

std::string fill_in(std::string text, std::string_view game) {
  for (auto at = text.find(placeholder); at != std::string::npos;
       at = text.find(placeholder, at + game.size())) {
    text.replace(at, placeholder.size(), game);
  }
  return text;
}

std::string wrapped(const Program& program, const Case& question) {
  std::string wrapper = program.wrapper.value_or(std::string(placeholder));
  for (auto at = wrapper.find("\\n"); at != std::string::npos; at = wrapper.find("\\n")) {
    wrapper.erase(at, 1)[at] = '\n';
  }
  return fill_in(wrapper, write_case(question, program.spelling));
}

// Reports spell out what cannot be seen, so a command must hold nothing of the kind.
std::string shell_word(std::string_view word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::strchr("_-./,:+@", c) != nullptr;
  };
  if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
  const auto seen = [](unsigned char c) { return c >= ' ' && c <= '~'; };
  const bool encoded = !std::ranges::all_of(word, seen);
  std::string quoted = "'";
  for (const char c : word) {
    const auto byte = static_cast<unsigned char>(c);
    quoted += c == '\''                               ? "'\\''"
              : encoded && c == '\n'                  ? "\\n"
              : encoded && (!seen(byte) || c == '\\') ? fmt::format("\\0{:03o}", byte)
                                                      : std::string(1, c);
  }
  return encoded ? "\"$(printf %b " + quoted + "')\"" : quoted + '\'';
}

// A line's words, which tell an answer from a prompt or a footer that also holds a number.
std::string wording(const Answer& answer) {
  std::string words = answer.text;
  std::erase_if(words, [](unsigned char c) { return std::isdigit(c) != 0 || c == '-'; });
  return words;
}

// All of a one-game run is one answer: a rejection anywhere, or else the last number. Running
// totals may come a line each.
void merge(std::vector<Answer>& answers, Answer next) {
  if (!answers.empty() && answers[0].kind == Kind::rejection) return;
  if (!answers.empty() && answers[0].running && next.running) {
    const std::vector<double>& before = *answers[0].running;
    if (next.running->size() < game_frames) {
      next.running->assign(before.begin() + (before.size() < game_frames ? 0 : 1), before.end());
      next.running->push_back(*next.number);
    }
  }
  answers = {std::move(next)};
}

std::optional<Answer> find_fault(const Run& run, std::size_t answers, std::size_t cases,
                                 bool surplus, const Launch& launch) {
  const auto fault = [&](Kind kind, std::string text) {
    return Answer{kind, std::move(text), {}, run.error_output};
  };
  switch (run.end) {
    case Run::End::signalled:
      return fault(Kind::crash,
                   fmt::format("death by signal {} ({})", run.status, strsignal(run.status)));
    case Run::End::timeout:
      return fault(Kind::timeout, fmt::format("no answer in {:.3g} s", launch.time_limit.count()));
    case Run::End::output_limit:
      return fault(Kind::output_limit, fmt::format("more than {} MiB of output, which starts {}",
                                                   launch.output_limit >> 20, quote(run.output)));
    case Run::End::lingered:
      return std::nullopt;
    case Run::End::exited:
      break;
  }
  if (answers < cases && run.status != 0) {
    return fault(Kind::crash, fmt::format("exit status {} and no answer", run.status));
  }
  if (answers < cases) {
    return fault(Kind::missing, run.output.empty() || cases > 1
                                    ? "no answer"
                                    : "no answer in " + quote(trim(run.output)));
  }
  if (surplus) {
    return fault(Kind::missing, "more answers than games; --answer can pick them out");
  }
  return std::nullopt;
}

}  // namespace

std::string shell_words(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    line.append(line.empty() ? "" : " ").append(shell_word(word));
  }
  return line;
}

std::vector<std::string> spelling_flags(const Spelling& spelling) {
  std::vector<std::string> words{"--notation", std::string(name_of(spelling.game.notation))};
  const auto add = [&](const char* flag, std::string_view value, std::string_view usual) {
    if (value != usual) words.insert(words.end(), {flag, std::string(value)});
  };
  add("--zero", {&spelling.game.zero, 1}, "-");
  add("--separator", spelling.separator == '\n' ? "\\n" : std::string_view(&spelling.separator, 1),
      " ");
  add("--fill", fill_names[static_cast<std::size_t>(spelling.fill)], fill_names[0]);
  add("--strike", {&spelling.strike, 1}, "X");
  return words;
}

bool Program::takes_argument() const {
  return std::ranges::any_of(command, [](const std::string& word) {
    return word == placeholder || (word.ends_with("={}") && word.starts_with('-'));
  });
}

std::vector<std::string> Program::rules_flag() const {
  if (!doubling && rules == Rules()) return {};
  return {"--rules", std::string(doubling ? "doubling" : name_of(rules))};
}

std::string Program::flags() const {
  std::vector<std::string> words{"--protocol",
                                 std::string(protocol_names[static_cast<std::size_t>(protocol)])};
  const auto add = [&](const char* flag, std::optional<std::string_view> value) {
    if (value) words.insert(words.end(), {flag, std::string(*value)});
  };
  std::ranges::copy(rules_flag(), std::back_inserter(words));
  if (doubling) add("--lists", spelling.lists.name);
  if (!doubling) std::ranges::copy(spelling_flags(spelling), std::back_inserter(words));
  add("--end", end);
  add("--template", wrapper);
  add("--answer", answer);
  add("--input-file", input_file);
  return shell_words(words);
}

std::string Program::input(std::span<const Case> cases) const {
  if (takes_argument()) return "";
  std::string text = protocol == Protocol::contest ? fmt::format("{}\n", cases.size()) : "";
  for (const Case& question : cases) text += wrapped(*this, question) + '\n';
  return end ? text + *end + '\n' : text;
}

std::vector<std::string> Program::arguments(std::span<const Case> cases) const {
  std::vector<std::string> words = command;
  if (!takes_argument()) return words;
  const std::string text = wrapped(*this, cases[0]);
  // A match's two lines go to two arguments, if there are two.
  const bool apart =
      std::ranges::count(words, placeholder) == 2 && std::ranges::count(text, '\n') == 1;
  const std::vector<Piece> parts = split({text}, "\n");
  std::size_t next = 0;
  for (std::string& word : words) {
    if (word == placeholder || word.ends_with("={}")) {
      word = fill_in(word, apart && word == placeholder ? parts[next++].text : text);
    }
  }
  return words;
}

Runner::Runner(Program program) : program_(std::move(program)) {
  if (program_.answer) pattern_.emplace(*program_.answer);
  if (program_.protocol == Protocol::contest) file_.emplace(program_.input_file, program_.place);
}

Exchange Runner::run(std::span<const Case> cases, Seconds time_limit,
                     std::size_t output_limit) const {
  Launch launch{program_.arguments(cases), program_.input(cases),
                file_ ? file_->place() : program_.place, time_limit, output_limit};
  if (file_) file_->write(launch.input);
  return listen(launch, cases.size());
}

Exchange Runner::run_shell(const std::string& command, std::size_t cases,
                           Seconds time_limit) const {
  return listen({{"sh", "-c", command}, "", {}, time_limit, 1 << 18}, cases);
}

Exchange Runner::listen(const Launch& launch, std::size_t cases) const {
  const bool each = program_.protocol == Protocol::each;
  std::vector<Answer> answers;
  std::size_t to_skip = program_.extra_before;
  std::size_t extra = 0;
  bool like_an_answer = false;
  const Run run = run_program(launch, [&](std::string_view line) {
    auto answer =
        extra < max_extra_answers ? read_answer(line, pattern_, program_.running) : std::nullopt;
    if (!answer && program_.no_chatter) answer = Answer{Kind::value, std::string(line)};
    if (answer && each) {
      merge(answers, std::move(*answer));
    } else if (answer && to_skip > 0) {
      --to_skip;
    } else if (answer && answers.size() < cases) {
      answers.push_back(std::move(*answer));
    } else if (answer) {
      ++extra;
      like_an_answer |= answer->number && wording(*answer) == wording(answers.back());
    }
    return !each && answers.size() == cases && extra <= program_.extra_after;
  });
  const bool surplus =
      extra > program_.extra_after || (like_an_answer && run.end == Run::End::exited);
  auto fault = find_fault(run, answers.size(), cases, surplus, launch);
  return {run, std::move(answers), extra, surplus, std::move(fault)};
}

}  // namespace tenpin
