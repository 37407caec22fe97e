// Turns a source file into commands.
//
// A driver wraps the functions and classes in a file. Given the argument `list`, it prints a line
// for each way to call them, with tabs between: the kind of input, the name of the function or
// class, the call, how the game is passed, and 1 if the file exports all that the call uses. Given
// a line's number, it answers a game a line in that way. Given `any`, it prints `ready`, and reads
// that number from the start of each line. It never prints anything else on standard output.
//
// The kinds of input are `counts` (10 7 3), `frames` (10|7 3), `text`, `words` (a text, to be cut
// at its spaces) and `duel` (two lists, written as frames are).
#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <tenpin/programs/process.hpp>
#include <vector>

namespace tenpin {

using Command = std::vector<std::string>;

/// A source cannot be built, or holds nothing to judge.
struct CannotStart : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Its paths are absolute, and lead into a copy that may be changed.
struct SourceFile {
  std::filesystem::path path;
  std::string text;
  std::filesystem::path root;     ///< Of its project.
  std::filesystem::path scratch;  ///< An empty folder for what is built.
  Place place;
};

struct Built {
  Command driver{};                    ///< Empty if there is nothing to call.
  std::function<Command()> program{};  ///< Builds the file as a program, if it looks like one.
};

/// Each throws CannotStart if the file does not compile.
[[nodiscard]] Built build_python(const SourceFile& source);
[[nodiscard]] Built build_javascript(const SourceFile& source);
[[nodiscard]] Built build_typescript(const SourceFile& source);
[[nodiscard]] Built build_ruby(const SourceFile& source);
[[nodiscard]] Built build_java(const SourceFile& source);
[[nodiscard]] Built build_kotlin(const SourceFile& source);
[[nodiscard]] Built build_csharp(const SourceFile& source);
[[nodiscard]] Built build_cpp(const SourceFile& source);
[[nodiscard]] Built build_rust(const SourceFile& source);

struct Language {
  std::string_view name;
  std::string_view extensions;
  Built (*build)(const SourceFile&);
  std::string_view tools;    ///< That it runs. The first one's version is the language's.
  std::string_view install;  ///< What has them.
  std::string_view adapter;
  /// Finds in a manifest the version that a project asks for, if the tool's can be held to it.
  const char* wanted_version = nullptr;
};

/// By a file's extension; null if it is none that the judge knows.
[[nodiscard]] const Language* language_of(const std::filesystem::path& file);
/// Throws CannotStart, with what to install, if one of its tools is missing.
void require_tools(const Language& language);
/// The error of a compiler or a driver, led by its cause if that is a library or a version.
[[nodiscard]] std::string with_cause(const std::string& error, const SourceFile& source);

inline constexpr std::uintmax_t largest_source = 1 << 20;

[[nodiscard]] std::string read_text(const std::filesystem::path& path);
/// Each returns the path.
std::string write_text(const std::filesystem::path& path, std::string_view text);
std::string write_driver(const SourceFile& source, std::string_view name);

/// Runs a tool, and returns how it ended and the lines of both its streams.
std::pair<Run, std::vector<std::string>> run_tool(const Command& command, const Place& place);
/// Runs a compiler. Throws CannotStart with its first error.
void compile(const Command& command, const Place& place);

}  // namespace tenpin
