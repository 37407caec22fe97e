// Checks figures that add up the games of several rows: series, and the totals of teams.
#pragma once

#include <deque>
#include <tenpin/league/figures.hpp>

namespace tenpin {

/// A game, or what stands for one in a sum.
struct Term {
  enum class Kind : std::uint8_t { game, credited, handicap, boundary };

  Kind kind = Kind::game;
  bool unsure = false;  ///< Its row has a finding, so no sum of it can be judged.
  bool first = true;    ///< Of its row.
  int column = 0;       ///< Which game of its row; -1 for a figure about the whole row.
  int pins = 0;
  Handicap handicap{};
  std::size_t player = 0;  ///< A hash of the name.
  std::size_t group = 0;   ///< A hash of the team and the date.
};

/// It remembers a fixed number of games. A sum that reaches further back is set aside.
class Sums {
 public:
  explicit Sums(EntrySink& sink) : sink_(sink) {}

  void add(const Term& term) {
    if (count_ < capacity) grow();
    terms_[count_++ % capacity] = term;
    if (!expected_.empty()) check_expected(false);
  }
  /// Notes that a finding has come for the last row.
  void doubt_last_row();

  /// Checks a row of sums, and adds its findings. Returns how many figures it could check.
  int check_row(Entry& entry, std::vector<Finding>& findings) const;
  /// Notes a series that stands beside the last game, and may be the first or the last of its
  /// games.
  void expect_series(const Figure& figure);
  void finish();

  [[nodiscard]] static std::size_t hash(std::string_view name) {
    return name.empty() ? 0 : std::hash<std::string_view>()(name);
  }
  [[nodiscard]] static std::size_t group_of(const Labels& labels) {
    return hash(labels.team) + hash(labels.date) / 2 + hash(labels.week) / 3;
  }

 private:
  static constexpr std::size_t capacity = 1 << 14;

  struct Expected {
    std::uint64_t at;
    std::optional<double> value;
    bool scratch;
    Finding finding{};
  };

  void grow();
  [[nodiscard]] const Term& term(std::uint64_t at) const { return terms_[at % capacity]; }
  [[nodiscard]] std::uint64_t oldest() const { return count_ - terms_.size(); }
  bool check(const Figure& figure, int column, const Entry& entry,
             std::vector<Finding>& findings) const;
  [[nodiscard]] bool holds(const Expected& series) const;
  void check_expected(bool all);

  EntrySink& sink_;
  std::vector<Term> terms_;
  std::uint64_t count_ = 0;
  std::deque<Expected> expected_;
};

}  // namespace tenpin
