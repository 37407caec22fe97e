// The languages whose drivers look at the code as it runs.
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

// `reads` tells a file that may be a program.
Built script(const Command& runner, const char* driver, const fs::path& file,
             const SourceFile& source, const char* reads) {
  Built built{runner};
  built.driver.insert(built.driver.end(), {write_driver(source, driver), source.root / "", file});
  if (Regex(reads).matches(source.text)) {
    built.program = [command = runner, file]() mutable {
      command.push_back(file);
      return command;
    };
  }
  return built;
}

constexpr const char* node_reads = "stdin|readline|argv|readFile";

}  // namespace

Built build_python(const SourceFile& source) {
  return script({"python3", "-B"}, "driver.py", source.path, source,
                R"(\b(?:input|open)\s*\(|stdin|argv|argparse|fileinput)");
}

Built build_ruby(const SourceFile& source) {
  return script({"ruby", "-W0"}, "driver.rb", source.path, source,
                R"(\bgets\b|stdin|STDIN|ARGV|ARGF|readlines|File\.(?:read|open|foreach))");
}

Built build_javascript(const SourceFile& source) {
  return script({"node"}, "driver.cjs", source.path, source, node_reads);
}

// tsc writes its JavaScript in spite of errors in types, which are often only a missing @types.
Built build_typescript(const SourceFile& source) {
  static const Regex syntax_error(R"(error TS1[01]\d\d:)");
  const fs::path out = source.scratch / "out";
  write_text(source.scratch / "package.json", R"({"type": "commonjs"})");
  const auto [run, lines] = run_tool(
      {"tsc", "--module", "commonjs", "--target", "es2021", "--esModuleInterop", "--skipLibCheck",
       "--inlineSourceMap", "--rootDir", source.root, "--outDir", out, source.path},
      {source.scratch, source.place.sandbox, source.place.variables});
  for (const std::string& line : lines) {
    if (syntax_error.matches(line))
      throw CannotStart("it does not compile: " + line.substr(line.rfind('/', line.find('(')) + 1));
  }
  fs::path made = out / source.path.lexically_relative(source.root);
  made.replace_extension(Regex("ts").replace(made.extension().string(), "js"));
  if (!fs::exists(made)) throw CannotStart("it does not compile: " + run.output);
  return script({"node", "--enable-source-maps"}, "driver.cjs", made, source, node_reads);
}

}  // namespace tenpin
