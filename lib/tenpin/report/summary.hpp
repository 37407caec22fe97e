// Each player's figures over many games.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tenpin/files/record.hpp>

namespace tenpin {

class Summary {
 public:
  /// Counts a finished game, or a row with only a recorded total. It ignores any other record.
  void add(const Record& record);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string json() const;
  [[nodiscard]] std::string csv() const;

 private:
  struct Rate {
    std::uint64_t made = 0;
    std::uint64_t tries = 0;

    [[nodiscard]] double value() const {
      return static_cast<double>(made) / static_cast<double>(tries);
    }
  };

  struct Player {
    std::string name;
    Rate average{};  // Points over games.
    int high = 0;
    Rate strikes{};  // Over balls at a fresh rack.
    Rate spares{};   // Over second balls.
    std::uint64_t unchecked = 0;
  };

  std::vector<Player> players_;  // In order of first appearance.
  std::map<std::string, std::size_t> index_;
};

}  // namespace tenpin
