// A column may mean one of several things: a total with the handicap or without, or no total at
// all. Its rows vote, and a row that the winner contradicts is a finding. Until there is a winner,
// such findings wait.
#pragma once

#include <tenpin/layouts/entry.hpp>

namespace tenpin {

/// What a column of totals may mean, as bits.
using Meanings = unsigned;

namespace meaning {
inline constexpr Meanings scratch = 1;
inline constexpr Meanings plus_handicap = 2;
inline constexpr Meanings plus_each_handicap = 4;  ///< It is added to each game of a series.
inline constexpr Meanings only_handicaps = 8;
inline constexpr Meanings pinfall = 16;  ///< Without bonuses.
inline constexpr Meanings no_total = 32;
inline constexpr Meanings any_total = scratch | plus_handicap | plus_each_handicap;
}  // namespace meaning

/// What one row says of a column.
struct Ballot {
  Meanings possible;  ///< Given its heading.
  Meanings votes;     ///< Those that the row speaks for.
  Meanings right;     ///< Those under which the row has no fault.
};

class Polls {
 public:
  explicit Polls(EntrySink& sink) : sink_(sink) {}

  struct Outcome {
    Finding* finding = nullptr;  ///< A new one, for the caller to word.
    bool wrong = false;          ///< That is the last of `findings`, and does not wait.
  };
  [[nodiscard]] Outcome vote(Field& field, Ballot ballot, std::vector<Finding>& findings);

  /// Whether a column has shown that it holds no totals.
  [[nodiscard]] bool is_dismissed(const Field& field) const {
    return field.index < polls_.size() && polls_[field.index].contenders == meaning::no_total;
  }
  /// How many rows have spoken for one meaning.
  [[nodiscard]] int votes_for(const Field& field, Meanings one) const;

  /// Ends a table: counts the votes, and reports the findings that waited.
  void finish();

 private:
  struct Poll {
    Field* field = nullptr;
    Meanings contenders = 0;
    Meanings first = 0;  // Of the first row that told them apart, which breaks a tie.
    std::array<int, 6> votes{};
    std::vector<std::pair<Meanings, Finding>> waiting{};
  };

  void count(Poll& poll, Meanings votes);
  void release(Poll& poll);

  EntrySink& sink_;
  std::vector<Poll> polls_;  // By field.
};

}  // namespace tenpin
