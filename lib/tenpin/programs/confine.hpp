// Keeps other people's code from writing outside one folder.
#pragma once

#include <filesystem>

namespace tenpin {

/// From now on this thread, and every process that it starts, can make, change and remove files
/// only under `folder`. It does nothing where the kernel has no Landlock.
void confine_thread(const std::filesystem::path& folder);

}  // namespace tenpin
