// A table's header and some of its rows, with a layout for them that is being worked out.
#pragma once

#include <tenpin/inference/numbering.hpp>
#include <tenpin/inference/trial.hpp>
#include <tenpin/layouts/header.hpp>

namespace tenpin {

/// What the cells of a column are like.
struct Profile {
  int filled = 0;
  int marks = 0;  ///< They could be a ball or a frame.
  int numbers = 0;
  int scores = 0;  ///< Numbers above what one frame scores.
  int words = 0;
  int cards = 0;
  std::set<std::string_view> texts{};  ///< The different ones.

  [[nodiscard]] bool mostly(int Profile::*kind) const { return 2 * (this->*kind) > filled; }
};

struct Sample {
  Sample(const Row& header_row, const Row* upper_row, std::vector<const Row*> some_rows,
         const FileOptions& file_options);

  const Row& header;
  const Row* upper;
  std::vector<const Row*> rows;
  const FileOptions& options;

  // These have an item for each column.
  std::vector<Heading> headings;
  std::vector<Words> words;
  std::vector<Profile> profiles;
  TableLayout layout;
  std::vector<char> open;  ///< It is in the part in hand, and has no role yet.

  /// Gives an open column its role.
  void assign(std::size_t column, Role role, int game = 0, int frame = 0, int ball = 0);
  [[nodiscard]] bool has(Role role) const;
  [[nodiscard]] std::vector<std::size_t> open_columns() const;
  [[nodiscard]] std::vector<Strand> strands() const;
  /// Reads the rows under the layout as it stands; with `few`, only enough to compare proposals.
  [[nodiscard]] Fit run(bool few = false) const;
  /// Whether any open column is the right total of the games, as the layout has them.
  [[nodiscard]] bool has_right_total() const;

 private:
  std::vector<const Row*> few_;
};

// The steps of inference, in order. Each of the four in the middle returns whether it found games.

/// Columns whose words say who or when.
void find_labels(Sample& sample);
/// A column for each frame or ball.
bool find_frames(Sample& sample);
/// A row for each frame or ball.
bool find_parts(Sample& sample);
/// Only the pins that each ball left.
bool find_standing(Sample& sample);
/// A card or a total in a cell.
bool find_cells(Sample& sample);
/// Leaves in a row beneath the balls, and in columns beside them.
bool find_leave_rows(Sample& sample);
void find_leaves(Sample& sample);
/// The bowler, where no heading says; and then the figures.
void find_player(Sample& sample);
void find_figures(Sample& sample);

/// What the real reader makes of some rows under a layout.
[[nodiscard]] Fit try_layout(const TableLayout& layout, const Row& header, const Row* upper,
                             std::span<const Row* const> rows, const FileOptions& options);

/// The layout of a table. Its games take up `Extent::none` if it has none.
[[nodiscard]] TableLayout infer_table(const Row& header, const Row* upper,
                                      std::vector<const Row*> rows, const FileOptions& options);

}  // namespace tenpin
