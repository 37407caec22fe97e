#include <algorithm>
#include <cmath>
#include <tenpin/play/bowler.hpp>
#include <tenpin/play/odds.hpp>
#include <utility>

namespace tenpin {
namespace {

using Likelihoods = std::array<double, five_pin_rack + 1>;

constexpr Likelihoods house_first_ball{1, 1, 1, 1, 1, 1, 2, 3, 4, 4, 3};
constexpr Likelihoods house_five_pin{1, 0, 1, 1, 1, 3, 1, 1, 2, 1, 3, 2, 1, 3, 0, 4};

auto weigh(Likelihoods weights, double skill) {
  double power = 1;  // By multiplication, since std::pow rounds differently between libraries.
  for (double& weight : weights) weight *= std::exchange(power, power * skill);
  // Scaled by a power of two, which leaves the house bowler's ratios exact.
  const int shift = 52 - std::ilogb(std::ranges::max(weights));
  std::array<std::uint64_t, weights.size()> whole{};
  std::ranges::transform(weights, whole.begin(), [&](double weight) {
    return static_cast<std::uint64_t>(std::ldexp(weight, shift));
  });
  return whole;
}

}  // namespace

Bowler::Bowler(double skill)
    : first_{weigh(house_first_ball, skill), weigh(house_five_pin, skill)} {
  Likelihoods even{};
  for (std::size_t standing = 0; standing < later_.size(); ++standing) {
    even[standing] = 1;
    later_[standing] = weigh(even, skill);
  }
}

std::optional<Bowler> Bowler::with_average(double average, const Rules& rules) {
  if (!(average >= least_average && average <= greatest_average(rules))) return std::nullopt;
  double low = 0.1;
  double high = 1000;
  for (int halving = 0; halving < 32; ++halving) {
    const double middle = std::sqrt(low * high);
    (expected_score(Bowler(middle), rules) < average ? low : high) = middle;
  }
  return Bowler(low);
}

Bowler::Weights Bowler::sums(const State& state) const {
  const bool five_pin = state.racks != 0;
  Weights running = state.fresh_rack ? first_[five_pin ? 1 : 0]
                                     : later_[static_cast<std::size_t>(state.standing)];
  std::uint64_t sum = 0;
  for (int pins = 0; std::uint64_t & weight : running)
    weight = sum += !five_pin || can_bowl(state, pins++) ? weight : 0;
  return running;
}

double Bowler::chance(const State& state, int pins) const {
  const Weights running = sums(state);
  const auto at = static_cast<std::size_t>(pins);
  const std::uint64_t weight = running[at] - (pins == 0 ? 0 : running[at - 1]);
  return static_cast<double>(weight) / static_cast<double>(running.back());
}

int Bowler::bowl(const State& state, Random& random) const {
  const Weights running = sums(state);
  const std::uint64_t drawn = draw_below(random, running.back());
  return static_cast<int>(
      std::ranges::count_if(running, [&](std::uint64_t sum) { return sum <= drawn; }));
}

}  // namespace tenpin
