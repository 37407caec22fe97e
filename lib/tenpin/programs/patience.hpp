// How long to wait for a program. It gets its whole time limit once; a hang is then known, and the
// search for its cause has short limits and a few seconds in all.
#pragma once

#include <mutex>
#include <optional>
#include <tenpin/programs/process.hpp>

namespace tenpin {

/// Several threads may use it at once.
class Patience {
 public:
  /// A run of at most so many cases takes little more than starting the program.
  static constexpr std::size_t few_cases = 32;

  explicit Patience(Seconds timeout) : timeout_(timeout) {}

  [[nodiscard]] Seconds limit(std::size_t cases) const;
  void note(const Run& run, std::size_t cases);
  /// Gives later runs short limits, as if one had timed out.
  void hurry();
  /// It answers the easy games. Any hang so far was the judge's doing, as with a wrong notation,
  /// and a later one is worth more time to explain.
  void forgive();

  [[nodiscard]] bool has_waited() const;
  [[nodiscard]] bool spent() const;

 private:
  mutable std::mutex mutex_;
  Seconds timeout_;
  Seconds allowance_{2.5};           // After the first timeout.
  std::vector<Seconds> short_runs_;  // In order of time.
  Seconds slowest_{};
  bool had_whole_limit_ = false;
  std::optional<std::chrono::steady_clock::time_point> first_timeout_;
};

}  // namespace tenpin
