#include <algorithm>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/languages/outline.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

std::string without_comments_and_literals(std::string_view text, bool script = false) {
  static const Regex in_script(
      R"re(#.*+|("""|''')(?s:.*?)\1|"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')re");
  static const Regex among_braces(
      R"re(//.*+|/\*(?s:.*?)\*/|"(?:[^"\\\n]++|\\(?s:.))*+"|'(?:[^'\\]|\\.\w*)'|(?m:^)[ \t]*#(?!\w+\()(?:\\\r?\n|.)*+)re");
  return (script ? in_script : among_braces).replace(text, " ");
}

}  // namespace

Listing::Listing(std::filesystem::path file)
    : path(std::move(file)),
      text(read_text(path)),
      bare(without_comments_and_literals(text, is_among(path.extension().string(), ".py .rb"))) {}

std::vector<std::string> Listing::functions() const {
  static const Regex hidden(
      R"((?m)\bprivate +[^\n({]*\(|^ *private *\r?$(?s:.*?)^ *end\b(?=\s*(?:\z|class|end)))");
  static const Regex defined(
      R"((?|\b(?:def|function|fn|fun) +(?:[\w<>]+\.)?(\w+)|)"
      R"(\b(\w++) *+[=:] *+(?:function\b|(?:\([^()]*+\)[^\n=]*+|\w++ *+)=>)|)"
      R"((?<![\w.#@])(?!(?:if|for|foreach|while|switch|catch|when|using|function)\b))"
      R"((\w++) *+\([^()]*+\)(?:\s*+(?:const|noexcept|throws [\w, ]++|: [^\n{;=]++))*+\s*+(?:\{|=>)))");
  return defined.find_all(hidden.replace(bare, " "));
}

std::vector<std::string> Listing::types() const {
  static const Regex declared(
      R"((?m)(?|\b(?:class|struct|interface|enum|record|object|typealias) +(?:class +|struct +)?([A-Z]\w*)|)"
      R"(^(?:(?:const|internal|inline|tailrec|infix|operator) +)*(?:fun|val) +(?:<.*?> *)?(?:[\w<>?]+\.)?(\w+)))");
  return declared.find_all(bare);
}

bool Listing::uses(const Listing& other) const {
  if (this == &other || language_of(path) != language_of(other.path)) return false;
  if (is_among(path.extension().string(), ".java .kt .cs")) {
    const std::vector<std::string> own = types();
    return std::ranges::any_of(other.types(), [&](const std::string& type) {
      return type != "main" && std::ranges::count(own, type) == 0 &&
             Regex("\\b" + type + "\\b").matches(bare);
    });
  }
  static const Regex imports(
      R"((?m)^(?!\s*(?://|\*|# (?!include)))(.*?(?:\b(?:import|require\w*|mod|use)\b[ ("'{]|\binclude *["<]|\bfrom ["']).*))");
  const Regex stem("(?<![\\w-])" + Regex(R"(\W)").replace(other.path.stem().string(), ".") +
                   "(?![\\w-])");
  return std::ranges::any_of(imports.find_all(text),
                             [&](const auto& line) { return stem.matches(line); });
}

std::vector<const Listing*> used_by(const Listing& first, const std::vector<Listing>& all) {
  std::vector<const Listing*> reached{&first};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Listing& next : all) {
      if (std::ranges::count(reached, next.path, &Listing::path) == 0 && reached[i]->uses(next)) {
        reached.push_back(&next);
      }
    }
  }
  return reached;
}

std::vector<BlockHead> outline(std::string_view text) {
  std::vector<BlockHead> headings;
  BlockHead next;
  int brackets = 0;
  for (const char c : without_comments_and_literals(text)) {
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
