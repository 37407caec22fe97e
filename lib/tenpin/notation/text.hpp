// Small helpers for UTF-8 text.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tenpin {

inline constexpr std::size_t npos = std::string_view::npos;

/// Stands for a byte that is not part of a UTF-8 character.
inline constexpr char32_t invalid_char = 0x110000;

/// A set of bytes. It tests one with a lookup, where find_first_of() calls memchr() for each.
class Chars {
 public:
  constexpr explicit Chars(std::string_view members) {
    for (const char c : members) has_[static_cast<unsigned char>(c)] = true;
  }

  [[nodiscard]] constexpr bool operator()(char c) const {
    return has_[static_cast<unsigned char>(c)];
  }
  [[nodiscard]] constexpr bool any_in(std::string_view text) const {
    return std::ranges::any_of(text, std::cref(*this));
  }
  [[nodiscard]] constexpr bool make_up(std::string_view text) const {
    return std::ranges::all_of(text, std::cref(*this));
  }
  /// Removes and returns those at the front of a text.
  constexpr std::string_view take(std::string_view& text) const {
    std::size_t size = 0;
    while (size < text.size() && (*this)(text[size])) ++size;
    const std::string_view taken(text.data(), size);
    text.remove_prefix(size);
    return taken;
  }
  /// Every byte but these.
  [[nodiscard]] constexpr Chars others() const {
    Chars rest = *this;
    for (bool& has : rest.has_) has = !has;
    return rest;
  }

 private:
  std::array<bool, 256> has_{};
};

/// FNV-1a. Unlike std::hash it is the same on every platform, and quick on a short text.
struct TextHash {
  using is_transparent = void;  // NOLINT(readability-identifier-naming)

  std::uint32_t operator()(std::string_view text) const {
    std::uint32_t hash = 0x811C9DC5;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
    return hash;
  }
};

/// The marks for a strike or a spare.
inline constexpr Chars clearing_marks("Xx/");

/// The next place of a separator, or the end. No processor can predict whether a frame has one mark
/// or two, so those steps take no branch.
[[nodiscard]] inline std::size_t find_after_frame(std::string_view text, std::size_t at,
                                                  char separator) {
  if (at + 1 < text.size()) {
    const std::size_t first = text[at] != separator ? 1 : 0;
    at += first + (first & (text[at + 1] != separator ? 1 : 0));
  }
  while (at < text.size() && text[at] != separator) ++at;
  return at;
}

/// The first character of a text that starts outside ASCII, and its bytes.
[[nodiscard]] std::pair<char32_t, std::size_t> first_wide_char(std::string_view text);

/// Removes and returns the first character of a text that is not empty.
inline char32_t take_char(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const auto [c, size] =
      first < 0x80 ? std::pair<char32_t, std::size_t>(first, 1) : first_wide_char(text);
  text.remove_prefix(size);
  return c;
}

/// The length of a text in characters, which is how columns are counted.
[[nodiscard]] inline int count_chars(std::string_view text) {
  int count = 0;
  for (; !text.empty(); take_char(text)) ++count;
  return count;
}

/// Whether this is a space of any width, a tab or a no-break space.
[[nodiscard]] inline bool is_space(char32_t c) {
  return c == ' ' || c == '\t' || c == U'\u00A0' || c == U'\u202F' || c == U'\u3000';
}

/// Removes and returns the first characters of a text.
std::string_view take_chars(std::string_view& text, int count);

/// Adds a character to a text.
void append_char(std::string& text, char32_t c);

/// Whether this is a letter of any script.
[[nodiscard]] bool is_letter(char32_t c);

/// Whether a text starts with a small letter.
[[nodiscard]] bool starts_lower_case(std::string_view text);

/// The text with its accents joined to their letters (NFC), so that equal names have equal bytes.
/// A text that is too long for a name stays as it is.
[[nodiscard]] std::string compose(std::string_view text);

/// The text in one case, composed, and with full-width letters as plain ones.
[[nodiscard]] std::string fold_case(std::string_view text, bool drop_accents = false);

/// trim() for a text that may need it.
[[nodiscard]] std::string_view trim_spaces(std::string_view text);

/// The text without the spaces and line breaks at its ends.
[[nodiscard]] inline std::string_view trim(std::string_view text) {
  const auto plain = [](char c) { return c > ' ' && c <= '~'; };
  return text.empty() || (plain(text.front()) && plain(text.back())) ? text : trim_spaces(text);
}

/// Whether this is an ASCII digit.
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Whether this is an ASCII letter.
[[nodiscard]] constexpr bool is_ascii_letter(char c) {
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/// The text with its ASCII letters in lower case.
[[nodiscard]] std::string to_lower(std::string_view text);

/// Whether the text is one or more ASCII digits.
[[nodiscard]] inline bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// A text from its first digit to its last.
[[nodiscard]] std::string_view digits_of(std::string_view text);

/// Whether a word is one of these, which are separated by spaces.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

/// The value of a whole number written as `9` or, as exports do, `9.0`.
[[nodiscard]] std::optional<int> parse_whole(std::string_view text);

/// The text without the `.0` that exports put after a whole number.
[[nodiscard]] std::string_view without_point(std::string_view text);

/// The text in quotes for a message, cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

/// "1 pin", "2 pins".
[[nodiscard]] std::string plural(long long count, std::string_view noun);

}  // namespace tenpin
