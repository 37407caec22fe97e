// A tree's layout as a tree of its own, to be walked beside a document.
#pragma once

#include <memory>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/sources/tree.hpp>

namespace tenpin {

struct Path {
  std::string name{};  ///< The whole path.
  Path* parent = nullptr;
  const Field* field = nullptr;
  bool varies = false;  ///< Its last step is any item or any key.
  bool game = false;    ///< A value here is one.
  bool games = false;   ///< So is one here or further in.
  bool balls = false;   ///< A field here or further in holds balls of the game around it.
  std::map<std::string, std::unique_ptr<Path>, std::less<>> keys{};
  std::unique_ptr<Path> item{};  ///< Of a list.
  std::unique_ptr<Path> any{};   ///< Under any other key.
  Role any_role = Role::other;   ///< What that key says.

  /// Where a key leads; null if nowhere.
  [[nodiscard]] Path* find(std::string_view key) const;
  /// The first field here or further in that holds balls; null if none does.
  [[nodiscard]] const Field* first_balls() const;

  // These add what is not there.
  Path& at_key(std::string_view key);
  Path& at_item();
  Path& at_any(Role role);
  Path& at(std::string_view path);

  void mark_game();
  void set_field(const Field& own);
};

/// The paths of a whole layout.
[[nodiscard]] std::unique_ptr<Path> paths_of(const TreeLayout& layout);

/// Calls `visit` with each key of an object, and its value.
void for_members(const Value& object, const auto& visit) {
  for (Value key = object.begin(), end = object.end();
       object.is(Value::Kind::object) && key != end;) {
    const Value value = key.end();
    if (key.text() != "<<" || !(value.is(Value::Kind::null) || value.is(Value::Kind::hidden) ||
                                value.is(Value::Kind::list)))
      visit(key, value);
    key = value.end();
  }
}

/// Whether a list or an object has items, and only scalars.
[[nodiscard]] bool holds_cells(const Value& value);

/// A value as a cell. A list or an object is shown by its brackets.
[[nodiscard]] Cell shown_cell(const Value& value);

/// Whether a list is ten numbers that rise as running totals do.
[[nodiscard]] bool is_rising(const Value& list);

/// Whether a list holds one game's balls or frames, with no objects, and is no list of games.
[[nodiscard]] bool is_flat_game(const Value& list);

/// Whether a value that no key speaks for is an attempt at a game, with no objects in it.
[[nodiscard]] bool could_be_game(const Value& value, const Rules& rules);

}  // namespace tenpin
