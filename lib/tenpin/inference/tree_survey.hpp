// Infers a tree's layout from its documents. A path keeps the role that it was first given.
#pragma once

#include <tenpin/inference/tree_shapes.hpp>
#include <tenpin/inference/trial.hpp>

namespace tenpin {

class TreeSurvey {
 public:
  TreeSurvey(TreeLayout& layout, const FileOptions& options)
      : layout_(layout), options_(options), shapes_(options) {}

  /// Gives a role to each path of these documents that has none.
  void add(std::span<const Tree* const> documents);

  [[nodiscard]] const Path& paths() const { return paths_; }

 private:
  // Past this many, keys are data, and get no path of their own.
  static constexpr std::size_t max_keys = 4096;

  // What the values around an object say of it.
  struct Around {
    bool expected = false;  // It should be a game.
    bool players = false;   // It is a player, or its keys are.
    bool teams = false;
    bool of_player = false;  // A `name` in it is then only a title.
    bool keyed = false;      // That player is only a key, and so may be a team.
    bool named = false;      // A `name` further out may be the player's.
    bool games = false;      // Its key says that it lists games.
  };

  void visit(const Value& value, Path& path, Around around);
  void visit_object(const Value& object, Path& path, Around around);
  void add_balls(const Value& value, Path& path, const Words& key);
  void add_frame(const Value& object, Path& path);
  void add_frame_at(int frame, const Value& object, Path& path);
  bool add_leave(std::string_view key, const Value& value, Path& path, bool of_game);
  void settle_leaves(Fit trial);
  bool add_last(std::string_view key, const Value& value, Path& path);
  void settle_lasts(const std::function<Fit()>& run);
  void add_numbered(const Value& object, Path& path);
  void add_label(std::string_view key, const Value& value, Path& path, const Around& around,
                 bool of_game);
  void add_leaf(const Value& value, Path& path, const Words& words, bool of_frames, int number = 0);
  Field* assign(Path& path, Field field);
  void make_game(Path& path);
  void name_leaves(Path& path);

  TreeLayout& layout_;
  const FileOptions& options_;
  TreeShapes shapes_;
  Path paths_;
  std::vector<MaybeFigure> candidates_;
  std::vector<MaybeFigure> leaves_;
  std::vector<Field*> lasts_;
  std::map<const Path*, Field*>
      titles_;             // The `name` of an object, until a player shows inside it.
  std::size_t games_ = 0;  // Seen so far.
  bool later_ = false;     // Documents have been read, which lacked what is added now.
};

}  // namespace tenpin
