#include <utf8proc.h>

#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {
namespace {

char32_t narrow_char(char32_t c) {
  if (c == U'×' || c == U'✕' || c == U'✖') return 'X';
  if (c == U'ー' || c == U'ｰ') return '-';
  const auto wide = static_cast<utf8proc_int32_t>(c);
  // A circled number is a split, and a raised one a footnote.
  if (c < 0x80 || is_space(c) || utf8proc_category(wide) == UTF8PROC_CATEGORY_NO) return c;
  utf8proc_int32_t plain = 0;
  const auto size = utf8proc_decompose_char(
      wide, &plain, 1, utf8proc_option_t(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  return size == 1 && plain < 0x80 ? static_cast<char32_t>(plain) : c;
}

}  // namespace

std::optional<std::string> narrowed(std::string_view text) {
  if (is_ascii(text)) return std::nullopt;
  std::string all;
  for (std::string_view rest = text; !rest.empty();) {
    const char* start = rest.data();
    std::string word;
    bool name = false;
    // A separator is a word of its own.
    for (std::string_view next = rest; !rest.empty(); rest = next) {
      const char32_t c = narrow_char(take_char(next));
      const bool gap =
          is_space(c) || std::u32string_view(U",;:|").find(c) != std::u32string_view::npos;
      if (gap && !word.empty()) break;
      name |= c == invalid_char || is_name_letter(c);
      append_char(word, c == invalid_char ? '?' : c);
      if (!gap) continue;
      rest = next;
      break;
    }
    all += name ? std::string_view(start, rest.data()) : word;
  }
  return all == text ? std::nullopt : std::optional(std::move(all));
}

}  // namespace tenpin
