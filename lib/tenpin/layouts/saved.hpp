// The table that `score --format csv --all-columns` writes. Its first columns are results, so the
// last ones say what else is needed to read each game back as it was.
#pragma once

#include <functional>
#include <tenpin/layouts/entry.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// The headings that follow those of plain CSV.
inline constexpr std::string_view saved_headings =
    "date,team,game,week,event,id,sheet,occasion,rules,written,recorded,repeat,finding";

/// What stands for the card and the score of a game that has none.
inline constexpr std::string_view no_score = "invalid";

/// What a file has for a game with a finding.
struct Written {
  std::string balls{};         ///< Of a typed line, all of it.
  std::optional<int> total{};  ///< Without any handicap.
};

/// `handicapped` says that a total may have a handicap in it.
[[nodiscard]] Written as_written(const Play& play, bool handicapped);

class SavedTable {
 public:
  /// Nothing unless the header is that of such a table.
  [[nodiscard]] static std::optional<SavedTable> under(const Row& header);

  [[nodiscard]] const TableLayout& layout() const { return layout_; }

  /// Gives `read_game` the row as its game was first written, if it has a game to count, and
  /// reports the finding that it states.
  void read(const Row& row, Desk& desk, const std::function<void(const Row&)>& read_game) const;

 private:
  [[nodiscard]] std::size_t column(std::string_view heading) const;

  TableLayout layout_{.names_carry = false};
};

}  // namespace tenpin
