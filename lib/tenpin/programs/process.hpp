// Runs another program within limits of time and output.
#pragma once

#include <atomic>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tenpin {

using Seconds = std::chrono::duration<double>;

/// A signal handler sets this to make every run end its program and throw Interrupted.
inline std::atomic<int> interrupting_signal{0};
struct Interrupted {};

/// Where a program runs.
struct Place {
  std::filesystem::path folder{};        ///< Empty for the current one.
  std::filesystem::path sandbox{};       ///< If set, it may write only in this folder.
  std::vector<std::string> variables{};  ///< As `NAME=value`, over those of our own environment.
};

struct Launch {
  std::vector<std::string> command;
  std::string input;
  Place place;
  Seconds time_limit;
  std::size_t output_limit;
  bool patient = false;  ///< Whether each line of output starts the time limit afresh.
  /// Processor time from one line of output to the next, where the system tells it.
  Seconds spin_limit = Seconds::max();
};

struct Run {
  enum class End {
    exited,
    signalled,
    timeout,
    output_limit,
    lingered,  ///< It had said all that was wanted, and was ended.
  };

  End end = End::exited;
  int status = 0;              ///< The exit status or the signal.
  std::string output{};        ///< The start of standard output.
  std::string error_output{};  ///< The end of standard error.
  Seconds took{};
};

/// Passes each line of the program's output to `take`, which returns whether it has all it wants.
/// The program's process group does not outlive the call. Throws if it cannot be started.
Run run_program(const Launch& launch, const std::function<bool(std::string_view)>& take);

/// While it lives, this process adopts the orphans of its children, even those that left their
/// process group. Then it ends every child, so the process must have none beforehand. It only has
/// an effect on Linux.
class OrphanReaper {
 public:
  OrphanReaper();
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper();
};

}  // namespace tenpin
