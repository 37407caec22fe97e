#include <fmt/format.h>

#include <tenpin/notation/text.hpp>
#include <tenpin/programs/approach.hpp>

namespace tenpin {
namespace {

// Numbers in a prompt or a demonstration are no wrong totals.
bool may_be_judged(const Approach& program, const Listing& code) {
  const Discovery& found = program.found;
  if (program.claim >= Claim::proven || found.right >= 2) return true;
  if (std::ranges::any_of(code.functions(), sounds_like_a_scorer)) return false;
  return found.unfit ? found.unfit->verdict != Verdict::wrong
                     : found.program.protocol != Protocol::each;
}

// A function that is right on every game tried is the scorer. Otherwise a program may do better.
Approach call_or_run(const Built& built, const Listing& code, const std::string& name,
                     const Request& request, const Status& status) {
  static const Regex arguments(R"(\barg[sv]\s*[\[.(]|argv|ARGV|argparse)");
  static const Regex broken(
      "SyntaxError|IndentationError|TabError|ImportError|LoadError|ModuleNotFound|Cannot find "
      "(?:module|package)");
  const Program& given = request.program;
  const auto run = [&] {
    return approach_program(built.program(), request, arguments.matches(code.text), status);
  };
  const bool spoken_to = !request.unknown.protocol || given.wrapper || given.end || given.answer;
  if (built.program && (name == "main" || (name.empty() && spoken_to))) return run();
  if (spoken_to)
    throw CannotStart("--protocol, --template, --end, --answer and --input-file are for programs");

  const bool may_run = built.program && name.empty();
  std::optional<Approach> called;
  std::string tried = "no function or class in it takes a game";
  try {
    Program driver = given;
    driver.command = built.driver;
    if (!driver.command.empty()) {
      const Binding binding = find_binding(driver, request.unknown, name, code);
      called = {{binding.program}, binding.text, binding.claim, binding.exported};
    }
  } catch (const NoScorer& error) {
    tried = error.what();
  } catch (const CannotStart& error) {
    if (!may_run || broken.matches(error.what())) throw;
  }
  if (called && (!may_run || called->claim == Claim::flawless)) return *called;
  if (!may_run) throw NoScorer(tried);
  Approach program = run();
  if (called) return program.claim > called->claim ? program : *called;
  if (may_be_judged(program, code)) return program;
  const auto& unfit = program.found.unfit;
  throw NoScorer(
      fmt::format("{}. As a program it gets no game right{}", tried,
                  unfit && !unfit->actual.empty() ? ", and prints " + quote(unfit->actual) : ""));
}

}  // namespace

Approach approach_program(const Command& command, const Request& request, bool takes_arguments,
                          const Status& status) {
  Program program = request.program;
  program.command = command;
  Discovery found = discover(program, request.unknown, status);
  if (found.right < 2 && takes_arguments) {
    program.command.emplace_back(placeholder);
    program.protocol = Protocol::each;
    Unknowns unknown = request.unknown;
    unknown.protocol = false;
    if (auto other = discover(program, unknown, status); other.right > 1) found = other;
  }
  Claim claim = found.right == easy_count ? Claim::proven : Claim::only_entry;
  if (!found.unfit && !found.stalled) {
    const std::vector<Case> games = probes(program);
    const std::vector<Answer> answers = Interview(found.program, status).ask(games, true);
    if (shows_a_scorer(games, answers, true)) claim = Claim::proven;
  }
  return {found, "", claim};
}

Approach approach_source(const Listing& code, const std::string& name, const Request& request,
                         Workspace& workspace, const Status& status) {
  const Language& language = *language_of(code.path);
  for (const std::string& part : Regex(R"((\w+))").find_all(name)) {
    // A C++ name may be in a header, and `main` stands for any program.
    const bool elsewhere = code.text.find("#include \"") != std::string::npos || name == "main";
    if (!elsewhere && !Regex("\\b" + part + "\\b").matches(code.text))
      throw NoScorer("nothing in it is named " + quote(part));
  }
  require_tools(language);
  status("building " + code.path.filename().string());
  const SourceFile source{code.path, code.text, workspace.root(), workspace.new_folder(),
                          workspace.place()};
  try {
    return call_or_run(language.build(source), code, name, request, status);
  } catch (const NoScorer& error) {
    throw NoScorer(fmt::format(
        "{}. Name the scorer as FILE:NAME, or fill in the adapter that 'tenpin adapter {}' prints",
        error.what(), language.adapter));
  } catch (const CannotStart& error) {
    throw CannotStart(with_cause(error.what(), source));
  }
}

}  // namespace tenpin
