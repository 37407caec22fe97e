// What a value of a tree is, going by its keys and what they hold.
#pragma once

#include <tenpin/inference/words.hpp>
#include <tenpin/layouts/options.hpp>
#include <tenpin/layouts/paths.hpp>
#include <tenpin/notation/text.hpp>
#include <unordered_map>

namespace tenpin {

class TreeShapes {
 public:
  explicit TreeShapes(const FileOptions& options) : options_(options) {}

  /// A key's words, with the user's flags.
  [[nodiscard]] const Words& words(std::string_view key);
  [[nodiscard]] bool is_ignored(std::string_view key) const {
    // Our own JSON has cards among the fixes of its errors.
    return key == "errors" || given_role(key, options_) == Role::ignore;
  }

  /// Whether a member of an object is a ball or a frame by its number, as `f1` and `roll2` are.
  [[nodiscard]] bool is_numbered(std::string_view key, const Value& value);
  /// Whether an object has such a key for most of a game.
  [[nodiscard]] bool has_numbered_game(const Value& object);
  /// Whether a member of a frame's or a ball's object holds its balls.
  [[nodiscard]] bool holds_balls_of_frame(std::string_view key, const Value& value);
  /// Whether a member's key and shape are those of a leave, or of a list of them.
  [[nodiscard]] bool is_leave(std::string_view key, const Value& value);
  /// Whether an object is one frame or one ball, and names no player.
  [[nodiscard]] bool is_frame(const Value& object);
  /// Whether an object is one frame or ball of a table, which says whose it is.
  [[nodiscard]] bool is_table_row(const Value& object);
  /// Whether a list's objects are the frames or balls of one game.
  [[nodiscard]] bool lists_frames(const Value& list);
  /// Whether a member gives its object's balls.
  [[nodiscard]] bool gives_balls(std::string_view key, const Value& value);
  /// Whether there is a game anywhere in a value.
  [[nodiscard]] bool holds_games(const Value& value);
  [[nodiscard]] bool has_key(const Value& object, std::initializer_list<Sense> senses);

 private:
  const FileOptions& options_;
  std::unordered_map<std::string, Words, TextHash, std::equal_to<>> words_;
};

}  // namespace tenpin
