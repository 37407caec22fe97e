#include <fmt/format.h>

#include <fstream>
#include <sstream>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/programs/embedded.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>
#include <tenpin/programs/scratch.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

constexpr auto languages = std::to_array<Language>({
    {"Python", ".py", build_python, "python3", "Python 3 (Debian: python3)", "python",
     R"((?:requires-python|python_requires|(?m:^)python) *= *["'][>=~^ ]*([\d.]+))"},
    {"JavaScript", ".js .cjs .mjs", build_javascript, "node", "Node.js (Debian: nodejs)",
     "javascript", R"("node": *"[>=~^ ]*([\d.]+))"},
    {"TypeScript", ".ts .cts .mts", build_typescript, "tsc node",
     "Node.js and TypeScript (npm install -g typescript; Debian: node-typescript)", "javascript",
     R"("typescript": *"[>=~^ ]*([\d.]+))"},
    {"Ruby", ".rb", build_ruby, "ruby", "Ruby (Debian: ruby)", "ruby",
     R"((?m)^ruby +["'][>=~ ]*([\d.]+))"},
    {"Java", ".java", build_java, "javac java", "a JDK (Debian: default-jdk-headless)", "java",
     R"((?:release>|source>|java\.version>|VERSION_|JavaLanguageVersion\.of\()(\d\d))"},
    {"Kotlin", ".kt", build_kotlin, "kotlinc javac java",
     "the Kotlin compiler and a JDK (conda-forge: kotlin)", "java",
     R"(kotlin(?:\.version>|.*?\bversion +["'])(\d+\.\d+))"},
    {"C#", ".cs", build_csharp, "dotnet", "the .NET SDK, 6 or later (conda-forge: dotnet)",
     "csharp", R"(<TargetFramework>net(\d+)\.)"},
    {"C++", ".cpp .cc .cxx .hpp .hh .h", build_cpp, "c++", "a C++ compiler (Debian: g++)", "cpp"},
    {"Rust", ".rs", build_rust, "rustc", "Rust (Debian: rustc)", "rust",
     R"(rust-version *= *"([\d.]+))"},
});

std::string first_tool(const Language& language) {
  return std::string(split({language.tools}, " ")[0].text);
}

std::string installed_version(const Language& language, const Place& place) {
  static const Regex version(R"((\d+(?:\.\d+)+))");
  const std::string tool = first_tool(language);
  for (const auto& line :
       run_tool({tool, tool == "kotlinc" ? "-version" : "--version"}, place).second) {
    if (const auto found = version.find(line); !found.empty()) return found[1];
  }
  return "unknown";
}

std::vector<double> version_parts(const std::string& version) {
  std::vector<double> parts;
  for (const auto& part : Regex(R"((\d{1,9}))").find_all(version)) parts.push_back(std::stod(part));
  return parts;
}

// A name that the compiler cannot find is a library's only if the file imports it.
std::string missing_library(const std::string& error, const std::string& text) {
  static const Regex missing(
      R"((?|No module named '([^']+)|Cannot find (?:module|package) '([^'./][^']*)|)"
      R"(cannot load such file -- ([^/ ]\S*)|package (\S+) does not exist|)"
      R"(error: '?([^ ':]+)'?(?:: No such file| file not found)|[Uu]nresolved reference:? '?(\w+)|)"
      R"(namespace name '(\w+)|(?:unresolved import|crate or module|find crate for|unlinked crate) `(\w+)))");
  const auto found = missing.find(error);
  if (found.empty()) return "";
  const bool named_as_such = error.find("nresolved") == std::string::npos &&
                             error.find("namespace name") == std::string::npos;
  const Regex imported(R"(\b(?:import|use|using) +(?:\w+\.)*(?!crate|super|std)\Q)" + found[1] +
                       R"(\E\b)");
  return named_as_such || imported.matches(text) ? found[1] : "";
}

}  // namespace

const Language* language_of(const fs::path& file) {
  const auto* found = std::ranges::find_if(languages, [&](const Language& language) {
    return file.has_extension() &&
           is_among(to_lower(file.extension().string()), language.extensions);
  });
  return found == languages.end() ? nullptr : found;
}

void require_tools(const Language& language) {
  for (const Piece& tool : split({language.tools}, " ")) {
    const Command look{"/bin/sh", "-c", "command -v \"$0\"", std::string(tool.text)};
    if (run_tool(look, {}).first.status == 0) continue;
    throw CannotStart(fmt::format("{} needs {}, which is not on the PATH: install {}",
                                  language.name, tool.text, language.install));
  }
}

std::string with_cause(const std::string& error, const SourceFile& source) {
  static const Regex too_new(
      "preview feature|not supported in -source|unstable|is experimental|not available in C#|"
      "only available|requires? language version|argument for .--edition");
  if (const std::string library = missing_library(error, source.text); !library.empty()) {
    return fmt::format("it needs the library {}, which the judge cannot find; {}", library, error);
  }
  const Language& language = *language_of(source.path);
  const std::string version = installed_version(language, source.place);
  const std::string have = fmt::format("{} is {}", first_tool(language), version);
  for (fs::path folder = source.path.parent_path();
       language.wanted_version != nullptr && folder != source.root.parent_path();
       folder = folder.parent_path()) {
    for (const fs::path& manifest : manifests_in(folder)) {
      const auto wanted = Regex(language.wanted_version).find(read_text(manifest));
      if (wanted.empty() || version_parts(wanted[1]) <= version_parts(version)) continue;
      return fmt::format("it needs {} {}, and {}; {}", language.name, wanted[1], have, error);
    }
  }
  return too_new.matches(error)
             ? fmt::format("it needs a newer {}, and {}; {}", language.name, have, error)
             : fmt::format("{} ({})", error, have);
}

std::string read_text(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw CannotStart("cannot read " + path.filename().string());
  if (fs::file_size(path) > largest_source) {
    throw CannotStart(path.filename().string() + " is over the limit of 1 MiB for a source file");
  }
  std::ostringstream all;
  all << file.rdbuf();
  const std::string text = all.str();
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string write_text(const fs::path& path, std::string_view text) {
  fs::remove(path);  // It may be a read-only copy, or a link that judged code put there.
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
  return path;
}

std::string write_driver(const SourceFile& source, std::string_view name) {
  return write_text(source.scratch / name, embedded(name));
}

std::pair<Run, std::vector<std::string>> run_tool(const Command& command, const Place& place) {
  // The first error matters most, and only the end of standard error would be kept.
  Command merged{"/bin/sh", "-c", "LC_ALL=C.UTF-8 exec \"$@\" 2>&1", "sh"};
  merged.insert(merged.end(), command.begin(), command.end());
  std::vector<std::string> lines;
  const Run run =
      run_program({merged, "", place, Seconds(600), 64 << 20}, [&](std::string_view line) {
        lines.emplace_back(trim(line));
        return false;
      });
  return {run, lines};
}

void compile(const Command& command, const Place& place) {
  static const Regex error("\\berror\\b|undefined reference|multiple definition");
  const auto [run, lines] = run_tool(command, place);
  if (run.end == Run::End::exited && run.status == 0) return;
  const auto first =
      std::ranges::find_if(lines, [](const auto& line) { return error.matches(line); });
  throw CannotStart("it does not compile: " +
                    (first == lines.end()
                         ? command[0] + " failed: " + (lines.empty() ? "no message" : lines.back())
                         : *first));
}

}  // namespace tenpin
