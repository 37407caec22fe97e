#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::pair<char32_t, std::size_t> first_wide_char(std::string_view text) {
  utf8proc_int32_t c = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     std::ssize(text), &c);
  if (size <= 0) return {invalid_char, 1};
  return {static_cast<char32_t>(c), static_cast<std::size_t>(size)};
}

std::string_view take_chars(std::string_view& text, int count) {
  const char* start = text.data();
  for (; count > 0 && !text.empty(); --count) take_char(text);
  return {start, text.data()};
}

void append_char(std::string& text, char32_t c) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.data(),
              bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(c), bytes.data()));
}

bool is_letter(char32_t c) {
  if (c < 0x80) return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool starts_lower_case(std::string_view text) {
  return !text.empty() &&
         utf8proc_category(static_cast<utf8proc_int32_t>(take_char(text))) == UTF8PROC_CATEGORY_LL;
}

namespace {

std::string map_text(std::string_view text, int options) {
  // Sorting a run of accents takes time as the square of its length.
  if (text.size() > 256) return std::string(text);
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &bytes, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, decltype(&std::free)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace

std::string compose(std::string_view text) { return map_text(text, UTF8PROC_COMPOSE); }

std::string fold_case(std::string_view text, bool drop_accents) {
  if (std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; })) return to_lower(text);
  return map_text(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                            (drop_accents ? UTF8PROC_STRIPMARK : 0));
}

std::string_view trim_spaces(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00A0", "\u202F", "\u3000"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view digits_of(std::string_view text) {
  const std::size_t first = text.find_first_of("0123456789");
  return first == npos ? "" : text.substr(first, text.find_last_of("0123456789") + 1 - first);
}

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != words.npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return word.find(' ') == word.npos;
    }
  }
  return false;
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

std::string_view without_point(std::string_view text) {
  return text.ends_with(".0") && parse_whole(text) ? text.substr(0, text.size() - 2) : text;
}

std::string quote(std::string_view text) {
  constexpr int longest = 24;
  const std::string_view start = take_chars(text, longest);
  return fmt::format("'{}{}'", start, text.empty() ? "" : "...");
}

std::string plural(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace tenpin
