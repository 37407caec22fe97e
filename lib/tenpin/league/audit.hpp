// Entries to records: settles each doubt, and has every recorded figure checked.
#pragma once

#include <tenpin/league/occasions.hpp>
#include <tenpin/league/sums.hpp>

namespace tenpin {

/// What a file came to.
struct Tally {
  std::uint64_t games = 0;
  std::uint64_t errors = 0;
  std::uint64_t rule_errors = 0;
  std::uint64_t no_balls = 0;  ///< Games with only a total.
  std::uint64_t repeats = 0;   ///< Games of either kind that another table has given.
  std::uint64_t absences = 0;
  std::uint64_t sums = 0;      ///< Checked, of games with no balls or of several rows.
  std::uint64_t aside = 0;     ///< Lines and rows.
  std::uint64_t formulas = 0;  ///< With no saved value.
  std::uint64_t unchecked_leaves = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

class Audit final : public EntrySink {
 public:
  Audit(const FileOptions& options, const RecordSink& sink)
      : options_(options), sink_(sink), bowlers_(options) {}

  void take(Entry& entry) override;
  void take(const Aside& aside) override;
  void report(Finding finding) override;
  void take_cards(std::size_t count, std::span<const std::uint16_t> totals, Habits habits) override;
  void start_sheet(std::string_view name) override;
  void take_title(std::string_view text) override { occasions_.take_title(text); }
  void divide(Divide divide) override;
  void open_group() override { sums_.open_group(); }
  void close_group() override { sums_.close_group(); }

  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  void note_habits(Member& bowler, const Habits& habits);
  std::optional<Handicap> find_handicap(std::span<const Figure> figures,
                                        std::vector<Finding>& findings) const;
  void read_bowled(Play& play, Member& bowler, Basis& basis, Record& record);
  void read_total(Play& play, Basis& basis, Record& record);
  void check_row(Entry& entry, Basis& row, std::vector<Finding>& findings);
  bool is_unlabelled_sum(Entry& entry);
  void take_games(Entry& entry);
  void take_again(Entry& entry);
  void take_sums(Entry& entry);
  void give(Record& record);

  const FileOptions& options_;
  const RecordSink& sink_;
  Bowlers bowlers_;
  Occasions occasions_;
  Sums sums_{*this, bowlers_};
  Tally tally_;
  std::pair<const Member*, Handicap>
      last_handicap_;  // It may be written once over a bowler's games.
  std::vector<Record> records_;
  std::vector<Basis> bases_;
};

}  // namespace tenpin
