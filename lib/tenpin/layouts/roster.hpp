// Whose each row of a table is. A name, a team or a date may be written once over several rows.
#pragma once

#include <bitset>
#include <tenpin/layouts/entry.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// The names that a sheet has shown, in constant memory. It may take another text for one.
class NamesShown {
 public:
  /// `Ann total` is about Ann Lee, so a name's first word counts too.
  void add(std::string_view name);
  [[nodiscard]] bool has(std::string_view name) const { return bits_.test(place_of(name)); }

 private:
  static constexpr std::size_t size = 1 << 18;
  static std::size_t mix(std::size_t hash, char c) {
    return (hash * 31 + static_cast<unsigned char>(c | 0x20)) % size;
  }
  static std::size_t place_of(std::string_view name);

  std::bitset<size> bits_;
};

extern const NamesShown no_names;

/// What a cell says of its row, and whose row that makes it.
struct RowLabel {
  RowRole role;
  std::string_view owner{};
};

/// A word counts only as a whole cell, beside a name that has been shown, or if it says who was
/// absent, in brackets or beside a score.
[[nodiscard]] std::optional<RowLabel> find_label(std::string_view text, const RowRoles& rows,
                                                 const NamesShown& names = no_names);

/// Whether a text says that a bowler was absent.
[[nodiscard]] bool says_absent(std::string_view text, const RowRoles& rows);

/// The name in a row such as `Bowler:,Ann`; empty if it is no such row.
[[nodiscard]] std::string_view keyed_name(const Row& row, const RowRoles& rows);

class Roster {
 public:
  /// Notes that a column has a role, if it is one that says who or when.
  void bind(const Field& field, std::size_t column);

  /// Takes a row's labels, and those of its second row if it has one. With `carry`, a blank name is
  /// the one above, unless the game's number starts again.
  void read(const Row& row, const Row* second, bool carry, bool numbers_repeat);
  /// Those labels, which last until the next row.
  [[nodiscard]] Labels labels() const {
    // A team is the bowler only where no column is for bowlers.
    const bool team = kept(Role::player).empty() && !has_players();
    return {kept(team ? Role::team : Role::player),
            kept(Role::player_id),
            kept(Role::team),
            kept(Role::date),
            kept(Role::week),
            kept(Role::event)};
  }
  [[nodiscard]] std::string_view number() const { return kept(Role::game_number); }
  /// Goes on from the rows above a header that has come again.
  void carry_on(const Roster& above) { kept_ = above.kept_; }
  /// Carries nothing down to the next row.
  void forget() {
    kept_ = {};
    for (auto& [column, event] : events_) event.clear();
  }
  /// Names the bowler of the rows that follow.
  void set_name(std::string_view name);

  /// A row's cell of this role; blank if there is none.
  [[nodiscard]] Cell cell(const Row& row, Role role) const {
    const auto column = columns_[slot(role)];
    return column ? row[*column] : Cell();
  }
  /// The name that a row itself gives.
  [[nodiscard]] std::string_view own_name(const Row& row) const;
  [[nodiscard]] bool has(Role role) const { return columns_[slot(role)].has_value(); }
  [[nodiscard]] bool has_players() const {
    return has(Role::player) || has(Role::first_name) || has(Role::last_name);
  }

 private:
  static constexpr std::size_t slot(Role role) { return static_cast<std::size_t>(role); }
  [[nodiscard]] const std::string& kept(Role role) const { return kept_[slot(role)]; }
  [[nodiscard]] Cell player(const Row& row) const;

  std::array<std::optional<std::size_t>, static_cast<std::size_t>(Role::game)> columns_;
  std::array<std::string, static_cast<std::size_t>(Role::game)> kept_;
  std::vector<std::size_t> bowlers_;  // Columns that name who bowled one ball or frame.
  std::vector<std::pair<Role, std::size_t>> carried_;  // Those in which a blank is the one above.
  std::vector<std::pair<std::size_t, std::string>> events_;
};

}  // namespace tenpin
