#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>
#include <utility>

namespace tenpin {
namespace {

// Controls, unusual spaces, zero-width characters and the marks that reorder text.
constexpr std::array<std::pair<char32_t, char32_t>, 10> invisible{{{0x00, 0x1F},
                                                                   {0x7F, 0xA0},
                                                                   {0xAD, 0xAD},
                                                                   {0x061C, 0x061C},
                                                                   {0x2000, 0x200F},
                                                                   {0x2028, 0x202F},
                                                                   {0x205F, 0x206F},
                                                                   {0x3164, 0x3164},
                                                                   {0xFEFF, 0xFEFF},
                                                                   {0xE0000, 0xE007F}}};

int char_width(char32_t c) {
  if (c < 0x80) return 1;
  // Output is always UTF-8, so widths must not depend on the user's locale.
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(utf8);
  const int width = wcwidth(static_cast<wchar_t>(c));
  uselocale(before);
  return width < 0 ? 1 : width;
}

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
    const auto holds = [c](const auto& range) { return c >= range.first && c <= range.second; };
    if (c == invalid_char) {
      shown += fmt::format("<{:02X}>", static_cast<unsigned char>(*start));
    } else if (c == '\t') {
      shown += "<TAB>";
    } else if (std::ranges::any_of(invisible, holds)) {
      shown += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(c));
    } else {
      shown.append(start, text.data());
    }
  }
  return shown;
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
