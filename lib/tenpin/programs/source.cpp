#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/binding.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/project.hpp>
#include <tenpin/programs/source.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

struct Language {
  std::string_view extensions;
  Built (*build)(const SourceFile&);
};

constexpr auto languages = std::to_array<Language>({
    {".py ", build_python},
    {".js .cjs .mjs ", build_javascript},
    {".cpp .cc .cxx .hpp .hh .h ", build_cpp},
    {".java ", build_java},
    {".rs ", build_rust},
});

const Language* language_of(const fs::path& file) {
  const std::string extension = to_lower(file.extension().string());
  const auto* found = std::ranges::find_if(languages, [&](const Language& language) {
    return !extension.empty() && language.extensions.find(extension + ' ') != std::string::npos;
  });
  return found == languages.end() ? nullptr : found;
}

bool is_executable(const fs::path& file) {
  return fs::is_regular_file(file) && access(file.c_str(), X_OK) == 0;
}

bool is_clutter(const fs::path& path) {
  static const Regex clutter(
      R"((?i)^(?:\.|__|node_modules$|target$|build$)|\.(?:md|txt|pdf|json|csv|toml|xml|class|o|pyc)$)");
  return clutter.matches(path.filename().string());
}

// The files of a folder that may hold its scorer, those that speak most of scoring first.
std::vector<fs::path> likely_files(const fs::path& folder) {
  static const Regex test(R"((?:^|[_.-])(?i:tests?|spec)(?:$|[_.-])|Tests?\.|^Test[A-Z])");
  static const Regex scoring("(?i)(score|strike|spare|bonus|total)");
  std::vector<std::pair<std::size_t, fs::path>> found;
  for (fs::recursive_directory_iterator at(folder), end; at != end; ++at) {
    const fs::path& path = at->path();
    if (is_clutter(path) || test.matches(path.filename().string())) {
      at.disable_recursion_pending();
    } else if (at->is_regular_file() && language_of(path) != nullptr) {
      found.emplace_back(scoring.find_all(read_text(path)).size() + 1, path);
    }
  }
  std::ranges::sort(found, std::greater());
  std::vector<fs::path> files;
  for (std::size_t i = 0; i < std::min<std::size_t>(found.size(), 4); ++i) {
    files.push_back(found[i].second);
  }
  if (files.empty())
    throw CannotStart("it holds no source file in a language that the judge knows");
  return files;
}

// A way to ask one file.
struct Approach {
  Discovery found;
  std::string text;
  std::shared_ptr<Patience> patience;
};

Approach as_program(const Command& command, const Request& request, bool takes_arguments,
                    const Status& status) {
  Program program = request.program;
  program.command = command;
  const auto patience = std::make_shared<Patience>(program);
  Discovery found = discover(program, request.unknown, *patience, status);
  if (found.unfit && takes_arguments && !patience->has_waited()) {
    program.command.emplace_back(placeholder);
    program.protocol = Protocol::each;
    const Unknowns unknown{false, request.unknown.notation, request.unknown.zero};
    if (auto other = discover(program, unknown, *patience, status); other.right > 1) found = other;
  }
  return {found, "a program, with " + found.program.flags(), patience};
}

// A function that gets the easy games right is the scorer. Otherwise a whole program may do better.
Approach approach(const fs::path& file, const std::string& name, const Request& request,
                  Workspace& workspace, bool named, const Status& status) {
  const Language* language = language_of(file);
  if (language == nullptr) {
    if (is_executable(file) && !named) {
      throw CannotStart("an executable is run only if --source names it");
    }
    if (is_executable(file) && name.empty()) return as_program({file}, request, true, status);
    throw CannotStart(
        is_executable(file)
            ? "an executable is run as it is, and takes no :NAME"
            : "it is no executable, and no Python, JavaScript, C++, Java or Rust source");
  }
  const SourceFile source{workspace.copy_of(file), read_text(file), workspace.new_folder(),
                          workspace.place()};
  for (const std::string& part : Regex(R"((\w+))").find_all(name)) {
    // A C++ name may be in a header.
    const bool elsewhere = source.text.find("#include \"") != std::string::npos;
    if (!elsewhere && !Regex("\\b" + part + "\\b").matches(source.text)) {
      throw CannotStart("nothing in it is named " + quote(part));
    }
  }
  status("building " + file.filename().string());
  const Built built = language->build(source);
  const Program& given = request.program;
  const bool spoken_to = !request.unknown.protocol || given.wrapper || given.end || given.answer;
  const bool may_run = built.program && (name.empty() || name == "main");
  std::optional<Approach> called;
  if (!may_run || (!spoken_to && name.empty() && !built.driver.empty())) {
    if (built.driver.empty()) throw CannotStart("no function or class in it takes a game");
    if (spoken_to) {
      throw CannotStart(
          "--protocol, --template, --end, --answer and --input-file are for programs");
    }
    Program driver = given;
    driver.command = built.driver;
    try {
      const Binding binding =
          find_binding(driver, request.unknown, name,
                       may_run ? Seconds(2) : std::max(given.timeout, Seconds(5)));
      if (!binding.doubt.empty()) throw std::runtime_error(binding.doubt);
      called = {{binding.program, binding.right}, binding.text, std::make_shared<Patience>(given)};
    } catch (const CannotStart& error) {
      static const Regex broken(
          "SyntaxError|IndentationError|TabError|ImportError|ModuleNotFound|Cannot find module");
      if (!may_run || broken.matches(error.what())) throw;
    }
    if (called && (!may_run || called->found.right == easy_count)) return *called;
  }
  static const Regex arguments(R"(\barg[sv]\s*[\[.(]|argv|argparse)");
  const Approach run = as_program(built.program(), request, arguments.matches(source.text), status);
  const bool better = !called || (!run.found.unfit && run.found.right > called->found.right);
  return better ? run : *called;
}

// A link to a file keeps its own name, which may tell its language.
fs::path real_path(const fs::path& given) {
  if (fs::is_directory(given)) return fs::canonical(given);
  if (!fs::is_regular_file(given)) throw CannotStart("there is no such file");
  return fs::canonical(fs::absolute(given).parent_path()) / given.filename();
}

}  // namespace

Submission parse_source(const std::string& text) {
  static const Regex named(R"(^(.+?):([\w$.]+(?:::[\w$.]+)*)$)");
  const auto parts = named.find(text);
  if (parts.empty() || fs::exists(text)) return {text};
  return {parts[1], parts[2]};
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

Examination judge_source(const Submission& submission, Request request, const Status& announce,
                         const Status& status) {
  const fs::path path = real_path(submission.path);
  Workspace workspace(path);
  request.program.place = workspace.place();
  std::optional<Approach> best;
  fs::path best_file;
  std::optional<CannotStart> trouble;
  for (const fs::path& file : fs::is_directory(path) ? likely_files(path) : std::vector{path}) {
    try {
      const Approach next =
          approach(file, submission.name, request, workspace, submission.named, status);
      if (best && next.found.right <= best->found.right) continue;
      best = next;
      best_file = file;
      if (next.found.right == easy_count) break;
    } catch (const CannotStart& error) {
      if (!trouble) trouble = error;
    }
  }
  // A helper that gets no game right is no reason to hide why the scorer did not start.
  if (!best || (trouble && best->found.right == 0)) {
    throw CannotStart(workspace.shorten(trouble->what()));
  }
  const fs::path shown =
      best_file == path ? submission.path : submission.path / best_file.lexically_relative(path);
  const Program& program = best->found.program;
  std::vector<std::string>& words = request.invocation.source;
  words = {"--source", Submission{shown, submission.name}.text()};
  if (program.no_chatter && !request.unknown.notation && !program.doubling) {
    words.insert(words.end(), {"--notation", std::string(name_of(program.spelling.game.notation))});
  }
  announce("judging " + best->text);
  Examination result = judge_program(request, best->found, *best->patience, status);
  for (Cause& cause : result.judgement.causes) {
    cause.actual = workspace.shorten(cause.actual);
    cause.error_output = workspace.shorten(cause.error_output);
  }
  result.judgement.judged = best->text;
  return result;
}

std::vector<Judgement> judge_class(const std::vector<Submission>& submissions,
                                   const Request& request, const Status& status) {
  const Status silent = [](const std::string&) {};
  std::vector<Judgement> judgements(submissions.size());
  std::atomic<std::size_t> done = 0;
  in_parallel(submissions.size(), [&](std::size_t i, bool here) {
    const Status progress = [&](const std::string&) {
      if (here) status(fmt::format("{} of {} judged", done.load(), submissions.size()));
    };
    try {
      judgements[i] = judge_source(submissions[i], request, silent, progress).judgement;
    } catch (const std::exception& error) {
      judgements[i] = {.verdict = Verdict::unreadable,
                       .causes = {{Verdict::unreadable, error.what(), "cannot-start"}}};
    }
    ++done;
  });
  return judgements;
}

}  // namespace tenpin
