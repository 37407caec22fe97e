// Gets an answer to every case from a program that may crash, hang or stop early.
#pragma once

#include <functional>
#include <tenpin/judge/protocol.hpp>

namespace tenpin {

/// Is told what the judge is doing.
using Status = std::function<void(const std::string&)>;

class Interview {
 public:
  Interview(Program program, Status status)
      : runner_(std::move(program)), status_(std::move(status)) {}

  /// One answer a case. A fault goes to the case that causes it; after too many, cases are not run.
  [[nodiscard]] std::vector<Answer> ask(std::span<const Case> cases);

  /// Whether a run had to be ended after its last answer.
  [[nodiscard]] bool lingered() const { return lingered_; }

 private:
  void ask_each(std::span<const Case> cases, std::span<Answer> answers);
  bool ask_batch(std::span<const Case> cases, std::span<Answer> answers);
  [[nodiscard]] Seconds time_limit(std::size_t cases) const;
  void count_fault(const Answer& fault);

  Runner runner_;
  Status status_;
  std::size_t asked_ = 0;
  std::atomic<int> stalls_ = 0;  // Runs that used up their time or their output.
  int faulty_runs_ = 0;          // In this batch.
  Seconds slowest_{};            // Of the runs that went well.
  bool lingered_ = false;
};

}  // namespace tenpin
