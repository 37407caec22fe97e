// A game needs no boxes if it is good, or its faults are only counted.
#include <algorithm>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/bare_card.hpp>
#include <tenpin/notation/plain.hpp>

namespace tenpin {
namespace {

template <std::size_t Size>
std::array<std::string_view, Size> texts_of(const Row& row, const GameColumns& columns) {
  std::array<std::string_view, Size> texts;
  for (std::size_t i = 0; i < Size; ++i) texts[i] = row.cells[columns.boxes[i].column].text;
  return texts;
}

// A game with no pins may be an absence.
bool has_pins(const Plain& plain) {
  return std::ranges::any_of(plain.game().balls(), [](Pins pins) { return pins > 0; });
}

}  // namespace

bool Table::is_score_sheet(const GameColumns& columns) {
  const bool by_ball = columns.boxes.size() == max_balls;
  for (int i = 0; const BoxColumn& box : columns.boxes) {
    const int frame = std::min(i++ / (by_ball ? 2 : 1) + 1, game_frames);
    if (box.frame != frame || box.one_ball != by_ball || (box.spare && i < max_balls)) return false;
  }
  return by_ball || columns.boxes.size() == game_frames;
}

bool Table::take_shortcut(const Row& row, const GameColumns& columns, Play& play) {
  if (!shortcuts_ || row.cells.size() <= last_box_) return false;
  Plain plain(play.draft, desk_.rules());
  if (columns.boxes.size() == max_balls)
    return plain.take_boxes(texts_of<max_balls>(row, columns)) && has_pins(plain);
  const auto frames = texts_of<game_frames>(row, columns);
  if (plain.take_frames(frames)) return has_pins(plain);
  // In a short row, a fault may show a slip, which needs its cell.
  if (row.cells.size() < std::max(fields_.size(), last_width_) || desk_.sink.worded() ||
      std::ranges::none_of(frames, [](auto frame) { return clearing_marks.any_in(frame); }) ||
      !read_bare_frames(frames, Boxes::fixed, games_.context(), play.draft))
    return false;
  std::erase_if(play.draft.diagnostics, is_spelling);
  return true;
}

}  // namespace tenpin
