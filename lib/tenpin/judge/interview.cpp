#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <tenpin/judge/interview.hpp>
#include <thread>

namespace tenpin {
namespace {

using Kind = Answer::Kind;

// These bound the judge's time, whatever the program does.
constexpr std::size_t batch_size = 10'000;
constexpr int max_faulty_runs = 24;  // In a batch.
constexpr int max_stalls = 8;        // In all.

}  // namespace

void Interview::count_fault(const Answer& fault) {
  if (fault.kind == Kind::timeout || fault.kind == Kind::output_limit) ++stalls_;
}

// Once a run has used up the whole timeout, the search for its cause need not wait as long again.
Seconds Interview::time_limit(std::size_t cases) const {
  const Seconds timeout = runner_.program().timeout;
  const bool hurry = stalls_ > 0 && (slowest_ > Seconds(0) || cases > 1);
  return hurry ? std::min(timeout, Seconds(1) + 3 * slowest_) : timeout;
}

void Interview::ask_each(std::span<const Case> cases, std::span<Answer> answers) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](bool reports) {
    for (std::size_t i = next++; i < cases.size() && stalls_ < max_stalls / 4; i = next++) {
      Exchange exchange = runner_.run(cases.subspan(i, 1), runner_.program().timeout);
      if (exchange.fault) count_fault(*exchange.fault);
      answers[i] = exchange.fault ? *exchange.fault : exchange.answers[0];
      if (reports) status_(fmt::format("{} games asked", asked_ + i));
    }
  };
  std::vector<std::future<void>> helpers;
  for (unsigned i = 1; i < std::thread::hardware_concurrency(); ++i)
    helpers.push_back(std::async(std::launch::async, work, false));
  work(true);
  for (auto& helper : helpers) helper.get();
}

// Returns whether a fault was given to one of these cases.
bool Interview::ask_batch(std::span<const Case> cases, std::span<Answer> answers) {
  if (cases.empty() || faulty_runs_ >= max_faulty_runs || stalls_ >= max_stalls) return false;
  status_(fmt::format("{} games asked", asked_));
  const auto start = std::chrono::steady_clock::now();
  Exchange exchange = runner_.run(cases, time_limit(cases.size()));
  if (!exchange.fault) {
    slowest_ = std::max<Seconds>(slowest_, std::chrono::steady_clock::now() - start);
    lingered_ |= exchange.run.end == Run::End::lingered;
    std::ranges::move(exchange.answers, answers.begin());
    return false;
  }
  ++faulty_runs_;
  count_fault(*exchange.fault);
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
    answers[suspect].text +=
        fmt::format(", in a run of {} games; no single game was found to cause it", cases.size());
  }
  return true;
}

std::vector<Answer> Interview::ask(std::span<const Case> cases) {
  std::vector<Answer> answers(cases.size());
  for (std::size_t from = 0; from < cases.size(); from += batch_size) {
    const std::size_t size = std::min(batch_size, cases.size() - from);
    faulty_runs_ = 0;
    if (runner_.program().protocol == Protocol::each) {
      ask_each(cases.subspan(from, size), std::span(answers).subspan(from, size));
    } else {
      ask_batch(cases.subspan(from, size), std::span(answers).subspan(from, size));
    }
    asked_ += size;
  }
  return answers;
}

}  // namespace tenpin
