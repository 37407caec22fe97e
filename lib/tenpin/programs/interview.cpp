#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <tenpin/programs/interview.hpp>
#include <thread>

namespace tenpin {
namespace {

// These bound the judge's time, whatever the program does.
constexpr std::size_t batch_size = 10'000;
constexpr std::size_t few_cases = 32;            // They take little more than starting the program.
constexpr std::chrono::seconds search_time{15};  // For the cause of a timeout.
constexpr int faults_in_a_batch = 24;
constexpr int many_faults = 48;  // After so many, a batch may have a quarter as many.

}  // namespace

void in_parallel(std::size_t count, const std::function<void(std::size_t, bool)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&](bool here) {
    for (std::size_t i = next++; i < count; i = next++) work(i, here);
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t i = 1; i < std::min<std::size_t>(count, std::thread::hardware_concurrency());
       ++i) {
    helpers.push_back(std::async(std::launch::async, take_turns, false));
  }
  take_turns(true);
  for (auto& helper : helpers) helper.get();
}

Seconds Interview::limit(std::size_t cases) const {
  const Seconds whole = runner_.program().timeout;
  if (!timed_out_) return whole;
  return std::min(whole, Seconds(0.25) + 3 * (cases <= few_cases ? usual_ : slowest_).load());
}

// Once a run has gone to a limit, the search for its cause need not go as far again.
Exchange Interview::run(std::span<const Case> cases) {
  Exchange exchange =
      runner_.run(cases, limit(cases.size()), std::size_t{flooded_ ? 2U : 64U} << 20);
  const Run::End end = exchange.run.end;
  if (!exchange.answers.empty()) answered_ = true;
  if (end == Run::End::lingered) lingered_ = true;
  if (end == Run::End::timeout && !timed_out_.exchange(true)) give_up_ = Clock::now() + search_time;
  if (end == Run::End::exited || end == Run::End::lingered) {
    slowest_ = std::max(slowest_.load(), exchange.run.took);
    if (cases.size() <= few_cases) usual_ = exchange.run.took;
  }
  if (end == Run::End::output_limit) flooded_ = true;
  if ((end == Run::End::timeout || end == Run::End::output_limit) && cases.size() == 1) {
    traced_ = true;
  }
  return exchange;
}

void Interview::ask_each(std::span<const Case> cases, std::span<Answer> answers) {
  in_parallel(cases.size(), [&](std::size_t i, bool here) {
    if (traced_ || over()) return;
    const Exchange exchange = run(cases.subspan(i, 1));
    answers[i] = exchange.fault ? *exchange.fault : exchange.answers[0];
    if (here) status_(fmt::format("{} games asked", asked_ + i));
  });
}

// Returns whether a fault was given to one of these cases.
bool Interview::ask_batch(std::span<const Case> cases, std::span<Answer> answers) {
  // The likeliest cause of a fault is still asked alone when the search must end.
  if (traced_ || hopeless_ || faults_left_ < 0 ||
      (cases.size() > 1 && (over() || faults_left_ == 0)))
    return false;
  status_(fmt::format("{} games asked", asked_));
  Exchange exchange = run(cases);
  if (!exchange.fault) {
    std::ranges::move(exchange.answers, answers.begin());
    return false;
  }
  --faults_left_;
  ++faults_;
  if (cases.size() == 1) {
    answers[0] = *exchange.fault;
    return true;
  }

  // A game may have been passed over, so answers only count up to the first wrong one. An answer
  // too many may follow a right one, so then none counts.
  std::size_t done = 0;
  for (; !exchange.surplus && done < std::min(exchange.answers.size(), cases.size() - 1) &&
         exchange.answers[done].is_right(cases[done]);
       ++done) {
    answers[done] = exchange.answers[done];
  }
  // The next game is the likeliest cause; but output can be lost in a buffer, so the rest is
  // searched too.
  const std::size_t suspect = done++;
  bool found = ask_batch(cases.subspan(suspect, 1), answers.subspan(suspect, 1));
  while (done < cases.size()) {
    const std::size_t size =
        std::min(found ? cases.size() : cases.size() / 8 + 1, cases.size() - done);
    found |= ask_batch(cases.subspan(done, size), answers.subspan(done, size));
    done += size;
  }
  const auto unasked = [](const Answer& answer) { return answer.kind == Answer::Kind::not_run; };
  // A search that ran out of faulty runs has found other faults, and proves nothing of this one.
  if (!found && (faults_left_ > 0 || faults_ <= faults_in_a_batch ||
                 std::ranges::none_of(answers, unasked))) {
    answers[suspect] = *exchange.fault;
    answers[suspect].run_size = cases.size();
    return true;
  }
  return found;
}

// The suite starts with the lowest total and goes on to the highest, so this is a fair sample.
bool Interview::never_answers(std::span<const Case> cases, std::span<Answer> answers) {
  for (const std::size_t i : {std::size_t{}, cases.size() / 2, cases.size() - 1}) {
    if (answered_ || traced_) break;
    const Exchange exchange = run(cases.subspan(i, 1));
    if (exchange.fault) answers[i] = *exchange.fault;
  }
  return !answered_;
}

std::vector<Answer> Interview::ask(std::span<const Case> cases, bool experiment) {
  std::vector<Answer> answers(cases.size());
  // After a hang the suite is given up, but experiments may still explain it.
  if (experiment) traced_ = false;
  if (asked_ == 0 && !experiment && cases.size() > 8) hopeless_ = never_answers(cases, answers);
  for (std::size_t from = 0, size = 0; from < cases.size(); from += size, asked_ += size) {
    if (over()) break;
    size = std::min(timed_out_ ? few_cases : batch_size, cases.size() - from);
    faults_left_ = experiment || faults_ < many_faults ? faults_in_a_batch : faults_in_a_batch / 4;
    // A game that hangs costs one wait alone, and two in a batch. A pair is a test for a leak.
    const Protocol protocol = runner_.program().protocol;
    if (protocol == Protocol::each ||
        (protocol == Protocol::lines && experiment && timed_out_ && size > 2)) {
      ask_each(cases.subspan(from, size), std::span(answers).subspan(from, size));
    } else {
      ask_batch(cases.subspan(from, size), std::span(answers).subspan(from, size));
    }
  }
  return answers;
}

}  // namespace tenpin
