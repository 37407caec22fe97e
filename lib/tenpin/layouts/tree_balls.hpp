// One game's balls, from the values of a tree.
#pragma once

#include <tenpin/layouts/boxes.hpp>
#include <tenpin/sources/tree.hpp>

namespace tenpin {

/// An object's key and its value.
struct Member {
  Field* field;
  Value key;
  Value value;
};

[[nodiscard]] inline Role role_of(const Member& member) { return member.field->role; }

/// Whether a key is headed as a table's column of frames or balls is.
[[nodiscard]] inline bool heads_balls(const Member& member) {
  return role_of(member) >= Role::frame && role_of(member) <= Role::roll;
}

[[nodiscard]] inline bool gives_name(const Member& member) {
  return role_of(member) == Role::name && member.value.scalar();
}

/// An object with more members is a map of players or games, whose keys need not be kept.
inline constexpr std::size_t max_members = 256;

/// Calls `visit` with each member of an object, in order.
void for_members(const Value& object, Fields& fields, const auto& visit) {
  for (Value key = object.begin(), end = object.end(); key != end;) {
    const Value value = key.end();
    visit(Member{&fields.key(key.text()), key, value});
    key = value.end();
  }
}

/// Replaces `members` with an object's first `max_members`.
void read_members(const Value& object, Fields& fields, std::vector<Member>& members);

/// Whether an item of a list can be a ball or a frame, and so cannot be a game.
[[nodiscard]] bool is_part_of_game(const Value& value, Fields& fields);

/// Whether a value is a list of a table's headings.
[[nodiscard]] bool is_header(const Value& row, const Fields& fields);

/// Whether a member of an object gives that object's balls, as `frames` does and `"frames": 10`
/// does not.
[[nodiscard]] bool gives_balls(const Member& member);

/// Whether a list is one game's balls or frames, and not a list of games.
[[nodiscard]] bool is_one_game(const Value& list, Fields& fields);

/// Whether a value that no key speaks for is an attempt at a game.
[[nodiscard]] bool could_be_game(const Value& value, Fields& fields);

class TreeBalls {
 public:
  TreeBalls(Desk& desk, std::string_view layout_flag)
      : desk_(desk), games_(desk.options.game, layout_flag) {}

  /// Reads a card, or a list of balls or frames. `of_frames` says that its key calls them frames.
  void read(const Value& value, bool of_frames, Play& play);
  /// Reads an object's members that are headed as a table's columns are: `f1`, `f1_t1`, `roll1`.
  void read(std::span<const Member> members, Play& play);

  /// The values inside the last game that were not read, and may hold anything.
  [[nodiscard]] std::vector<Member>& left_over() { return left_over_; }

 private:
  bool accept_counts(const Value& list, Play& play);
  bool add_item(const Value& item, int frame, int depth, Play& play);
  bool add_object(const Value& object, int frame, int depth, Play& play);

  Desk& desk_;
  GameReader games_;
  std::vector<Member> left_over_;
  std::optional<int> last_number_;
};

}  // namespace tenpin
