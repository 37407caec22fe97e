#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <tenpin/notation/text.hpp>

namespace tenpin {

char32_t take_char(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  // The least character that needs one, two or three more bytes.
  constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
  const auto more = static_cast<std::size_t>(std::countl_one(lead) - 1);
  if (more == 0 || more > least.size() || more > text.size()) return invalid_char;
  char32_t c = lead & (0x3FU >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return invalid_char;
    c = c << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  const bool surrogate = c >= 0xD800 && c <= 0xDFFF;
  if (c < least[more - 1] || surrogate || c > 0x10FFFF) return invalid_char;
  text.remove_prefix(more);
  return c;
}

int count_chars(std::string_view text) {
  int count = 0;
  for (; !text.empty(); take_char(text)) ++count;
  return count;
}

bool is_space(char32_t c) { return c == ' ' || c == '\t' || c == U'\u00A0' || c == U'\u202F'; }

std::string_view trim(std::string_view text) {
  const char* first = nullptr;
  const char* last = nullptr;
  while (!text.empty()) {
    const char* at = text.data();
    if (is_space(take_char(text))) continue;
    if (first == nullptr) first = at;
    last = text.data();
  }
  return first == nullptr ? text : std::string_view(first, last);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<int> parse_whole(std::string_view text) {
  const auto point = text.find_first_of(".,");
  if (point != std::string_view::npos) {
    if (text.find_first_not_of('0', point + 1) != std::string_view::npos) return std::nullopt;
    text = text.substr(0, point);
  }
  int value = 0;
  const bool fits =
      std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc{};
  return is_digits(text) && fits ? std::optional(value) : std::nullopt;
}

std::string quote(std::string_view text) {
  constexpr int longest = 24;
  std::string_view rest = text;
  for (int i = 0; i < longest && !rest.empty(); ++i) take_char(rest);
  text.remove_suffix(rest.size());
  return fmt::format("'{}{}'", text, rest.empty() ? "" : "...");
}

std::string plural(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace tenpin
