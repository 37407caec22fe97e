// The balls and figures of one game, from the values of a tree.
#pragma once

#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/paths.hpp>

namespace tenpin {

class TreeGame {
 public:
  TreeGame(Desk& desk, std::string_view format_flag)
      : desk_(desk), reader_(desk.options.game, format_flag) {}

  /// Gathers all that a value holds, except games of its own further in.
  /// A `part` is one frame or one ball.
  void gather(const Value& value, const Path& path, Play& play, bool part = false);
  /// Sets the play's draft from that. Returns false if it has no balls.
  bool read(Play& play);

  /// The boxes that were gathered, in the order of their balls.
  [[nodiscard]] std::vector<Box> boxes();
  /// The last frame's number that was gathered.
  [[nodiscard]] const std::optional<Cell>& frame_number() const { return frame_number_; }
  [[nodiscard]] std::optional<int> ball_number() const { return ball_number_; }

  /// Adds findings for an object's keys: one that comes twice, and under a pinned layout one that
  /// is new, missing or blank.
  void check_keys(const Value& object, const Path& path, std::vector<Finding>& findings);
  /// A finding if a value that is not read holds a game other than these.
  [[nodiscard]] std::optional<Finding> find_unread(const Value& value, const Field& field,
                                                   std::span<const Play> plays) const;

 private:
  // The frame of a ball that stands beside a list of frames: the one after them.
  static constexpr int after_list = 1000;

  struct Ball {
    Box box;
    int place;
    bool fill = false;
  };

  void visit(const Value& value, const Path& path, int frame, int depth, Play& play);
  void take(const Value& value, const Field& field, int frame, int depth, Play& play);
  Cell leave_cell(const Value& value);
  void take_leaves(const Value& value, const Field& field, int frame, Play& play);
  void take_frame_number(const Value& value, int by_key, Play& play);
  void read_card(const Value& value, const Field& field, Play& play,
                 std::span<const Ball> last = {});

  Desk& desk_;
  GameReader reader_;
  std::vector<std::pair<Value, const Field*>> cards_;
  std::vector<std::pair<Value, const Field*>> unread_;
  std::vector<Ball> balls_;
  std::vector<const Path*> seen_;
  int frames_ = 0;  // In a list.
  bool part_ = false;
  std::optional<Cell> frame_number_;
  std::optional<int> ball_number_;
  std::set<std::string> pin_lists_;  // As texts, for cells to view.
};

}  // namespace tenpin
