// Signals and child processes, for a command that runs other programs.
#pragma once

#include <functional>
#include <string>

namespace tenpin::cli {

/// Does work that starts programs, and shows its status. However it ends, all of those are ended,
/// and no other. An interruption unwinds the work first, so that no scratch file is left either.
void supervise(const std::function<void(const std::function<void(const std::string&)>&)>& work);

/// The name by which this command was called.
[[nodiscard]] std::string own_name();

}  // namespace tenpin::cli
