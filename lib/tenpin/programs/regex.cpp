#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <stdexcept>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

PCRE2_SPTR bytes(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

std::string message(int error) {
  std::array<PCRE2_UCHAR, 256> text{};
  pcre2_get_error_message(error, text.data(), text.size());
  return reinterpret_cast<const char*>(text.data());
}

std::shared_ptr<void> compile(const std::string& pattern) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* code = pcre2_compile(
      bytes(pattern), pattern.size(),
      PCRE2_ANCHORED | PCRE2_ALT_BSUX | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_MATCH_UNSET_BACKREF, &error,
      &offset, nullptr);
  if (code == nullptr) throw std::invalid_argument(message(error));
  return {code, pcre2_code_free};
}

}  // namespace

// PCRE2 counts its limit afresh at each starting place. With the search for that place inside the
// pattern, the limit holds for the whole text.
Regex::Regex(const std::string& pattern) : pattern_(pattern), code_(compile(pattern)) {
  code_ = compile("(*LIMIT_MATCH=10000000)(*LIMIT_HEAP=65536)(?s:.*?)\\K(?:" + pattern + ")");
}

std::vector<std::string_view> Regex::search(std::string_view text, std::size_t from) const {
  const auto* code = static_cast<const pcre2_code*>(code_.get());
  const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
      pcre2_match_data_create_from_pattern(code, nullptr), pcre2_match_data_free);
  const int found = pcre2_match(code, bytes(text), text.size(), from, 0, data.get(), nullptr);
  if (found == PCRE2_ERROR_NOMATCH) return {};
  if (found < 0) {
    throw std::runtime_error("the pattern '" + pattern_ +
                             "' backtracks too much, so write it more simply: " + message(found));
  }
  std::vector<std::string_view> groups(pcre2_get_ovector_count(data.get()));
  const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
  for (std::size_t i = 0; i < static_cast<std::size_t>(found); ++i, ends += 2) {
    if (ends[0] != PCRE2_UNSET) groups[i] = text.substr(ends[0], ends[1] - ends[0]);
  }
  return groups;
}

std::vector<std::string> Regex::find(std::string_view text) const {
  const auto groups = search(text, 0);
  return {groups.begin(), groups.end()};
}

std::vector<std::string> Regex::find_all(std::string_view text) const {
  std::vector<std::string> all;
  for (auto found = search(text, 0); !found.empty() && !found[0].empty();
       found = search(text, static_cast<std::size_t>(found[0].end() - text.begin()))) {
    all.emplace_back(found.at(1));
  }
  return all;
}

std::string Regex::replace(std::string_view text, std::string_view with) const {
  std::string result;
  std::size_t done = 0;
  for (auto found = search(text, 0); !found.empty() && !found[0].empty();
       found = search(text, done)) {
    result.append(text.begin() + done, found[0].begin()).append(with);
    done = static_cast<std::size_t>(found[0].end() - text.begin());
  }
  return result.append(text.substr(done));
}

}  // namespace tenpin
