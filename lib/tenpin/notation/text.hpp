// Small helpers for UTF-8 text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tenpin {

/// Stands for a byte that is not part of a UTF-8 character.
inline constexpr char32_t invalid_char = 0x110000;

/// take_char() for a text that starts outside ASCII.
char32_t take_wide_char(std::string_view& text);

/// Removes and returns the first character of a text that is not empty.
inline char32_t take_char(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first >= 0x80) return take_wide_char(text);
  text.remove_prefix(1);
  return first;
}

/// The length of a text in characters, which is how columns are counted.
[[nodiscard]] inline int count_chars(std::string_view text) {
  int count = 0;
  for (; !text.empty(); take_char(text)) ++count;
  return count;
}

/// Whether this is a space, a tab or a no-break space.
[[nodiscard]] inline bool is_space(char32_t c) {
  return c == ' ' || c == '\t' || c == U'\u00A0' || c == U'\u202F';
}

/// Removes and returns the first characters of a text.
std::string_view take_chars(std::string_view& text, int count);

/// Whether this is a letter of any script.
[[nodiscard]] bool is_letter(char32_t c);

/// Whether a text starts with a small letter.
[[nodiscard]] bool starts_lower_case(std::string_view text);

/// The text with its accents joined to their letters (NFC), so that equal names have equal bytes.
[[nodiscard]] std::string compose(std::string_view text);

/// trim() for a text that may need it.
[[nodiscard]] std::string_view trim_spaces(std::string_view text);

/// The text without the spaces at its ends.
[[nodiscard]] inline std::string_view trim(std::string_view text) {
  const auto plain = [](char c) { return c > ' ' && c <= '~'; };
  return text.empty() || (plain(text.front()) && plain(text.back())) ? text : trim_spaces(text);
}

/// Whether this is an ASCII digit.
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The text with its ASCII letters in lower case.
[[nodiscard]] std::string to_lower(std::string_view text);

/// Whether the text is one or more ASCII digits.
[[nodiscard]] bool is_digits(std::string_view text);

/// Whether a word is one of these, which are separated by spaces.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

/// The value of a whole number written as `9` or, as exports do, `9.0`.
[[nodiscard]] std::optional<int> parse_whole(std::string_view text);

/// The text in quotes for a message, cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

/// "1 pin", "2 pins".
[[nodiscard]] std::string plural(long long count, std::string_view noun);

}  // namespace tenpin
