// Checks a game's or a row's recorded figures against its balls.
#pragma once

#include <tenpin/league/recorded.hpp>

namespace tenpin {

/// What recorded totals should come to.
struct Basis {
  int pins = 0;
  int games = 1;
  int credited = 0;  ///< The pins and games of absences, which a series may include.
  int absences = 0;
  std::optional<int> handicap{};
  std::int64_t absent_handicaps = 0;  ///< Their sum, which a series may include too.
  bool handicap_written = true;       ///< Otherwise it is that of the row above, and may not apply.
  const Game* game = nullptr;         ///< If this is one game, and it has balls.
};

/// A column may mean one of several things: a total with the handicap or without, or no total at
/// all. Its rows vote, and a row that the winner contradicts is a finding. Until there is a winner,
/// such findings wait.
class Figures {
 public:
  explicit Figures(EntrySink& sink) : sink_(sink) {}

  /// Adds findings. Returns whether the figures raise no doubt.
  bool check(std::span<const Figure> figures, const Basis& basis, std::vector<Finding>& findings);

  enum class Glance { right, wrong, unclear };
  /// What check() would say of a whole game with no handicap, where that needs no vote: that all is
  /// well, or that its one total is wrong.
  [[nodiscard]] Glance glance(std::span<const Figure> figures, int pins) const;

  /// Whether there is a figure that speaks for this game, and none against it.
  [[nodiscard]] static std::optional<bool> support(std::span<const Figure> figures,
                                                   const Basis& basis);

  /// Whether a total's column has shown that it is the sum of several games.
  [[nodiscard]] bool may_be_series(const Figure& figure, std::span<const Figure> beside,
                                   const Basis& basis) const;

  /// How many sums of games with no balls have been checked.
  [[nodiscard]] std::uint64_t sums_checked() const { return sums_checked_; }

  /// Ends a table: counts the votes, and reports the findings that waited.
  void finish();

 private:
  using Meanings = unsigned;

  struct Poll {
    Field* field = nullptr;
    Meanings contenders = 0;
    Meanings first = 0;  // Of the first row that told them apart, which breaks a tie.
    std::array<int, 6> votes{};
    std::vector<std::pair<Meanings, Finding>> waiting{};
  };

  bool vote(const Figure& figure, Meanings possible, Meanings votes, Meanings right,
            const auto& word, std::vector<Finding>& findings);
  [[nodiscard]] bool is_dismissed(const Field& field) const;
  void count(Poll& poll, Meanings votes);
  void release(Poll& poll);
  bool check_running(std::span<const Figure> figures, Field& field, const Game& game,
                     std::vector<Finding>& findings, std::optional<int>& last);

  EntrySink& sink_;
  std::vector<Poll> polls_;  // By field.
  std::uint64_t sums_checked_ = 0;
};

}  // namespace tenpin
