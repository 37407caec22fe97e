// Turns a source file into commands.
//
// A driver wraps the functions and classes in a file. Given the argument `list`, it prints a line
// for each way to call them: the kind of input, the name, the call and how the game is passed,
// between tabs. Given a line's number, it answers a game a line in that way. Given `any`, it reads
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

struct SourceFile {
  std::filesystem::path path;  ///< Absolute.
  std::string text;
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
[[nodiscard]] Built build_java(const SourceFile& source);
[[nodiscard]] Built build_cpp(const SourceFile& source);
[[nodiscard]] Built build_rust(const SourceFile& source);

inline constexpr std::uintmax_t largest_source = 1 << 20;

[[nodiscard]] std::string read_text(const std::filesystem::path& path);
/// Returns the path.
std::string write_text(const std::filesystem::path& path, std::string_view text);

/// Runs a compiler. Throws CannotStart with its first error.
void compile(const Command& command, const Place& place, const std::string& input = {});

/// What stands before a `{` or a `;`, as `int score() const` does.
struct BlockHead {
  std::string text;
  std::vector<std::string> inside;  ///< The headings of the blocks around it, outermost first.
};

/// The headings of a C++ or Rust file, less its comments and literals.
[[nodiscard]] std::vector<BlockHead> outline(std::string_view text);

}  // namespace tenpin
