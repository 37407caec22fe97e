// The table of notations.
#pragma once

#include <tenpin/notation/notation.hpp>

namespace tenpin {

struct Style {
  std::string_view name;
  std::string_view between_frames;
  std::string_view between_balls;
};

/// In the order of the enumeration.
inline constexpr std::array<Style, notations.size()> styles{{
    {"card", ",", ""},
    {"sheet", ",", ""},
    {"spaced", " ", ""},
    {"marks", " ", " "},
    {"compact", "", ""},
    {"pipes", "|", ""},
    {"rolls", " ", " "},
    {"padded", " ", " "},
}};

[[nodiscard]] inline const Style& style_of(Notation notation) {
  return styles[static_cast<std::size_t>(notation)];
}

}  // namespace tenpin
