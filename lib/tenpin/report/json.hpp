// What the JSON reports share.
#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <tenpin/sources/cell.hpp>

namespace tenpin {

/// Keeps keys in the order in which they were set.
using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8, as a file name may hold, are replaced.
[[nodiscard]] std::string json_line(const Json& value);

/// An object with `file` and `line`, each null if there is none.
[[nodiscard]] Json record_place(std::string_view file, std::uint64_t line);

/// The value of `errors`.
[[nodiscard]] Json errors_json(std::span<const Finding> findings);

}  // namespace tenpin
