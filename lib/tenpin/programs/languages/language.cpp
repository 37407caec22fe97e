#include <fstream>
#include <sstream>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/process.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {

std::string read_text(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw CannotStart("cannot read " + path.filename().string());
  if (std::filesystem::file_size(path) > largest_source) {
    throw CannotStart(path.filename().string() + " is over the limit of 1 MiB for a source file");
  }
  std::ostringstream all;
  all << file.rdbuf();
  const std::string text = all.str();
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string write_text(const std::filesystem::path& path, std::string_view text) {
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
  return path;
}

void compile(const Command& command, const Place& place, const std::string& input) {
  static const Regex error("\\berror\\b|undefined reference|multiple definition");
  // The first error matters most, and only the end of standard error would be kept.
  Command merged{"sh", "-c", "LC_ALL=C.UTF-8 exec \"$@\" 2>&1", "sh"};
  merged.insert(merged.end(), command.begin(), command.end());
  std::string first;
  const Run run =
      run_program({merged, input, place, Seconds(120), 64 << 20}, [&](std::string_view line) {
        if (first.empty() && error.matches(line)) first = trim(line);
        return false;
      });
  if (run.end == Run::End::exited && run.status == 0) return;
  if (run.end == Run::End::exited && run.status == 127) {
    throw CannotStart(command[0] + " is needed, and is not installed");
  }
  throw CannotStart("it does not compile: " +
                    (first.empty() ? command[0] + " ended with " + quote(run.output) : first));
}

std::vector<BlockHead> outline(std::string_view text) {
  static const Regex unread(
      R"re(//.*+|/\*(?s:.*?)\*/|"(?:[^"\\]++|\\(?s:.))*+"|'(?:[^'\\]|\\.\w*)'|(?m:^)[ \t]*#(?:\\\r?\n|.)*+)re");
  std::vector<BlockHead> headings;
  BlockHead next;
  int brackets = 0;
  for (const char c : unread.replace(text, " ")) {
    brackets += c == '(' || c == '[' ? 1 : (c == ')' || c == ']') && brackets > 0 ? -1 : 0;
    if (brackets > 0 || (c != '{' && c != '}' && c != ';')) {
      next.text += std::isspace(static_cast<unsigned char>(c)) != 0 ? ' ' : c;
      continue;
    }
    next.text = std::string(trim(next.text));
    if (c != '}') headings.push_back(next);
    if (c == '{') next.inside.push_back(next.text);
    if (c == '}' && !next.inside.empty()) next.inside.pop_back();
    next.text.clear();
  }
  return headings;
}

}  // namespace tenpin
