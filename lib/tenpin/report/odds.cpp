#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tenpin/report/odds.hpp>

namespace tenpin {
namespace {

std::string percent(double chance) { return fmt::format("{:.3g}%", 100 * chance); }

std::string count_text(GameCount count) {
  return count < 1000 ? fmt::format("{}", count)
                      : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
}

std::string histogram(const ByScore<double>& chances, bool ascii) {
  constexpr std::size_t band = 10;
  constexpr double longest_bar = 56;
  const std::size_t best = chances.size() - 1;
  std::vector<double> bands(best / band + 1);
  for (std::size_t score = 0; score < chances.size(); ++score) {
    bands[score / band] += chances[score];
  }
  std::string text;
  for (std::size_t i = 0; i < bands.size(); ++i) {
    const std::size_t low = i * band;
    const std::string scores =
        low == best ? std::to_string(low) : fmt::format("{}-{}", low, low + band - 1);
    const long length = std::lround(longest_bar * bands[i] / std::ranges::max(bands));
    text += fmt::format("{:>7} {:>10}{}", scores, percent(bands[i]), length > 0 ? " " : "");
    for (long drawn = 0; drawn < length; ++drawn) text += ascii ? "#" : "█";
    text += '\n';
  }
  return text;
}

template <class T>
std::string csv(std::string_view heading, const ByScore<T>& values) {
  std::string text = fmt::format("score,{}\n", heading);
  for (std::size_t score = 0; score < values.size(); ++score) {
    text += fmt::format("{},{}\n", score, values[score]);
  }
  return text;
}

}  // namespace

std::string odds_text(const ByScore<GameCount>& games, bool ascii) {
  const GameCount all = std::accumulate(games.begin(), games.end(), GameCount{});
  ByScore<double> shares(games.size());
  std::ranges::transform(games, shares.begin(), [&](GameCount count) {
    return static_cast<double>(count) / static_cast<double>(all);
  });
  const Moments figures = moments(shares);
  return fmt::format("{}\ngames: {}\nmean: {:.6f}\nmode: {}, in {} games\n",
                     histogram(shares, ascii), count_text(all), figures.mean, figures.mode,
                     count_text(games[static_cast<std::size_t>(figures.mode)]));
}

std::string odds_text(const ByScore<double>& chances, bool ascii) {
  const Moments figures = moments(chances);
  return fmt::format(
      "{}\nmean: {:.6f}\nstandard deviation: {:.4f}\nmode: {}\nchance of 200 or more: {}\nchance "
      "of {}: {}\n",
      histogram(chances, ascii), figures.mean, figures.deviation, figures.mode,
      percent(std::accumulate(chances.begin() + 200, chances.end(), 0.0)), chances.size() - 1,
      percent(chances.back()));
}

std::string odds_csv(const ByScore<GameCount>& games) { return csv("games", games); }

std::string odds_csv(const ByScore<double>& chances) { return csv("probability", chances); }

}  // namespace tenpin
