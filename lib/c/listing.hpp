// The games that a report lists, so that findings and bowlers can point to them.
#pragma once

#include <map>
#include <tenpin/league/standings.hpp>

namespace tenpin::c {

class Listing {
 public:
  /// Notes a record, and whether it has joined the report's games.
  void add(const Record& record, bool listed);

  /// The index of the game that a finding of the last record is about, if that game is listed.
  [[nodiscard]] std::optional<std::size_t> game_of(const Record& record,
                                                   const Finding& finding) const;
  [[nodiscard]] const std::string& name_of(std::size_t game) const { return games_[game].name; }

  /// The indexes of each bowler's games, whether or not those count in the figures.
  [[nodiscard]] std::vector<std::vector<std::size_t>> games_of(
      std::span<const Standing> bowlers) const;

 private:
  struct Who {
    std::string name;
    std::string team;
    std::string id;
  };

  std::vector<Who> games_;
  std::map<std::pair<std::string, std::uint64_t>, std::size_t> by_place_;  // Sheet and line.
  std::optional<std::size_t> last_;  // The latest game, if it is listed.
};

}  // namespace tenpin::c
