#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <tenpin/notation/text.hpp>

namespace tenpin {

char32_t take_wide_char(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);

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

std::string_view trim(std::string_view text) {
  while (!text.empty()) {
    std::string_view rest = text;
    if (!is_space(take_char(rest))) break;
    text = rest;
  }
  const char* end = text.data();
  for (std::string_view rest = text; !rest.empty();) {
    if (!is_space(take_char(rest))) end = rest.data();
  }
  return {text.data(), end};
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
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || text[0] == '-') return std::nullopt;
  const bool whole = stop == end || ((*stop == '.' || *stop == ',') &&
                                     std::count(stop, end, '0') == end - stop - 1);
  return whole ? std::optional(value) : std::nullopt;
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
