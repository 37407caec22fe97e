// A file's bytes to entries: picks the source and the reader, and runs them.
#pragma once

#include <tenpin/layouts/entry.hpp>
#include <tenpin/sources/lines.hpp>

namespace tenpin {

/// Reads a whole file into the desk's sink, and returns its format. Unless the options have a
/// layout, `inferred` gets the one that was used. The entries do not depend on how reads split the
/// bytes.
Format read_entries(Lines& file, Desk& desk, Layout& inferred);

}  // namespace tenpin
