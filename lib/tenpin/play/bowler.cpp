#include <algorithm>
#include <cmath>
#include <tenpin/play/bowler.hpp>
#include <tenpin/play/odds.hpp>

namespace tenpin {
namespace {

constexpr std::array<double, rack_pins + 1> house_first_ball{1, 1, 1, 1, 1, 1, 2, 3, 4, 4, 3};

}  // namespace

Bowler::Bowler(double skill) {
  for (std::size_t row = 0; row < sums_.size(); ++row) {
    const std::size_t standing = row == 0 ? rack_pins : row;
    std::array<double, rack_pins + 1> weights{};
    double power = 1;  // By multiplication, since std::pow rounds differently between libraries.
    for (std::size_t pins = 0; pins <= standing; ++pins, power *= skill) {
      weights[pins] = (row == 0 ? house_first_ball[pins] : 1) * power;
    }
    // Scaled by a power of two, which leaves the house bowler's ratios exact.
    const int shift = 52 - std::ilogb(std::ranges::max(weights));
    std::uint64_t sum = 0;
    std::ranges::transform(weights, sums_[row].begin(), [&](double weight) {
      return sum += static_cast<std::uint64_t>(std::ldexp(weight, shift));
    });
  }
}

std::optional<Bowler> Bowler::with_average(double average, const Rules& rules) {
  if (!(average >= least_average && average <= greatest_average)) return std::nullopt;
  double low = 0.1;
  double high = 1000;
  for (int halving = 0; halving < 32; ++halving) {
    const double middle = std::sqrt(low * high);
    (expected_score(Bowler(middle), rules) < average ? low : high) = middle;
  }
  return Bowler(low);
}

const Bowler::Sums& Bowler::sums(const State& state) const {
  return sums_[state.fresh_rack ? 0 : static_cast<std::size_t>(state.standing)];
}

double Bowler::chance(const State& state, int pins) const {
  const Sums& running = sums(state);
  const auto at = static_cast<std::size_t>(pins);
  const std::uint64_t weight = running[at] - (pins == 0 ? 0 : running[at - 1]);
  return static_cast<double>(weight) / static_cast<double>(running.back());
}

int Bowler::bowl(const State& state, Random& random) const {
  const Sums& running = sums(state);
  const std::uint64_t drawn = draw_below(random, running.back());
  return static_cast<int>(
      std::ranges::count_if(running, [&](std::uint64_t sum) { return sum <= drawn; }));
}

}  // namespace tenpin
