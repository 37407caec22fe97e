// When each game was bowled, and whether the file has given it before.
#pragma once

#include <set>
#include <tenpin/league/bowler.hpp>
#include <tenpin/league/record.hpp>

namespace tenpin {

class Occasions {
 public:
  void start_sheet(std::string_view name);
  void take_title(std::string_view text);
  void divide(Divide divide);

  /// Gives a record what its titles say, and its occasion. Returns whether that is a new one for
  /// its bowler.
  bool place(Record& record, Member& bowler, int part);
  /// Notes a game that has been placed, and marks it if it is known. Returns what is wrong with
  /// that.
  [[nodiscard]] std::optional<Diagnostic> identify(Record& record, Member& bowler, std::size_t tag);

 private:
  // What a title or a sheet's name says.
  struct Title {
    std::vector<std::string> dates;
    std::vector<std::string> weeks;
    std::string game;
  };

  struct Known {
    std::string place;
    std::uint64_t team;
    std::size_t tag;
    std::uint64_t table;
    int total;
    std::optional<std::uint64_t> balls;  // A hash.
  };

  static Title read_title(std::string_view text);
  void find_by_total(Record& record, Member& bowler);

  Title sheet_;
  Title title_;
  bool games_since_title_ = false;
  bool titled_ = false;  // The last game had no day or week of its own.
  std::uint64_t breaks_ = 1;
  std::uint64_t table_ = 0;
  // By a hash of the bowler, a day or a week, and the game's number or its balls.
  std::multimap<std::uint64_t, std::shared_ptr<Known>> known_;
  std::multiset<std::pair<std::uint64_t, bool>> by_total_;  // And by whether it has balls.
};

}  // namespace tenpin
