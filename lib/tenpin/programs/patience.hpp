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
  /// The hang was the judge's doing, as with a wrong notation.
  void forgive();

  [[nodiscard]] bool has_waited() const;
  [[nodiscard]] bool spent() const;

 private:
  mutable std::mutex mutex_;
  Seconds timeout_;
  std::optional<Seconds> slowest_short_;
  Seconds slowest_{};
  std::optional<std::chrono::steady_clock::time_point> first_timeout_;
};

}  // namespace tenpin
