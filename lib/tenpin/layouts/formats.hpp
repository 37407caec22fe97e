// What a user says of a file's format: by `--from`, and by the file's name.
#pragma once

#include <tenpin/layouts/options.hpp>
#include <tenpin/sources/cell.hpp>

namespace tenpin {

/// The notations and the layouts, as a list for people.
[[nodiscard]] std::string format_names();

/// Holds the options to a layout, a notation, or one of each with a comma between.
[[nodiscard]] Refusal hold_to_format(std::string_view from, FileOptions& options);

/// Takes the layout from the file's name, if that tells it and the options do not.
void go_by_name(std::string_view file, FileOptions& options);

}  // namespace tenpin
