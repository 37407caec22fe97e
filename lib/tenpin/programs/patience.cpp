#include <algorithm>
#include <tenpin/programs/patience.hpp>

namespace tenpin {

Exchange Patience::run(const Runner& runner, std::span<const Case> cases,
                       std::size_t output_limit) {
  const Seconds time_limit = limit(cases.size());
  Exchange exchange = runner.run(cases, time_limit, output_limit);
  const Run& run = exchange.run;
  const std::lock_guard lock(mutex_);
  if (run.end == Run::End::timeout) {
    if (!first_timeout_) {
      first_timeout_ = Clock::now();
      allowance_ = Seconds(2.5);
      if (time_limit == timeout_) return exchange;
      repeat_ = std::async(std::launch::async, [=, this, program = runner.program(),
                                                same = std::vector(cases.begin(), cases.end())] {
        const Exchange again = Runner(program).run(same, timeout_, output_limit, &called_off_);
        only_slow_ = again.run.end != Run::End::timeout;
      });
    }
    // Until one game is seen to hang, the program may only be slow, and in need of the processor.
    if (repeat_.valid())
      allowance_ = std::max(allowance_, timeout_ * (cases.size() > 1 ? 0.5 : 0.8));
  } else if (run.end != Run::End::output_limit) {
    slowest_ = std::max(slowest_, run.took);
    most_cases_ = std::max(most_cases_, cases.size());
    if (cases.size() <= few_cases) {
      short_runs_.insert(std::ranges::lower_bound(short_runs_, run.took), run.took);
    }
  }
  return exchange;
}

Seconds Patience::limit(std::size_t cases) const {
  const std::lock_guard lock(mutex_);
  if (!first_timeout_) {
    // Runs of a few cases say nothing of the time that each takes.
    const auto longer =
        most_cases_ <= few_cases ? 1 : std::clamp<std::size_t>(cases / most_cases_, 1, 3);
    return hasty_ ? std::min(timeout_, Seconds(1) + 3 * longer * slowest_) : timeout_;
  }
  if (short_runs_.empty()) return std::min(timeout_, Seconds(repeat_.valid() ? 1 : 0.5));
  const Seconds usual = cases <= few_cases ? short_runs_[short_runs_.size() / 2] : slowest_;
  return std::min(timeout_, Seconds(0.25) + 3 * usual);
}

bool Patience::has_waited() const {
  const std::lock_guard lock(mutex_);
  return first_timeout_.has_value();
}

bool Patience::spent() const {
  const std::lock_guard lock(mutex_);
  return only_slow_ || (first_timeout_ && Clock::now() > *first_timeout_ + allowance_);
}

void Patience::forgive() {
  called_off_ = true;
  if (repeat_.valid()) repeat_.get();
  called_off_ = only_slow_ = false;
  first_timeout_.reset();
}

bool Patience::was_too_hasty() {
  if (repeat_.valid()) repeat_.get();
  if (!only_slow_) return false;
  hasty_ = false;
  forgive();
  return true;
}

}  // namespace tenpin
