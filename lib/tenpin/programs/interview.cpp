#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <tenpin/programs/interview.hpp>
#include <thread>

namespace tenpin {
namespace {

using Kind = Answer::Kind;

// These bound the judge's time, whatever the program does.
constexpr std::size_t batch_size = 10'000;
constexpr int max_faulty_runs = 24;  // In a batch.
constexpr int max_stalls = 8;        // While looking for a game that causes one.
constexpr std::size_t few_cases = 8;

bool is_stall(const Answer& answer) {
  return answer.kind == Kind::timeout || answer.kind == Kind::output_limit;
}

}  // namespace

// Once a run has gone to a limit, the search for its cause need not go as far again.
Exchange Interview::run(std::span<const Case> cases) {
  const bool hurry = stalls_ > 0 && (slowest_ > 0 || cases.size() > 1);
  const Seconds timeout = runner_.program().timeout;
  const auto start = std::chrono::steady_clock::now();
  Exchange exchange =
      runner_.run(cases, hurry ? std::min(timeout, Seconds(1 + 3 * slowest_)) : timeout,
                  std::size_t{hurry ? 2U : 64U} << 20);
  if (!exchange.fault) {
    slowest_ = std::max(slowest_.load(), Seconds(std::chrono::steady_clock::now() - start).count());
    if (exchange.run.end == Run::End::lingered) lingered_ = true;
  } else if (is_stall(*exchange.fault)) {
    ++stalls_;
    if (cases.size() == 1) stall_traced_ = true;
  }
  return exchange;
}

void Interview::ask_each(std::span<const Case> cases, std::span<Answer> answers) {
  std::atomic<std::size_t> next = 0;
  const int stalls_before = stalls_;
  const auto work = [&](bool reports) {
    for (std::size_t i = next++; i < cases.size() && stalls_ == stalls_before; i = next++) {
      const Exchange exchange = run(cases.subspan(i, 1));
      answers[i] = exchange.fault ? *exchange.fault : exchange.answers[0];
      if (reports) status_(fmt::format("{} games asked", asked_ + i));
    }
  };
  // Runs that share a contest file cannot overlap.
  const unsigned threads =
      runner_.program().protocol == Protocol::each ? std::thread::hardware_concurrency() : 1;
  std::vector<std::future<void>> helpers;
  for (unsigned i = 1; i < threads; ++i) {
    helpers.push_back(std::async(std::launch::async, work, false));
  }
  work(true);
  for (auto& helper : helpers) helper.get();
}

// Returns whether a fault was given to one of these cases.
bool Interview::ask_batch(std::span<const Case> cases, std::span<Answer> answers) {
  if (faulty_runs_ >= max_faulty_runs || stalls_ >= max_stalls || stall_traced_) return false;
  status_(fmt::format("{} games asked", asked_));
  Exchange exchange = run(cases);
  if (!exchange.fault) {
    std::ranges::move(exchange.answers, answers.begin());
    return false;
  }
  ++faulty_runs_;
  if (cases.size() == 1) {
    answers[0] = *exchange.fault;
    return true;
  }

  // A game may have been passed over, so answers only count up to the first wrong one. The next
  // game is the likeliest cause; but output can be lost in a buffer, so the rest is searched too.
  std::size_t done = 0;
  for (; done < std::min(exchange.answers.size(), cases.size() - 1) &&
         exchange.answers[done].is_right(cases[done]);
       ++done) {
    answers[done] = exchange.answers[done];
  }
  const std::size_t suspect = done++;
  bool found = ask_batch(cases.subspan(suspect, 1), answers.subspan(suspect, 1));
  while (done < cases.size()) {
    const std::size_t size =
        std::min(found ? cases.size() : cases.size() / 8 + 1, cases.size() - done);
    found |= ask_batch(cases.subspan(done, size), answers.subspan(done, size));
    done += size;
  }
  if (!found) {
    answers[suspect] = *exchange.fault;
    answers[suspect].run_size = cases.size();
  }
  return true;
}

std::vector<Answer> Interview::ask(std::span<const Case> cases) {
  std::vector<Answer> answers(cases.size());
  for (std::size_t from = 0; from < cases.size(); from += batch_size) {
    const std::size_t size = std::min(batch_size, cases.size() - from);
    faulty_runs_ = 0;
    // After a stall the suite is given up, but a few games may still be asked, to shrink it.
    if (stall_traced_ ? size <= few_cases : runner_.program().protocol == Protocol::each) {
      ask_each(cases.subspan(from, size), std::span(answers).subspan(from, size));
    } else {
      ask_batch(cases.subspan(from, size), std::span(answers).subspan(from, size));
    }
    asked_ += size;
  }
  return answers;
}

}  // namespace tenpin
