// Regular expressions that cannot search for ever.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tenpin {

class Regex {
 public:
  /// PCRE2's syntax, with ECMAScript's meaning where the two differ. Throws std::invalid_argument.
  explicit Regex(const std::string& pattern);

  /// The first match and then each group; empty if there is none. Throws at the match limit.
  [[nodiscard]] std::vector<std::string> find(std::string_view text) const;
  [[nodiscard]] bool matches(std::string_view text) const { return !find(text).empty(); }
  /// The first group of every match.
  [[nodiscard]] std::vector<std::string> find_all(std::string_view text) const;
  /// The text with `with` in place of every match.
  [[nodiscard]] std::string replace(std::string_view text, std::string_view with) const;

 private:
  std::vector<std::string_view> search(std::string_view text, std::size_t from) const;

  std::string pattern_;
  std::shared_ptr<void> code_;
};

}  // namespace tenpin
