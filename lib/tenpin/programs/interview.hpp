// Gets an answer to every case from a program that may crash, hang or stop early.
#pragma once

#include <functional>
#include <tenpin/programs/protocol.hpp>

namespace tenpin {

/// Is told what the judge is doing.
using Status = std::function<void(const std::string&)>;

/// Does `work(i, on_this_thread)` for each i below `count`, on all the cores.
void in_parallel(std::size_t count, const std::function<void(std::size_t, bool)>& work);

class Interview {
 public:
  Interview(Program program, Status status)
      : runner_(std::move(program)), status_(std::move(status)) {}

  /// One answer a case. A fault goes to the case that causes it; after too many, cases are not run.
  [[nodiscard]] std::vector<Answer> ask(std::span<const Case> cases, bool experiment);

  [[nodiscard]] const Runner& runner() const { return runner_; }
  /// The time limit for a run. It is the user's until a run has gone past that, which settles the
  /// verdict. The search for the cause then has short ones.
  [[nodiscard]] Seconds limit(std::size_t cases) const;
  /// Whether a run had to be ended after its last answer.
  [[nodiscard]] bool lingered() const { return lingered_; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool over() const { return hopeless_ || Clock::now() > give_up_.load(); }
  [[nodiscard]] Exchange run(std::span<const Case> cases);
  void ask_each(std::span<const Case> cases, std::span<Answer> answers);
  bool ask_batch(std::span<const Case> cases, std::span<Answer> answers);
  [[nodiscard]] bool never_answers(std::span<const Case> cases, std::span<Answer> answers);

  Runner runner_;
  Status status_;
  std::size_t asked_ = 0;
  int faults_left_ = 0;  // Faulty runs, in this batch.
  int faults_ = 0;
  bool hopeless_ = false;
  std::atomic<Seconds> usual_{};  // Of the last short run that ended.
  std::atomic<Seconds> slowest_{};
  std::atomic<Clock::time_point> give_up_ = Clock::time_point::max();
  std::atomic<bool> answered_ = false;
  std::atomic<bool> timed_out_ = false;
  std::atomic<bool> flooded_ = false;
  std::atomic<bool> traced_ = false;  // A timeout or a flood, to a single case.
  std::atomic<bool> lingered_ = false;
};

}  // namespace tenpin
