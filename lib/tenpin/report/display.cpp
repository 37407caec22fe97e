#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>

namespace tenpin {
namespace {

const utf8proc_property_t& property(char32_t c) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
}

// What a terminal obeys, what breaks a line, and what reorders text.
bool is_control(char32_t c) {
  const auto category = property(c).category;
  const bool direction = c == 0x061C || c == 0x200E || c == 0x200F ||
                         (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return direction || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

// Those, unusual spaces, characters with no width of their own, and the two that XML forbids.
bool is_invisible(char32_t c) {
  const utf8proc_property_t& of = property(c);
  return is_control(c) || (of.category == UTF8PROC_CATEGORY_ZS && c != ' ' && c != 0x3000) ||
         (of.ignorable != 0 && of.category != UTF8PROC_CATEGORY_MN) || c == 0xFFFE || c == 0xFFFF;
}

int char_width(char32_t c) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)); }

}  // namespace

std::string paint(std::string_view text, Tint tint, bool color) {
  constexpr std::array codes{"1", "1;31", "1;32", "1;34"};
  if (!color) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tint)], text);
}

std::string visible(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char* start = text.data();
    const char32_t c = take_char(text);
    if (c == invalid_char) {
      shown += fmt::format("<{:02X}>", static_cast<unsigned char>(*start));
    } else if (c == '\t') {
      shown += "<TAB>";
    } else if (is_invisible(c)) {
      shown += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(c));
    } else {
      shown.append(start, text.data());
    }
  }
  return shown;
}

bool has_controls(std::string_view text) {
  while (!text.empty()) {
    const char32_t c = take_char(text);
    if ((c < ' ' || c > '~') && is_control(c)) return true;
  }
  return false;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += char_width(take_char(text));
  return width;
}

std::string fit(std::string_view text, int width) {
  std::string fitted;
  while (!text.empty()) {
    const char* start = text.data();
    const int needed = char_width(take_char(text));
    if (needed > width) break;
    width -= needed;
    fitted.append(start, text.data());
  }
  return fitted.append(static_cast<std::size_t>(width), ' ');
}

std::string with_commas(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

}  // namespace tenpin
