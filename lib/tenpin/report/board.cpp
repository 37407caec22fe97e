#include <fmt/core.h>

#include <tenpin/notation/card.hpp>
#include <tenpin/notation/five_pin.hpp>
#include <tenpin/report/board.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <utility>

namespace tenpin {

std::vector<std::vector<SheetBox>> sheet_boxes(const Game& game, const Annotations& annotations) {
  const Rules& rules = game.rules();
  std::vector<std::vector<SheetBox>> frames;
  Game so_far(rules);
  for (int frame = 1; frame <= game_frames; ++frame) {
    auto& boxes = frames.emplace_back(static_cast<std::size_t>(rules.boxes(frame)));
    auto next = boxes.begin();
    for (const int pins : game.balls(frame)) {
      // As on paper, a strike goes in the frame's right-hand corner.
      const bool corner =
          so_far.clearance(pins) == Clearance::strike && !rules.has_fill_balls(frame);
      const std::size_t ball = so_far.balls().size();
      SheetBox& box = corner ? boxes.back() : *next++;
      box.mark = annotations.fouls[ball] ? "F" : sheet_mark(so_far, pins, annotations.leaves[ball]);
      box.split = annotations.splits[ball];
      (void)so_far.roll(pins);
    }
  }
  return frames;
}

int Board::inner_width(std::size_t box) const {
  return box == 0 ? 14 : rules_.five_pin ? 7 : 2 * rules_.boxes(static_cast<int>(box)) - 1;
}

std::string Board::edge(std::string_view left, std::string_view join,
                        std::string_view right) const {
  std::string text;
  for (std::size_t box = 0; box <= game_frames; ++box) {
    text += ascii_ ? "+" : (box == 0 ? left : join);
    for (int i = 0; i < inner_width(box) + 2; ++i) text += ascii_ ? "-" : "─";
  }
  return text.append(ascii_ ? "+" : right) + '\n';
}

std::string Board::line(const Boxes& boxes) const {
  const std::string_view bar = ascii_ ? "|" : "│";
  std::string text;
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    text += fmt::format("{} {} ", bar, fit(boxes[box], inner_width(box)));
  }
  return text.append(bar) + '\n';
}

std::string Board::row(const std::optional<Game>& game, const Annotations& annotations) {
  std::string text;
  if (!std::exchange(open_, true)) {
    Boxes numbers;
    for (std::size_t box = 1; box < numbers.size(); ++box) {
      numbers[box] = fmt::format("{:^{}}", box, inner_width(box));
    }
    text = edge("┌", "┬", "┐") + line(numbers);
  }
  Boxes marks{visible(annotations.name)};
  Boxes totals{game ? "" : std::string(no_score)};
  if (game) {
    std::size_t column = 0;
    for (const std::vector<SheetBox>& frame : sheet_boxes(*game, annotations)) {
      std::string& cell = marks[++column];
      for (const SheetBox& box : frame)
        cell += fmt::format("{}{:>1}",
                            cell.empty() || (box.mark.size() > 1 && !rules_.five_pin) ? "" : " ",
                            box.mark);
      cell = fmt::format("{:>{}}", cell, inner_width(column));
      if (const auto total = game->running_total(static_cast<int>(column)))
        totals[column] = fmt::format("{:>{}}", *total, inner_width(column));
    }
  }
  return text + edge("├", "┼", "┤") + line(marks) + line(totals);
}

std::string Board::close() const { return open_ ? edge("└", "┴", "┘") : ""; }

}  // namespace tenpin
