// Checks a game's or a row's recorded figures against its balls.
#pragma once

#include <tenpin/league/recorded.hpp>
#include <tenpin/league/running.hpp>
#include <tenpin/league/totals.hpp>

namespace tenpin {

class Figures {
 public:
  explicit Figures(EntrySink& sink) : polls_(sink) {}

  /// Adds findings. Returns whether the figures raise no doubt.
  bool check(std::span<const Figure> figures, const Basis& basis, std::vector<Finding>& findings);

  /// Whether there is a figure that speaks for this game, and none against it.
  [[nodiscard]] static std::optional<bool> support(std::span<const Figure> figures,
                                                   const Basis& basis);

  /// Whether a total's column has shown that it is the sum of several games.
  [[nodiscard]] bool may_be_series(const Figure& figure, std::span<const Figure> beside,
                                   const Basis& basis) const;

  /// How many sums of games with no balls have been checked.
  [[nodiscard]] std::uint64_t sums_checked() const { return sums_checked_; }

  /// Ends a table: counts the votes, and reports the findings that waited.
  void finish() { polls_.finish(); }

 private:
  bool check_running(const FrameFit& fit, Field& field, const Game& game,
                     std::vector<Finding>& findings);

  Polls polls_;
  std::uint64_t sums_checked_ = 0;
};

}  // namespace tenpin
