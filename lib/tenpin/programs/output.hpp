// Reads a scorer's answer from a line of its output.
#pragma once

#include <tenpin/judge/answer.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {

/// The answer on a line, if it has one. `pattern` picks it out of chatter. With `running`, the
/// numbers before the last are kept too.
[[nodiscard]] std::optional<Answer> read_answer(std::string_view line,
                                                const std::optional<Regex>& pattern,
                                                bool running = false);

}  // namespace tenpin
