// Finds the games in a JSON or YAML document, with their players and recorded figures.
#pragma once

#include <tenpin/layouts/tree_balls.hpp>

namespace tenpin {

class TreeGames {
 public:
  /// `layout_flag` is as for Context.
  TreeGames(Desk& desk, std::string_view layout_flag) : desk_(desk), balls_(desk, layout_flag) {}

  void read(const Document& document);

 private:
  // What passes from an object to the values inside it.
  struct Scope {
    Labels labels{};
    std::string_view number{};
    const Member* handicap = nullptr;
    bool of_player = false;  // The name is a player's, so a `name` further in is only a title.
    bool roster = false;     // The objects here are players.
    bool team = false;       // The objects here are teams.
    bool expected = false;   // The value should be a game or hold games.
  };

  // Each returns whether it gave an entry.
  bool visit(const Value& value, const Scope& scope);
  bool visit_list(const Value& list, Scope scope);
  bool visit_object(const Value& object, Scope scope);
  bool visit_member(const Member& member, Scope scope, bool keyed, bool beside_game);

  [[nodiscard]] bool is_row(std::span<const Member> members) const;
  [[nodiscard]] bool holds_rows_of_balls(const Value& list) const;
  void refuse_table(const Value& row);

  [[nodiscard]] bool lists_games(const Value& value) const;
  void read_labels(std::span<const Member> members, Scope& scope, std::string& name);
  bool read_own_game(const Value& object, std::span<const Member> members, const Scope& scope);
  bool read_totals(const Value& object, std::span<const Member> members, const Scope& scope,
                   std::size_t games);
  void compare(const Member& other, Play& play);
  void add_figures(std::span<const Member> members, const Scope& scope,
                   std::vector<Figure>& figures) const;
  Play& start(const Value& value, const Scope& scope);
  void give();
  void give_no_game(const Value& value, const Scope& scope);

  Desk& desk_;
  TreeBalls balls_;
  Entry entry_;
  std::array<std::vector<Member>, 2 * std::size_t{max_depth} + 2>
      members_;  // Of each object that is open.
  std::size_t depth_ = 0;
  std::size_t games_ = 0;  // Given so far.
  bool any_balls_ = false;
  bool refused_one_ = false;
  bool refused_table_ = false;
  bool under_header_ = false;  // The first document was a table's header.
};

}  // namespace tenpin
