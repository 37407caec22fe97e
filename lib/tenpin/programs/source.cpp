#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>
#include <tenpin/judge/baseline.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/approach.hpp>
#include <tenpin/programs/project.hpp>
#include <tenpin/programs/source.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

// A link to a file keeps its own name, which may tell its language.
fs::path real_path(const fs::path& given) {
  if (fs::is_directory(given)) return fs::canonical(given);
  if (!fs::is_regular_file(given)) throw CannotStart("there is no such file");
  return fs::canonical(fs::absolute(given).parent_path()) / given.filename();
}

// One file of a project, and what came of trying it.
struct Attempt {
  const Listing* code;
  std::string name;  // In the project.
  std::vector<const Listing*> uses;
  std::optional<Approach> approach{};
  std::string trouble{};
  bool loads = true;

  [[nodiscard]] bool reaches(const Attempt& other) const {
    return this != &other && std::ranges::count(uses, other.code) > 0;
  }
  [[nodiscard]] bool is(Claim least) const { return approach && approach->claim >= least; }
};

// Whether a file only serves one that has a better claim, or only starts it.
bool yields(const Attempt& one, const Attempt& other) {
  if (!one.approach->exported && other.approach && other.approach->exported) return true;
  if (one.is(Claim::flawless)) return false;
  if (!one.approach->found.program.no_chatter && one.reaches(other) && other.is(Claim::flawless))
    return true;
  if (one.is(Claim::proven)) return false;
  const bool only_starts = other.code->functions() == std::vector<std::string>{"main"} ||
                           other.code->functions().empty();
  return other.reaches(one) && (other.is(Claim::proven) || (!one.reaches(other) && !only_starts));
}

std::vector<Attempt> try_files(const std::vector<Listing>& all, const std::string& name,
                               const Request& request, Workspace& workspace, const Status& status) {
  constexpr std::size_t most = 12;
  std::vector<Attempt> attempts;
  for (const Listing& code : all) {
    if (scoring_words(code) == 0 && !attempts.empty()) break;
    if (attempts.size() == most)
      throw CannotStart(
          fmt::format("more than {} of its files speak of scoring; name the scorer's", most));
    Attempt& next = attempts.emplace_back(
        Attempt{&code, code.path.lexically_relative(workspace.root()), used_by(code, all)});
    try {
      next.approach = approach_source(code, name, request, workspace, status);
    } catch (const CannotStart& error) {
      next.trouble = next.name + ": " + error.what();
      next.loads = dynamic_cast<const NoScorer*>(&error) != nullptr;
    } catch (const std::runtime_error& error) {
      throw CannotStart(next.name + ": " + error.what());
    }
  }
  return attempts;
}

// The files of a folder that hold a scorer, likeliest first.
std::vector<Attempt> scorers_among(const std::vector<Attempt>& attempts, bool named) {
  std::vector<Attempt> scorers;
  for (const Attempt& one : attempts) {
    const auto outdoes = [&](const Attempt& other) { return &other != &one && yields(one, other); };
    if (one.approach && std::ranges::none_of(attempts, outdoes)) scorers.push_back(one);
  }
  if (attempts.empty())
    throw CannotStart("it holds no source file in a language that the judge knows");
  if (scorers.empty()) {
    const auto first = std::ranges::min_element(
        attempts, {}, [](const Attempt& one) { return std::pair(one.trouble.empty(), one.loads); });
    throw CannotStart(first->trouble);
  }
  std::ranges::stable_sort(scorers, std::greater(), [](const Attempt& one) {
    return std::tuple(one.is(Claim::flawless), one.is(Claim::proven), one.uses.size());
  });
  // A right example must not pass for work beside it that cannot be judged.
  for (const Attempt& one : attempts) {
    const auto serves = [&](const Attempt& scorer) { return scorer.reaches(one); };
    const auto starts = [&](const Attempt& scorer) { return one.reaches(scorer); };
    static const Regex plain_name("(?i)^(?:bowling|score|game)+r?$");
    const bool sounds_so =
        plain_name.matches(Regex("[_-]").replace(one.code->path.stem().string(), "")) ||
        std::ranges::any_of(one.code->functions(), sounds_like_a_scorer) ||
        (!scorers[0].is(Claim::proven) && scoring_words(*one.code) > 1);
    if (named || one.approach || !sounds_so || std::ranges::any_of(scorers, serves)) continue;
    if (std::ranges::any_of(scorers, starts) && one.loads) continue;
    throw CannotStart(fmt::format("name the file to judge: it may be {}, or else {}",
                                  scorers[0].name, one.trouble));
  }
  return scorers;
}

Examination judge_approach(const Approach& approach, const Submission& shown, Request request,
                           const Status& status) {
  request.invocation.source = {"--source", shown.text()};
  request.called = approach.text;
  Examination result = judge_program(request, approach.found, status);
  result.judgement.file = shown.path;
  return result;
}

Examination judge_folder(const Submission& folder, const Request& request, Workspace& workspace,
                         const Status& status) {
  const std::vector<Listing> all = code_in(workspace.root());
  const std::vector<Attempt> scorers =
      scorers_among(try_files(all, folder.name, request, workspace, status), !folder.name.empty());
  const auto judge = [&](const Attempt& one) {
    return judge_approach(*one.approach, {(folder.path / one.name).lexically_normal(), folder.name},
                          request, status);
  };
  Examination result = judge(scorers[0]);
  for (const Attempt& other : std::span(scorers).subspan(1)) {
    const Examination second = judge(other);
    if (second.judgement.verdict != result.judgement.verdict ||
        baseline_of(second.trials) != baseline_of(result.trials)) {
      throw CannotStart(fmt::format(
          "both {} ({}) and {} ({}) score games, and they differ; name the file to judge",
          scorers[0].name, name_of(result.judgement.verdict), other.name,
          name_of(second.judgement.verdict)));
    }
    result.judgement.notes.push_back(other.name +
                                     " also scores games, and gives the same answers.");
  }
  return result;
}

Examination judge_file(const Submission& file, const fs::path& path, const Request& request,
                       Workspace& workspace, const Status& status) {
  if (language_of(path) != nullptr) {
    const Listing code(fs::exists(workspace.copy_of(path)) ? workspace.copy_of(path) : path);
    return judge_approach(approach_source(code, file.name, request, workspace, status), file,
                          request, status);
  }
  if (is_among(path.extension().string(), ".go .php")) {
    throw CannotStart(fmt::format("this language needs the adapter that 'tenpin adapter {}' prints",
                                  path.extension().string().substr(1)));
  }
  if (access(path.c_str(), X_OK) != 0) {
    throw CannotStart(
        "it is no executable, and no Python, JavaScript, TypeScript, Ruby, Java, Kotlin, C#, C++ "
        "or Rust source");
  }
  if (!file.named) throw CannotStart("an executable is run only if --source names it");
  if (!file.name.empty()) throw CannotStart("an executable is run as it is, and takes no :NAME");
  return judge_approach(approach_program({path}, request, true, status), file, request, status);
}

}  // namespace

Submission parse_source(const std::string& text) {
  static const Regex named(R"(^(.+?):([\w$.]+(?:::[\w$.]+)*)$)");
  const auto parts = named.find(text);
  if (parts.empty() || fs::exists(text)) return {text};
  return {parts[1], parts[2]};
}

bool is_class(const Submission& given) {
  return fs::is_directory(given.path) && !is_project(given.path);
}

std::vector<Submission> submissions_in(const Submission& folder,
                                       std::vector<std::string>& set_aside) {
  std::vector<Submission> all;
  for (const fs::path& path : entries_of(folder.path)) {
    const bool header = path.extension().string().starts_with(".h") &&
                        fs::exists(fs::path(path).replace_extension(".cpp"));
    if (header || is_clutter(path)) {
      set_aside.push_back(path.filename());
    } else {
      all.push_back({path, folder.name, false});
    }
  }
  return all;
}

Examination judge_source(const Submission& submission, Request request, const Status& status) {
  const fs::path path = real_path(submission.path);
  Workspace workspace(path);
  request.program.place = workspace.place();
  try {
    Examination result = fs::is_directory(path)
                             ? judge_folder(submission, request, workspace, status)
                             : judge_file(submission, path, request, workspace, status);
    for (Cause& cause : result.judgement.causes) {
      cause.actual = workspace.shorten(cause.actual);
      cause.error_output = workspace.shorten(cause.error_output);
    }
    return result;
  } catch (const std::runtime_error& error) {
    throw CannotStart(workspace.shorten(error.what()));
  }
}

void judge_class(const std::vector<Submission>& submissions, Request request,
                 const std::function<void(const Submission&, Judgement)>& take,
                 const Status& status) {
  request.stages = true;
  std::mutex telling;
  std::vector<std::optional<Judgement>> judgements(submissions.size());
  std::size_t taken = 0;
  const Status progress = [&](const std::string&) {
    const std::lock_guard lock(telling);
    status(fmt::format("{} of {} judged", taken, submissions.size()));
  };
  in_parallel(submissions.size(), [&](std::size_t i, bool /*here*/) {
    Judgement judgement;
    try {
      judgement = judge_source(submissions[i], request, progress).judgement;
    } catch (const std::exception& error) {
      judgement = {.verdict = Verdict::unreadable,
                   .causes = {{Verdict::unreadable, error.what(), "cannot-start"}}};
    }
    const std::lock_guard lock(telling);
    judgements[i] = std::move(judgement);
    for (; taken < submissions.size() && judgements[taken]; ++taken)
      take(submissions[taken], *judgements[taken]);
  });
}

}  // namespace tenpin
