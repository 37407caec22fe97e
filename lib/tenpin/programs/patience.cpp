#include <algorithm>
#include <tenpin/programs/patience.hpp>

namespace tenpin {

using Clock = std::chrono::steady_clock;

Seconds Patience::limit(std::size_t cases) const {
  const std::lock_guard lock(mutex_);
  if (!first_timeout_) return timeout_;
  if (!slowest_short_) return std::min(timeout_, Seconds(1));
  return std::min(timeout_, Seconds(0.3) + 3 * (cases <= few_cases ? *slowest_short_ : slowest_));
}

void Patience::note(const Run& run, std::size_t cases) {
  const std::lock_guard lock(mutex_);
  if (run.end == Run::End::timeout && !first_timeout_) first_timeout_ = Clock::now();
  if (run.end == Run::End::timeout || run.end == Run::End::output_limit) return;
  slowest_ = std::max(slowest_, run.took);
  if (cases <= few_cases) slowest_short_ = std::max(slowest_short_.value_or(run.took), run.took);
}

void Patience::forgive() {
  const std::lock_guard lock(mutex_);
  first_timeout_.reset();
}

bool Patience::has_waited() const {
  const std::lock_guard lock(mutex_);
  return first_timeout_.has_value();
}

bool Patience::spent() const {
  const std::lock_guard lock(mutex_);
  return first_timeout_ && Clock::now() > *first_timeout_ + Seconds(2.5);
}

}  // namespace tenpin
