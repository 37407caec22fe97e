// Java and Kotlin, which share a driver.
#include <fmt/format.h>

#include <algorithm>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/project.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

Command javac(const SourceFile& source) {
  const fs::path classes = source.scratch / "classes";
  return {"javac",
          "-J-XX:TieredStopAtLevel=1",
          "-J-XX:-UsePerfData",
          "-nowarn",
          "-proc:none",
          "-encoding",
          "ISO-8859-1",
          "-d",
          classes,
          "-cp",
          classes,
          write_driver(source, "Driver.java")};
}

// `code` is the folder or jar that has the user's classes, and `own` names the file's.
Built on_jvm(const SourceFile& source, const fs::path& code, const std::vector<std::string>& own) {
  static const Regex has_main(R"(\b(?:void|fun)\s+main\s*\()");
  // A hot method's exceptions would lose their stack, and so their line.
  Built built{{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
               "-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=" + source.scratch.string(),
               "-cp", (source.scratch / "classes").string() + ':' + code.string(),
               "tenpin_driver.Driver", fmt::format("{}", fmt::join(own, ",")), code}};
  if (has_main.matches(source.text)) {
    built.program = [command = built.driver]() mutable {
      command.emplace_back("main");
      return command;
    };
  }
  return built;
}

}  // namespace

Built build_java(const SourceFile& source) {
  static const Regex public_type(
      R"((?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+))");
  // javac wants a public class in a file of its name, and a submission is named for its author.
  const auto type = public_type.find(source.text);
  const std::string file = source.path.filename();
  const std::string renamed = type.empty() ? file : type[1] + ".java";
  fs::create_directory(source.scratch / "own");
  Command command = javac(source);
  const std::string copy = write_text(source.scratch / "own" / renamed, source.text);
  command.push_back(copy);
  const std::vector<fs::path> files = compiled_with(source);
  command.insert(command.end(), files.begin() + 1, files.end());
  try {
    compile(command, source.place);
  } catch (const CannotStart& error) {
    throw CannotStart(Regex("\\Q" + copy + "\\E").replace(error.what(), source.path.string()));
  }
  Built built = on_jvm(source, source.scratch / "classes", Listing(source.path).types());
  built.driver.insert(built.driver.begin() + 1,
                      {"-Dtenpin.renamed=" + renamed, "-Dtenpin.file=" + file});
  return built;
}

Built build_kotlin(const SourceFile& source) {
  const fs::path jar = source.scratch / "scorer.jar";
  Command command{"kotlinc",
                  "-J-XX:TieredStopAtLevel=1",
                  "-J-XX:-UsePerfData",
                  "-Djava.io.tmpdir=" + source.scratch.string(),
                  "-nowarn",
                  "-include-runtime",
                  "-d",
                  jar};
  std::ranges::copy(compiled_with(source), std::back_inserter(command));
  compile(command, source.place);
  compile(javac(source), source.place);
  // Top-level functions are in a class that is named for the file.
  std::string holder = Regex(R"(\W)").replace(source.path.stem().string(), "_") + "Kt";
  holder[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(holder[0])));
  std::vector<std::string> own = Listing(source.path).types();
  own.insert(own.end(), {holder, '_' + holder});
  return on_jvm(source, jar, own);
}

}  // namespace tenpin
