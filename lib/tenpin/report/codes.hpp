// The table of diagnostic codes, for people and for programs.
#pragma once

#include <string>
#include <tenpin/notation/diagnostic.hpp>

namespace tenpin {

/// A line of the list of all codes.
[[nodiscard]] std::string code_line(const CodeInfo& code);
/// The explanation and both examples.
[[nodiscard]] std::string code_text(const CodeInfo& code);
/// The same as a line of JSON.
[[nodiscard]] std::string code_json(const CodeInfo& code);

}  // namespace tenpin
