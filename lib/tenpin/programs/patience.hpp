// How long to wait for a program. The first run that seems to hang is cut short, and repeated in
// the background with the whole time limit. The search for the cause goes on meanwhile, with short
// limits, so a hang costs little more than one time limit.
#pragma once

#include <future>
#include <mutex>
#include <tenpin/programs/protocol.hpp>

namespace tenpin {

/// Several threads may use run(), limit(), has_waited() and spent() at once.
class Patience {
 public:
  /// A run of at most so many cases takes little more than starting the program.
  static constexpr std::size_t few_cases = 32;

  /// Two runs cannot share the file of `--input-file`, so there the first is not cut short.
  explicit Patience(const Program& program)
      : timeout_(program.timeout), hasty_(!program.input_file) {}
  ~Patience() { called_off_ = true; }

  [[nodiscard]] Exchange run(const Runner& runner, std::span<const Case> cases,
                             std::size_t output_limit);
  [[nodiscard]] Seconds limit(std::size_t cases) const;

  /// Whether a run has timed out.
  [[nodiscard]] bool has_waited() const;
  /// Whether the search for the cause must end.
  [[nodiscard]] bool spent() const;

  /// Forgets the hangs so far, which were the judge's doing, as with a wrong notation.
  void forgive();
  /// Waits for the run in the background. True if it ended in time: the program is only slow, so
  /// the short limits proved nothing, and the work must be done again. It then gets whole ones.
  [[nodiscard]] bool was_too_hasty();

 private:
  using Clock = std::chrono::steady_clock;

  mutable std::mutex mutex_;
  Seconds timeout_;
  bool hasty_;
  std::vector<Seconds> short_runs_;  // In order of time.
  Seconds slowest_{};
  std::size_t most_cases_ = 1;  // In a run that ended.
  std::optional<Clock::time_point> first_timeout_;
  Seconds allowance_{};  // After that.
  std::atomic<bool> only_slow_ = false;
  std::atomic<bool> called_off_ = false;
  std::future<void> repeat_;
};

}  // namespace tenpin
