#include <algorithm>
#include <cctype>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <tests/proof/abnf.hpp>
#include <utility>

namespace tenpin::testing {

Abnf::Abnf(const std::string& path) {
  std::ifstream file(path);
  std::string line;
  std::vector<std::string> words;
  for (bool inside = false; std::getline(file, line);) {
    if (line.starts_with("```")) inside = line == "```abnf";
    if (!inside || line.starts_with("```")) continue;
    if (!line.empty() && line[0] != ' ') words.emplace_back();  // An empty word ends a rule.
    std::istringstream stream(line.substr(0, line.find(';')));
    words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
  }
  words.emplace_back();
  for (auto word = words.cbegin(); ++word != words.cend();) {
    const std::string& name = *word++;
    if (*word++ != "=") throw std::runtime_error("no = after " + name);
    rules_.emplace(name, parse_choice(word));
  }
}

Abnf::Node Abnf::parse_choice(Words& word) {
  using Kind = Node::Kind;
  Node choice{Kind::choice, "", {{Kind::sequence}}};
  for (; !word->empty() && *word != ")"; ++word) {
    std::vector<Node>& sequence = choice.parts.back().parts;
    if (*word == "/") {
      choice.parts.push_back({Kind::sequence});
    } else if (word->ends_with('(')) {
      const std::size_t times = std::stoul(*word);
      sequence.insert(sequence.end(), times, parse_choice(++word));
    } else if (word->starts_with("%x") && word->size() == 4) {
      sequence.push_back(
          {Kind::text, {static_cast<char>(std::stoi(word->substr(2), nullptr, 16))}});
    } else if (word->starts_with('"')) {
      if (std::ranges::any_of(*word, ::isalpha)) {
        throw std::runtime_error("ABNF ignores case in " + *word);
      }
      sequence.push_back({Kind::text, word->substr(1, word->size() - 2)});
    } else {
      sequence.push_back({Kind::rule, *word});
    }
  }
  return choice;
}

// Every place at which a match that starts at `at` can end.
std::set<std::size_t> Abnf::ends(const Node& node, const std::string& text, std::size_t at) const {
  using Kind = Node::Kind;
  if (node.kind == Kind::rule) return ends(rules_.at(node.text), text, at);
  std::set<std::size_t> found;
  if (node.kind == Kind::text && text.compare(at, node.text.size(), node.text) == 0) {
    found = {at + node.text.size()};
  }
  if (node.kind == Kind::sequence) found = {at};
  for (const Node& part : node.parts) {
    if (node.kind == Kind::choice) {
      found.merge(ends(part, text, at));
      continue;
    }
    std::set<std::size_t> further;
    for (const std::size_t from : found) further.merge(ends(part, text, from));
    found = further;
  }
  return found;
}

bool Abnf::matches(const std::string& rule, const std::string& text) const {
  return ends(rules_.at(rule), text, 0).contains(text.size());
}

std::set<std::string> Abnf::expand(const Node& node) const {
  using Kind = Node::Kind;
  if (node.kind == Kind::rule) return expand(rules_.at(node.text));
  std::set<std::string> found;
  if (node.kind != Kind::choice) found = {node.text};
  for (const Node& part : node.parts) {
    std::set<std::string> ways = expand(part);
    if (node.kind == Kind::choice) {
      found.merge(ways);
      continue;
    }
    for (const std::string& start : std::exchange(found, {})) {
      for (const std::string& way : ways) found.insert(start + way);
    }
  }
  return found;
}

}  // namespace tenpin::testing
