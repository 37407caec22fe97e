// What the page needs beside the C interface. src/library.ts has the types of the results.
#pragma once

#include <tenpin/layouts/options.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin::page {

/// What a file holds, for showing: its decoded text, or a workbook's cells.
[[nodiscard]] Json contents(std::string_view bytes, const FileOptions& options);

/// How a table or a tree is read once the user's choices are made; empty for typed lines.
[[nodiscard]] Json describe_layout(std::string_view bytes, const FileOptions& options,
                                   const Json& choices);

}  // namespace tenpin::page
