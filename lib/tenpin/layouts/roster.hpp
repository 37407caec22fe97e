// Whose each row of a table is. A name, a team or a date may be written once over several rows.
#pragma once

#include <tenpin/layouts/header.hpp>

namespace tenpin {

/// The name in a row such as `Bowler:,Ann` or, with `lone`, in a row of one cell; empty if none.
[[nodiscard]] std::string_view name_in_title(const Row& row, bool lone);

class Roster {
 public:
  explicit Roster(const Header& header);

  /// Takes a row's labels.
  void read(const Row& row);
  /// Those labels, which last until the next row.
  [[nodiscard]] Labels labels() const {
    return {name_.empty() ? team_ : name_, id_, team_, date_, week_};
  }
  /// Takes the bowler from a row such as `Bowler:,Ann`, and returns whether it is one.
  bool take_title(const Row& row);
  /// The game's number in that row.
  [[nodiscard]] std::string_view number() const { return number_; }

  /// The name that a row itself gives; empty if it gives none.
  [[nodiscard]] std::string_view own_name(const Row& row) const;
  /// Whether the table has a column for names.
  [[nodiscard]] bool has_names() const { return name_column_ || header_.surname || header_.team; }
  /// The column of names, if it has no heading that says so.
  [[nodiscard]] Column corner() const { return header_.name ? Column() : name_column_; }
  /// The last name that was given.
  [[nodiscard]] std::string_view last_name() const { return name_; }

 private:
  [[nodiscard]] const Cell& bowler(const Row& row) const;

  const Header& header_;
  Column name_column_;
  bool carries_ = true;
  std::string name_, id_, team_, date_, week_, number_;
};

}  // namespace tenpin
