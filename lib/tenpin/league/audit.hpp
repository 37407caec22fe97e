// Entries to records: settles each doubt, and has every recorded figure checked.
#pragma once

#include <tenpin/league/record.hpp>
#include <tenpin/league/sums.hpp>

namespace tenpin {

/// What a file came to.
struct Tally {
  std::uint64_t games = 0;
  std::uint64_t errors = 0;
  std::uint64_t rule_errors = 0;
  std::uint64_t no_balls = 0;  ///< Games with only a total.
  std::uint64_t absences = 0;
  std::uint64_t sums = 0;      ///< Checked, of games with no balls or of several rows.
  std::uint64_t aside = 0;     ///< Lines, rows and sheets.
  std::uint64_t formulas = 0;  ///< With no saved value.

  friend bool operator==(const Tally&, const Tally&) = default;
};

class Audit final : public EntrySink {
 public:
  Audit(const FileOptions& options, const RecordSink& sink) : options_(options), sink_(sink) {}

  void take(Entry& entry) override;
  void take(const Aside& aside) override;
  void report(Finding finding) override;
  void divide(bool new_table) override;
  std::pair<std::size_t, std::size_t> take_cards(std::string_view text) override;

  [[nodiscard]] Tally tally() const;

 private:
  struct Player {
    std::string name;  // With its accents composed.
    std::size_t hash = 0;
    Habits habits{};
    std::unique_ptr<Finding> trusted{};  // About the first `10` that the habits settled.
  };

  struct Hash {
    using is_transparent = void;  // NOLINT(readability-identifier-naming)
    std::size_t operator()(std::string_view text) const { return Sums::hash(text); }
  };

  Player& find_player(std::string_view name);
  void note_habits(Player& player, const Habits& habits) {
    player.habits.add(habits);
    if (player.trusted && player.habits.misses_as_dash) end_trust(player);
  }
  void end_trust(Player& player);
  std::optional<Handicap> find_handicap(std::span<const Figure> figures,
                                        std::vector<Finding>& findings) const;
  void settle(Play& play, Player& player, Basis basis);
  Term read_bowled(Play& play, Player& player, Basis& basis, Record& record);
  Term read_totals(const Entry& entry, Play& play, Basis& basis, Record& record);
  void check_row(Entry& entry, const Basis& basis, std::vector<Finding>& findings);
  void take_games(Entry& entry);
  void take_again(Entry& entry);
  bool take_sums(Entry& entry, bool only_if_right);
  void give(Record& record);

  const FileOptions& options_;
  const RecordSink& sink_;
  Figures figures_{*this};
  Sums sums_{*this};
  Tally tally_;
  std::uint64_t occasion_ = 0;
  std::unordered_map<std::string, std::shared_ptr<Player>, Hash, std::equal_to<>> players_;
  std::array<Player*, 256> recent_{};
  Player stranger_;  // Stands for any player past the limit.
  Player* last_player_ = nullptr;
  std::optional<Handicap> last_handicap_;
  std::vector<Record> records_;
  std::vector<Figure> series_;
};

}  // namespace tenpin
