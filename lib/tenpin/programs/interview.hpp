// Gets an answer to every case from a program that may crash, hang or stop early.
#pragma once

#include <functional>
#include <tenpin/programs/protocol.hpp>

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
  Exchange run(std::span<const Case> cases);
  void ask_each(std::span<const Case> cases, std::span<Answer> answers);
  bool ask_batch(std::span<const Case> cases, std::span<Answer> answers);

  Runner runner_;
  Status status_;
  std::size_t asked_ = 0;
  int faulty_runs_ = 0;                     // In this batch.
  std::atomic<int> stalls_ = 0;             // Runs that used up their time or their output.
  std::atomic<bool> stall_traced_ = false;  // To a single game.
  std::atomic<double> slowest_ = 0;         // In seconds, of the runs that went well.
  std::atomic<bool> lingered_ = false;
};

}  // namespace tenpin
