// Changes to a file's text that may take a finding away.
#pragma once

#include <optional>
#include <span>
#include <tenpin/sources/cell.hpp>
#include <vector>

namespace tenpin {

/// Replaces part of a finding's line or cell. It is a proposal, until its result has been checked.
struct Mend {
  /// "fix" where only one game can be meant. Otherwise what the user must know to be so: the ball
  /// was a "spare", a "strike", a "miss" or "one-pin", or the recorded "figure" is the slip.
  std::string_view kind;
  int start = 0;             ///< In characters, from 0.
  std::optional<int> end{};  ///< Nothing for the end of the line.
  std::string text{};
};

/// How many characters into its line or its workbook's cell a finding is, if that can be told.
[[nodiscard]] std::optional<int> offset_of(const Finding& finding);

/// The ways out of a finding. `beside` are all those of its record.
[[nodiscard]] std::vector<Mend> mends_for(const Finding& finding, std::span<const Finding> beside);

}  // namespace tenpin
