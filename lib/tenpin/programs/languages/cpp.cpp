#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/project.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

bool is_header(const fs::path& path) { return path.extension().string().starts_with(".h"); }

// The files that one needs, and the folders in which the compiler finds them.
struct Includes {
  std::vector<fs::path> project;
  std::vector<fs::path> files{};
  std::set<std::string> flags{};

  // The file beside `from`, or else the project's first whose path ends so.
  [[nodiscard]] fs::path find(const fs::path& from, const std::string& name) const {
    fs::path beside = (from.parent_path() / name).lexically_normal();
    if (fs::is_regular_file(beside)) return beside;
    const auto ends = [&](const fs::path& file) { return file.native().ends_with('/' + name); };
    const auto found = std::ranges::find_if(project, ends);
    return found == project.end() ? fs::path() : *found;
  }

  // Adds a file and those that it includes; if `linked`, each header's source file too.
  void gather(const fs::path& path, bool linked) {
    static const Regex include(R"re((?m)^\s*#\s*include\s*["<]([^">]+\.\w+)[">])re");
    if (path.empty() || std::ranges::count(files, path) > 0) return;
    files.push_back(path);
    for (const std::string& name : include.find_all(read_text(path))) {
      const std::string found = find(path, name);
      if (found.ends_with('/' + name))
        flags.insert("-I" + found.substr(0, found.size() - name.size()));
      gather(found, linked);
    }
    if (!linked || !is_header(path)) return;
    for (const char* ending : {".cpp", ".cc", ".cxx"})
      gather(find(path, path.stem().string() + ending), linked);
  }
};

// Each standard rejects some code that an earlier one takes. The error is the likeliest one's.
void compile_in_any_standard(Command command, const Place& place) {
  std::string first_error;
  command.insert(command.begin(), {"c++", "", "-w", "-fpermissive"});
  for (const char* standard : {"-std=gnu++20", "-std=gnu++17", "-std=gnu++2b"}) {
    command[1] = standard;
    try {
      return compile(command, place);
    } catch (const CannotStart& error) {
      if (first_error.empty()) first_error = error.what();
    }
  }
  throw CannotStart(first_error);
}

// A line of C++ for each function and class that the text declares.
std::string bindings(const std::string& text) {
  static const Regex space(R"(^(?:inline )?namespace\b *([\w:]*)$|^extern$)");
  static const Regex type(R"(^(?:class|struct) +(\w+) *(?:final *)?(?::[^:].*)?$)");
  static const Regex function(
      R"(^(?!typedef|using|friend|return)[^(=]*?[\w>*&] *[ *&>](?!main\b|operator|decltype)(\w+) *\((?! *[\d*]))");
  static const Regex field(
      R"((?i)^[^(]*\b(?:int|long|short|unsigned) +(\w*(?:score|total)\w*) *(?:=.*)?$)");
  std::set<std::string> functions;
  std::set<std::string> classes;
  std::map<std::string, std::string> members;  // Of any class, since one may inherit them.
  for (const BlockHead& heading : outline(text)) {
    std::string scope;
    auto outer = heading.inside.begin();
    for (; outer != heading.inside.end() && space.matches(*outer); ++outer) {
      if (const std::string name = space.find(*outer)[1]; !name.empty()) scope += name + "::";
    }
    const auto name = function.find(heading.text);
    if (outer == heading.inside.end() && !name.empty()) functions.insert(scope + name[1]);
    if (heading.inside.end() - outer != 1 || !type.matches(*outer)) continue;
    classes.insert(scope + type.find(*outer)[1]);
    if (!name.empty()) members["tenpin_it->" + name[1] + "(tenpin_values...)"] = name[1];
    if (const auto found = field.find(heading.text); !found.empty()) {
      members["field(tenpin_it->" + found[1] + ", tenpin_values...)"] = found[1];
    }
  }
  std::string code;
  for (const std::string& name : functions) {
    code += fmt::format("function(\"{0}\", TENPIN_CALL(::{0}(tenpin_values...)));\n", name);
  }
  for (const std::string& name : classes) {
    code += fmt::format("Class<class ::{0}>{{\"{0}\"}}", name);
    for (const auto& [use, member] : members) {
      code += fmt::format("\n.member(\"{}\", TENPIN_CALL({}))", member, use);
    }
    code += ".done();\n";
  }
  return code;
}

}  // namespace

Built build_cpp(const SourceFile& source) {
  static const Regex has_main(R"(\bmain\s*\()");
  Includes all{source_files(source.root)};
  all.gather(source.path, true);
  const std::vector<fs::path>& files = all.files;
  // The calls follow one file: a header's own source file if it has one, since that includes it.
  // So nothing is included twice, and a header needs no guard.
  const auto own = std::ranges::find_if(files, [&](const fs::path& file) {
    return !is_header(file) && file.stem() == source.path.stem();
  });
  const fs::path first = is_header(source.path) && own != files.end() ? *own : source.path;
  Includes direct{all.project};
  direct.gather(first, false);
  const std::vector<fs::path>& included = direct.files;
  std::string visible;
  for (const fs::path& file : included) visible += read_text(file) + '\n';
  Command linked(all.flags.begin(), all.flags.end());
  std::ranges::copy_if(files, std::back_inserter(linked), [&](const fs::path& file) {
    return !is_header(file) && std::ranges::count(included, file) == 0;
  });
  const auto cxx = [linked, scratch = source.scratch, place = source.place](const char* made,
                                                                            const Command& words) {
    Command command{"-o", scratch / made};
    command.insert(command.end(), words.begin(), words.end());
    command.insert(command.end(), linked.begin(), linked.end());
    compile_in_any_standard(command, place);
    return Command{scratch / made};
  };

  Built built;
  if (!is_header(first) && has_main.matches(visible)) {
    built.program = [cxx, first] { return cxx("main", {first}); };
  }
  const std::string calls = bindings(visible);
  if (calls.empty() && built.program) return built;
  write_driver(source, "driver.cc");
  const std::string driver = fmt::format(
      "#undef main\n#include \"driver.cc\"\n#define main tenpin_users_main\n#include \"{}\"\n"
      "void tenpin_driver::bind() {{\n{}}}\n",
      first.string(), calls);
  try {
    // With fixed addresses and a table of lines, the driver can say where an exception came from.
    built.driver = cxx("driver", {"-Dmain=tenpin_other_main", "-g1", "-no-pie", "-ldl",
                                  write_text(source.scratch / "driver.cpp", driver)});
    built.driver.push_back(source.root / "");
  } catch (const CannotStart& error) {
    if (built.program) return built;
    if (std::string_view(error.what()).find("/driver.c") == std::string_view::npos) throw;
    cxx("checked", {"-fsyntax-only", "-x", "c++", first});
    throw CannotStart("the judge cannot call its code, so use 'tenpin adapter cpp'");
  }
  return built;
}

}  // namespace tenpin
