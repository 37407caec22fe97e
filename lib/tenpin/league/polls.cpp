#include <algorithm>
#include <bit>
#include <tenpin/league/polls.hpp>

namespace tenpin {
namespace {

using meaning::no_total;

// A lead of this many rows decides. It takes more to set a column aside.
constexpr int deciding_lead = 3;
constexpr int dismissing_lead = 10;
constexpr std::size_t max_waiting = 100;

}  // namespace

int Polls::votes_for(const Field& field, Meanings one) const {
  const auto bit = static_cast<std::size_t>(std::countr_zero(one));
  return field.index < polls_.size() ? polls_[field.index].votes[bit] : 0;
}

// Reports the waiting findings that no contender can explain.
void Polls::release(Poll& poll) {
  if (poll.contenders == no_total) poll.waiting.clear();
  if ((poll.contenders & no_total) != 0) return;
  poll.field->used = true;
  std::erase_if(poll.waiting, [&](auto& waiting) {
    auto& [right, finding] = waiting;
    const bool wrong = (right & poll.contenders) == 0;
    if (wrong) sink_.report(std::move(finding));
    return wrong;
  });
}

// Adds a row's votes, and drops the meanings that have fallen too far behind.
void Polls::count(Poll& poll, Meanings votes) {
  for (std::size_t bit = 0; bit < poll.votes.size(); ++bit)
    poll.votes[bit] += votes >> bit & 1U ? 1 : 0;
  const int most = std::ranges::max(poll.votes);
  const int lead = most == poll.votes.back() ? dismissing_lead : deciding_lead;
  const Meanings before = poll.contenders;
  for (std::size_t bit = 0; bit < poll.votes.size(); ++bit) {
    if (poll.votes[bit] + (poll.waiting.size() < max_waiting ? lead : 1) <= most)
      poll.contenders &= ~(1U << bit);
  }
  if (poll.contenders != before) release(poll);
}

Polls::Outcome Polls::vote(Field& field, Ballot ballot, std::vector<Finding>& findings) {
  const auto [possible, votes, right] = ballot;
  if (field.index >= polls_.size()) polls_.resize(field.index + 1);
  Poll& poll = polls_[field.index];
  if (poll.field == nullptr) poll = {&field, possible};
  if ((right & poll.contenders) == poll.contenders || poll.contenders == no_total) return {};

  if (poll.first == 0) poll.first = votes & ~no_total;
  // A row that fits several meanings leaves a tie among them to a later row.
  if ((poll.first & votes) != 0) poll.first &= votes;
  if ((votes & poll.contenders) != 0) count(poll, votes & poll.contenders);
  if (((right | no_total) & poll.contenders) == 0) return {&findings.emplace_back(), true};
  if (poll.waiting.size() > 2 * max_waiting) return {};
  return {&poll.waiting.emplace_back(right, Finding()).second};
}

void Polls::finish() {
  for (Poll& poll : polls_) {
    int most = 0;
    Meanings winners = 0;
    for (std::size_t bit = 0; bit + 1 < poll.votes.size(); ++bit) {
      if ((poll.contenders >> bit & 1U) == 0 || poll.votes[bit] < most) continue;
      winners = (poll.votes[bit] > most ? 0 : winners) | 1U << bit;
      most = poll.votes[bit];
    }
    const bool dismissed = most < std::max(poll.votes.back(), 1);
    poll.contenders = dismissed                     ? no_total
                      : (winners & poll.first) != 0 ? winners & poll.first
                                                    : winners;
    release(poll);
  }
  polls_.clear();
}

}  // namespace tenpin
