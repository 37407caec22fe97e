#include <algorithm>
#include <charconv>
#include <tenpin/judge/answer.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

// The digits of a colour code are no answer.
std::string without_colors(std::string_view line) {
  std::string plain;
  for (std::size_t escape = line.find("\x1b["); escape != npos; escape = line.find("\x1b[")) {
    plain += line.substr(0, escape);
    line.remove_prefix(
        std::min(line.find_first_not_of("0123456789;", escape + 2), line.size() - 1) + 1);
  }
  return plain.append(line);
}

// What languages print in place of a number that they failed to compute.
bool ends_in_non_number(std::string_view lower) {
  const std::size_t last = lower.find_last_of(letters);
  if (last == npos || lower.find_first_of(digits, last) != npos) return false;
  const std::string_view word =
      lower.substr(0, last + 1).substr(lower.find_last_not_of(letters, last) + 1);
  constexpr std::array words{"nan", "inf", "infinity", "undefined", "null", "none", "nil"};
  return std::ranges::count(words, word) > 0;
}

std::optional<double> last_number(std::string_view text) {
  std::optional<double> last;
  for (std::size_t at = text.find_first_of(digits); at != npos;
       at = text.find_first_of(digits, at)) {
    // A dash is a sign only if it does not join two things, as in "1-142".
    const bool negative = at > 0 && text[at - 1] == '-' &&
                          (at == 1 || std::string_view(" \t:=([").find(text[at - 2]) != npos);
    double number = 0;
    at = static_cast<std::size_t>(
        std::from_chars(text.data() + at, text.data() + text.size(), number).ptr - text.data());
    last = negative ? -number : number;
  }
  return last;
}

}  // namespace

bool Answer::is_right(const Case& question) const {
  const auto right = right_answer(question);
  return right ? kind == Kind::value && number == *right : kind == Kind::rejection;
}

std::optional<Answer> read_answer(std::string_view line, const std::optional<std::regex>& pattern) {
  constexpr std::size_t longest_kept = 200;
  const std::string plain = without_colors(line);
  std::string text = to_lower(plain);
  const auto answer = [&](Answer::Kind kind, std::optional<double> number) {
    return Answer{kind, std::string(trim(plain).substr(0, longest_kept)), number};
  };
  for (const char* word : {"invalid", "error", "exception"}) {
    if (text.find(word) != npos) return answer(Answer::Kind::rejection, std::nullopt);
  }
  if (pattern) {
    std::smatch match;
    if (!std::regex_search(plain, match, *pattern)) return std::nullopt;
    text = to_lower(match.str(match.size() > 1 ? 1 : 0));
  }
  if (ends_in_non_number(text)) return answer(Answer::Kind::value, std::nullopt);
  const auto number = last_number(text);
  return number || pattern ? std::optional(answer(Answer::Kind::value, number)) : std::nullopt;
}

}  // namespace tenpin
