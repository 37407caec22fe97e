// Text as a terminal shows it: colour, width, and characters that must not be sent as they are.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tenpin {

enum class Tint { bold, red, green, blue };

/// The text, in colour if `color` is set.
[[nodiscard]] std::string paint(std::string_view text, Tint tint, bool color);

/// The text with control and invisible characters spelled out, as in `<U+200B>`.
[[nodiscard]] std::string visible(std::string_view text);

/// Whether a text has a character that a terminal obeys, or that breaks or reorders a line.
[[nodiscard]] bool has_controls(std::string_view text);

/// The terminal columns that a visible() text takes.
[[nodiscard]] int display_width(std::string_view text);

/// A visible() text, cut or padded with spaces to exactly this many columns.
[[nodiscard]] std::string fit(std::string_view text, int width);

/// A count with its thousands separated, as in 1,540.
[[nodiscard]] std::string with_commas(std::uint64_t count);

}  // namespace tenpin
