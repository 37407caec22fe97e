#include <algorithm>
#include <tenpin/programs/patience.hpp>

namespace tenpin {

using Clock = std::chrono::steady_clock;

Seconds Patience::limit(std::size_t cases) const {
  const std::lock_guard lock(mutex_);
  if (!first_timeout_) return timeout_;
  if (short_runs_.empty()) return std::min(timeout_, Seconds(1));
  const Seconds usual = cases <= few_cases ? short_runs_[short_runs_.size() / 2] : slowest_;
  return std::min(timeout_, Seconds(0.25) + 3 * usual);
}

void Patience::note(const Run& run, std::size_t cases) {
  const std::lock_guard lock(mutex_);
  if (run.end == Run::End::timeout && !had_whole_limit_) {
    had_whole_limit_ = run.took >= timeout_;
    if (had_whole_limit_ || !first_timeout_) first_timeout_ = Clock::now();
  }
  if (run.end == Run::End::timeout || run.end == Run::End::output_limit) return;
  slowest_ = std::max(slowest_, run.took);
  if (cases <= few_cases)
    short_runs_.insert(std::ranges::lower_bound(short_runs_, run.took), run.took);
}

void Patience::hurry() {
  const std::lock_guard lock(mutex_);
  first_timeout_ = Clock::now();
}

void Patience::forgive() {
  const std::lock_guard lock(mutex_);
  first_timeout_.reset();
  had_whole_limit_ = false;
  allowance_ = Seconds(12);
}

bool Patience::has_waited() const {
  const std::lock_guard lock(mutex_);
  return first_timeout_.has_value();
}

bool Patience::spent() const {
  const std::lock_guard lock(mutex_);
  return first_timeout_ && Clock::now() > *first_timeout_ + allowance_;
}

}  // namespace tenpin
