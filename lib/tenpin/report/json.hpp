// The one way that reports write JSON.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace tenpin {

/// Keeps keys in the order in which they were set.
using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8, as a file name may hold, are replaced.
[[nodiscard]] inline std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace tenpin
