// Each bowler's figures over many games.
#pragma once

#include <map>
#include <tenpin/league/record.hpp>

namespace tenpin {

/// A sum and how many things it is of.
struct Ratio {
  std::uint64_t sum = 0;
  std::uint64_t count = 0;

  void add(int value) {
    sum += static_cast<std::uint64_t>(value);
    ++count;
  }
  [[nodiscard]] double value() const {
    return static_cast<double>(sum) / static_cast<double>(count);
  }
};

struct Standing {
  std::string name;
  std::string team;
  std::string id;
  Ratio average{};  ///< Points over games.
  int high = 0;
  int low = highest_score;
  Ratio first_balls{};  ///< Pins over frames.
  Ratio strikes{};      ///< Over balls at a fresh rack.
  Ratio spares{};       ///< Over second balls.
  std::uint64_t unchecked = 0;
  std::map<std::uint64_t, Ratio> series{};  ///< By occasion.
  std::vector<int> totals{};        ///< Of the listed games: by day if the order of days is clear.
  std::vector<std::string> days{};  ///< Of those, or else their weeks.
  std::map<Leave, Ratio> leaves{};  ///< Spares, over the first balls that left it and had a second.

  /// The average with its fraction dropped.
  [[nodiscard]] int league_average() const { return static_cast<int>(average.sum / average.count); }
  /// The best sum of games on one occasion, and of how many, if any occasion can be told.
  [[nodiscard]] std::optional<Ratio> high_series() const;
};

/// The same name is two bowlers only with two ids, or on two teams on one occasion.
class Standings {
 public:
  /// Counts a finished game, or one with only a recorded total. It ignores any other record.
  /// With `listed`, it also joins its bowler's `totals`.
  void add(const Record& record, bool listed = false);
  /// The games that follow were bowled on other occasions, unless their dates say not.
  void next_file() { ++file_; }

  /// In order of first appearance.
  [[nodiscard]] std::vector<Standing> all() const;

 private:
  std::vector<Standing> all_;  // One for each name, team and id.
  std::map<std::array<std::string, 3>, std::size_t> places_;
  std::uint64_t file_ = 0;
};

}  // namespace tenpin
