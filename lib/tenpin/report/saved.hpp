// Games as CSV. With all its columns, it reads back as the same bowlers, games and faults.
#pragma once

#include <map>
#include <tenpin/league/record.hpp>

namespace tenpin {

class SavedCsv {
 public:
  SavedCsv(bool partial, const Rules& rules, bool all_columns)
      : options_{.partial = partial, .rules = rules}, all_columns_(all_columns) {}

  [[nodiscard]] std::string header() const;
  /// The rows that are ready, now that this record has come.
  [[nodiscard]] std::string take(std::string_view file, const Record& record);
  /// Those that were still waiting.
  [[nodiscard]] std::string end_file();

 private:
  // A record's text before and after its cell under `repeat`.
  struct Rows {
    std::string start;
    bool repeat;
    std::string rest;

    [[nodiscard]] std::string text() const { return start + (repeat ? ",yes," : ",,") + rest; }
  };

  [[nodiscard]] Rows rows_of(std::string_view file, const Record& record);

  ReadOptions options_;
  bool all_columns_;
  std::map<std::uint64_t, std::size_t> occasions_;  // Each one's number in this file.
  std::size_t earlier_occasions_ = 0;
  // A later table may give the balls of a game that had only a total, whose row is then a repeat.
  // So rows wait once there is such a game.
  std::vector<Rows> waiting_;
  std::multimap<std::pair<std::string, int>, std::pair<std::size_t, std::uint64_t>>
      totals_;  // By bowler and total: the row, and its occasion.
};

}  // namespace tenpin
