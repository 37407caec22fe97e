// What a scorer says about one case, and how that is read from a program's output.
#pragma once

#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <tenpin/judge/case.hpp>

namespace tenpin {

struct Answer {
  enum class Kind { not_run, value, rejection, missing, output_limit, timeout, crash };

  Kind kind = Kind::not_run;
  std::string text{};              ///< What was printed, or what happened.
  std::optional<double> number{};  ///< A value such as NaN has none.
  std::string error_output{};
  std::size_t run_size = 1;  ///< More, if only a run of so many games was seen to have this fault.

  [[nodiscard]] bool is_right(const Case& question) const;
};

/// The answer on a line of output, if it has one. `pattern` picks it out of chatter.
[[nodiscard]] std::optional<Answer> read_answer(std::string_view line,
                                                const std::optional<std::regex>& pattern);

}  // namespace tenpin
