// Full-width and look-alike forms of marks and numbers, as keyboards in East Asia type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tenpin {

[[nodiscard]] inline bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80;
}

/// The text with those forms in ASCII, character for character, so that columns stay. Words with
/// other letters are names, and stay too. Nothing if the text has no such form.
[[nodiscard]] std::optional<std::string> narrowed(std::string_view text);

}  // namespace tenpin
