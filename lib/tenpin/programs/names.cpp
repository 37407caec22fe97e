#include <algorithm>
#include <tenpin/programs/names.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

using Words = std::vector<std::string>;

bool is_chore(const std::string& word) {
  static const Regex chore(
      R"(^_*(?i:save|store|write|dump|export|load|open|delete|remove|erase|clear|reset|wipe|purge|)"
      R"(clean|send|post|upload|download|fetch|connect|install|exit|quit|close)(?![a-z]))");
  return chore.matches(word);
}

bool is_helper(const std::string& word) {
  static const Regex helper(R"(^_|^(?i:is|has|can|to|print|show|parse|check|convert)(?![a-z])|)"
                            R"((?i:bonus|strike|spare|valid|max|partial|frame(?!s)|value))");
  return helper.matches(word);
}

}  // namespace

Words words_of(const std::string& call) {
  static const Regex word(R"((?<![^ .:])(?!and )([^ .:]+))");
  return word.find_all(call);
}

bool is_named(const std::string& call, const std::string& name) {
  const Words words = words_of(call);
  return std::ranges::all_of(words_of(name),
                             [&](const auto& part) { return std::ranges::count(words, part) > 0; });
}

bool may_be_tried(const std::string& call, const std::string& name) {
  const auto unasked = [&](const auto& word) { return is_chore(word) && !is_named(name, word); };
  return is_named(call, name) && std::ranges::none_of(words_of(call), unasked);
}

int promise(const std::string& call) {
  static const Regex total(
      R"((?i)(?:score|total|winner)\w*$|^(?:bowl(?:ing)?|calc\w*)(?:_?game)?$)");
  static const Regex plain(R"((?i)\b(?:get|calc\w*?|compute)?_?(?:total|final|game)?_?score$)");
  static const Regex feeds(R"((?i)\.(?:roll|throw|bowl|add|play).* and )");
  const Words words = words_of(call);
  const bool helps = !words.empty() && (is_helper(words.front()) || is_helper(words.back()));
  return (total.matches(call) ? 2 : 0) + (plain.matches(call) ? 1 : 0) +
         (feeds.matches(call) ? 1 : 0) - (helps ? 3 : 0);
}

bool is_only_entry(const std::string& call, const Listing& code) {
  static const Regex machinery(
      R"(^(?i:main|test.*|init\w*|constructor|new|default|from|fmt|hashCode|equals)$)");
  Words left = code.functions();
  for (const std::string& word : words_of(call)) {
    if (const auto used = std::ranges::find(left, word); used != left.end()) left.erase(used);
  }
  const auto is_called = [&](const std::string& name) {
    return Regex(R"((\b\Q)" + name + R"(\E *\())").find_all(code.bare).size() > 1;
  };
  const bool on_top = !is_called(words_of(call).back());
  const Words types = code.types();
  return std::ranges::all_of(left, [&](const std::string& name) {
    return (on_top && is_called(name)) || is_helper(name) || is_chore(name) ||
           machinery.matches(name) || std::ranges::count(types, name) > 0;
  });
}

bool sounds_like_a_scorer(const std::string& call) { return promise(call) >= 2 && !is_chore(call); }

}  // namespace tenpin
