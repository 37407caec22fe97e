// A league's handicap.
#pragma once

#include <tenpin/layouts/options.hpp>

namespace tenpin {

/// Reads a rule such as `90%230`.
[[nodiscard]] std::optional<HandicapRule> parse_handicap(std::string_view text);

/// The handicap for one game, given the whole average. The fraction is dropped, and it is never
/// below 0.
[[nodiscard]] int handicap_for(const HandicapRule& rule, int average);

}  // namespace tenpin
