// C#, built by the SDK's compiler alone: a project's build would fetch packages, and run its tasks.
#include <fmt/format.h>

#include <algorithm>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/project.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

// The folder of the newest that `dotnet` lists, in lines such as `8.0.1 [/usr/lib/dotnet/sdk]`.
fs::path newest(const char* listing, const Place& place) {
  static const Regex entry(R"(^(?:Microsoft\.NETCore\.App )?(\d\S*) \[(.*)\]$)");
  fs::path folder;
  for (const std::string& line : run_tool({"dotnet", listing}, place).second) {
    if (const auto found = entry.find(line); !found.empty()) folder = fs::path(found[2]) / found[1];
  }
  if (folder.empty()) throw CannotStart("C# needs the .NET SDK, and dotnet lists none: install it");
  return folder;
}

}  // namespace

Built build_csharp(const SourceFile& source) {
  static const Regex may_run(R"(\bMain\s*\(|\bConsole\.)");
  const fs::path runtime = newest("--list-runtimes", source.place);
  Command csc{"dotnet",
              newest("--list-sdks", source.place) / "Roslyn/bincore/csc.dll",
              "-nologo",
              "-noconfig",
              "-warn:0",
              "-debug:portable",
              "-langversion:latest",
              "-fullpaths"};
  for (const fs::path& library : entries_of(runtime)) {
    if (library.extension() == ".dll") csc.push_back("-r:" + library.string());
  }
  const auto make = [&](const std::string& name, const char* target, const Command& files) {
    const std::string made = source.scratch / (name + ".dll");
    Command command = csc;
    command.insert(command.end(), {target, "-out:" + made});
    command.insert(command.end(), files.begin(), files.end());
    compile(command, source.place);
    write_text(
        source.scratch / (name + ".runtimeconfig.json"),
        fmt::format(
            R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}}}}})",
            runtime.filename().string()));
    return Command{"dotnet", made};
  };
  // A project gives its files these without their asking.
  Command files{write_text(source.scratch / "Usings.cs",
                           "global using System; global using System.Collections.Generic;\n"
                           "global using System.IO; global using System.Linq;\n")};
  std::ranges::copy(compiled_with(source), std::back_inserter(files));

  Built built;
  try {
    // Only a program may have statements at its top level, and only a library may have no Main.
    if (may_run.matches(source.text)) {
      built.program = [command = make("scorer", "-target:exe", files)] { return command; };
    }
  } catch (const CannotStart& error) {
    if (std::string_view(error.what()).find("CS5001") == std::string_view::npos) throw;
  }
  if (!built.program) make("scorer", "-target:library", files);
  built.driver = make("driver", "-target:exe", {write_driver(source, "Driver.cs")});
  built.driver.insert(built.driver.end(),
                      {fmt::format("{}", fmt::join(Listing(source.path).types(), ",")),
                       source.scratch / "scorer.dll"});
  return built;
}

}  // namespace tenpin
