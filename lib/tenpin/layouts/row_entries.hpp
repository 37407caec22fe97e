// A table's rows to entries, once it is known what kind each is.
#pragma once

#include <tenpin/layouts/parts.hpp>
#include <tenpin/layouts/share.hpp>

namespace tenpin {

class RowEntries {
 public:
  /// Both must last.
  RowEntries(Share& share, Desk& desk);

  /// Gives a row that plainly holds a legal game with pins in it, or else reads nothing. Such a row
  /// is no header, title or sum.
  bool accept(const Row& row);
  /// Gives a row of games, with the rows of their running totals and their leaves if it has them.
  void give_games(const Row& row, const Row* second = nullptr, const Row* leaves = nullptr);
  /// Gives a row that is one frame or one ball.
  void give_part(const Row& row);
  void give_sums(const Row& row, const RowLabel& label);
  /// Gives the games whose parts have not all come.
  void finish() { parts_.finish(); }

  /// Whether a row with no game in its place has one elsewhere, or with no `label` has slipped.
  [[nodiscard]] bool hides_game(const Row& row, bool label);
  [[nodiscard]] bool has_begun() const { return usual_width_ > 0; }

 private:
  [[nodiscard]] std::optional<Finding> find_unread(const Row& row);
  [[nodiscard]] std::optional<Finding> find_fault(const Row& row, const Play* last);
  void read_labels(const Row& row, const Row* second);
  void check_names(const Row& row, std::vector<Finding>& findings);
  void check_scores(const Row& row, const Row* second, std::span<const Column> columns,
                    std::vector<Finding>& findings);
  void check_blanks(const Row& row, const Row* second);
  void give_entry(const Row& row, const Row* second);

  Share& share_;
  Desk& desk_;
  std::vector<Column> names_;
  std::vector<Column> others_;  // Those that hold no balls.
  Field second_row_;
  GameReader reader_;
  Parts parts_;
  Entry entry_;
  std::string last_row_;  // Where a row has several games.
  std::size_t usual_width_ = 0;
};

}  // namespace tenpin
