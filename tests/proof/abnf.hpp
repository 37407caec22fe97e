// Enough of ABNF (RFC 5234) to read the grammar in the docs: strings, %x bytes, groups, a fixed
// repeat, and alternatives.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace tenpin::testing {

class Abnf {
 public:
  /// Reads the `abnf` blocks of a Markdown file. Throws on anything it does not understand.
  explicit Abnf(const std::string& path);

  [[nodiscard]] bool matches(const std::string& rule, const std::string& text) const;

  /// Every text that a rule matches.
  [[nodiscard]] std::set<std::string> spellings(const std::string& rule) const {
    return expand(rules_.at(rule));
  }

 private:
  struct Node {
    enum class Kind { text, rule, sequence, choice };
    Kind kind;
    std::string text{};
    std::vector<Node> parts{};
  };
  using Words = std::vector<std::string>::const_iterator;

  static Node parse_choice(Words& word);
  [[nodiscard]] std::set<std::string> expand(const Node& node) const;
  [[nodiscard]] std::set<std::size_t> ends(const Node& node, const std::string& text,
                                           std::size_t at) const;

  std::map<std::string, Node> rules_;
};

}  // namespace tenpin::testing
