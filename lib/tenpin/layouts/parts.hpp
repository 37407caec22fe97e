// Games that come a row a frame or a row a ball, perhaps with players taking turns.
#pragma once

#include <list>
#include <map>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// A frame or a ball.
struct Portion {
  std::shared_ptr<const Origin> origin;  ///< Of its cells, unless that lasts anyway.
  std::uint64_t line = 0;
  std::string_view sheet{};
  std::size_t bytes = 0;             ///< That it holds.
  std::optional<Cell> frame_cell{};  ///< Its frame's number, if the layout has them.
  std::optional<int> ball{};
  std::vector<Box> boxes{};
  std::vector<Figure> figures{};
  std::vector<Finding> findings{};
  std::vector<LeaveNote> leaves{};
  int frame = 0;  ///< Set when it is added.
};

class Parts {
 public:
  explicit Parts(Desk& desk) : desk_(desk), games_(desk.options.game, "table,") {}

  void add(const Labels& labels, std::string_view number, Portion part);
  /// Gives the games that are still open.
  void finish();

 private:
  struct Open {
    std::array<std::string, 7> key;  // The labels, and the game's number.
    std::vector<Portion> parts{};
    Game so_far{};  // Where there are no frame numbers, this tells when the game ends.
    int last_frame = 0;
    std::uint64_t last_row = 0;
    bool stalled = false;
  };
  using Iterator = std::list<Open>::iterator;

  static void lay_out(Open& game, Play& play);
  void give(Iterator game);
  void give_idle();

  Desk& desk_;
  GameReader games_;
  Entry entry_;
  std::list<Open> open_;     // In the order in which they began.
  std::list<Open> stalled_;  // Older still, and out of the way of those.
  std::map<std::array<std::string, 7>, Iterator> by_key_;
  std::uint64_t rows_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace tenpin
