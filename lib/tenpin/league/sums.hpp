// Checks figures that add up the games of several rows. Where a sum stands says what it covers.
#pragma once

#include <tenpin/league/bowler.hpp>

namespace tenpin {

class Sums {
 public:
  Sums(EntrySink& sink, Bowlers& bowlers) : sink_(sink), bowlers_(bowlers) {}

  /// Adds a row: what each of its games comes to, and all of them.
  void add(const Entry& entry, Member& bowler, std::span<const Basis> games, const Basis& all);
  /// Notes that a finding has come for the last row.
  void doubt_last_row();

  /// Checks a row of sums, or takes a row of handicaps. Returns how many figures it could check.
  int check_row(Entry& entry, std::vector<Finding>& findings);
  /// Whether a row with no label is the right sum of the games above it.
  [[nodiscard]] bool is_sum(Entry& entry);

  /// Checks a series that stands beside a bowler's game: their first of it, their last or each.
  void check_series(const Figure& figure, Member& bowler);
  void end_series(Member& bowler);

  void divide(Divide divide);
  void open_group() { groups_.emplace_back(); }
  void close_group();

 private:
  // The rows above, in one part of a table.
  struct Above {
    Subtotal since_sum;
    Subtotal last_sum;     // What that sum covered.
    Subtotal handicaps;    // Of the rows of handicaps since any game.
    bool scratch = false;  // The last sum was without them.
    std::map<std::string, Subtotal, std::less<>> teams;
    Subtotal* team = nullptr;
    std::string team_name;
    Member* bowler = nullptr;
    bool one_bowler = true;  // Since that sum.
  };

  struct Scope {
    Subtotal* games;
    std::string words;
    bool of_bowler = false;
  };

  Above& above(int part);
  Subtotal& current(Subtotal& subtotal) const;
  Scope find_scope(const Entry& entry, RowRole role, Above& rows);
  int compare(Entry& entry, RowRole role, const Scope& scope, const Above& rows,
              std::vector<Finding>& findings) const;

  EntrySink& sink_;
  Bowlers& bowlers_;
  std::vector<std::unique_ptr<Above>> parts_;
  int last_part_ = 0;
  Subtotal table_;
  std::vector<Subtotal> groups_;
  std::map<std::size_t, Member*> promising_;
  std::uint64_t block_ = 0;
};

}  // namespace tenpin
