// A file's bytes to entries: picks the source and the layout, and runs them.
#pragma once

#include <tenpin/layouts/entry.hpp>
#include <tenpin/sources/lines.hpp>

namespace tenpin {

/// Reads a whole file into the desk's sink, and returns its layout. The entries do not depend on
/// how reads split the bytes.
Layout read_entries(Lines& file, Desk& desk);

}  // namespace tenpin
