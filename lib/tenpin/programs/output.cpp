#include <algorithm>
#include <cstdlib>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/output.hpp>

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

std::vector<double> numbers_in(std::string_view text) {
  std::vector<double> numbers;
  for (std::size_t at = text.find_first_of(digits); at != npos;
       at = text.find_first_of(digits, at)) {
    // A dash is a sign only if it does not join two things, as in "1-142".
    const bool negative = at > 0 && text[at - 1] == '-' &&
                          (at == 1 || std::string_view(" \t:=([,").find(text[at - 2]) != npos);
    // Some standard libraries have no from_chars for a double, and strtod would read 0x10 as 16.
    const std::string word(text.substr(at, text.find_first_not_of("0123456789.e+-", at) - at));
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    at += static_cast<std::size_t>(end - word.c_str());
    numbers.push_back(negative ? -number : number);
  }
  return numbers;
}

bool speaks_of_errors(std::string_view lower) {
  return std::ranges::any_of(std::array{"invalid", "error", "exception"},
                             [&](const char* word) { return lower.find(word) != npos; });
}

// Takes out each report that there is no error: `"errors":[]`, `invalid=false`, `0 errors`. An
// exception's message can be 0 or None, so a singular word with such a value must be a key.
std::string without_all_clears(std::string_view lower) {
  static const Regex all_clear(
      R"re((?<!\w)(?:(?=\w*?(?:invalid|error|exception))\w++(?:)re"
      R"re((?:["']\s*:|\s*=|(?<=errors|exceptions|count)\s*:)\s*(?:0|null|none|nil|""|'')|)re"
      R"re((?<=[{,] error|[{,] exception)\s*:\s*(?:null|none|nil)|)re"
      R"re(["']?\s*[:=]\s*(?:\[\s*\]|\{\s*\}|false)))re"
      R"re((?=\s*(?:$|[,;})]|["']?\w+["']?\s*[:=]))|)re"
      R"re((?:no|0|without) (?:errors|exceptions)\b))re");
  return all_clear.replace(lower, "");
}

}  // namespace

std::optional<Answer> read_answer(std::string_view line, const std::optional<Regex>& pattern,
                                  bool running) {
  constexpr std::size_t longest_kept = 200;
  const std::string plain = without_colors(line);
  std::string text = to_lower(plain);
  Answer answer{Answer::Kind::rejection, std::string(trim(plain).substr(0, longest_kept))};
  if (speaks_of_errors(text) && speaks_of_errors(text = without_all_clears(text))) return answer;
  if (pattern) {
    const std::vector<std::string> groups = pattern->find(plain);
    if (groups.empty()) return std::nullopt;
    text = to_lower(groups[groups.size() > 1 ? 1 : 0]);
  }
  answer.kind = Answer::Kind::value;
  std::vector<double> numbers = numbers_in(text);
  // After running totals, such a word stands for a frame that is not settled.
  if (ends_in_non_number(text) && (!running || numbers.empty())) return answer;
  if (numbers.empty()) return pattern ? std::optional(answer) : std::nullopt;
  answer.number = numbers.back();
  if (numbers.size() > game_frames) numbers.erase(numbers.begin(), numbers.end() - game_frames);
  if (running) answer.running = numbers;
  return answer;
}

}  // namespace tenpin
