#include <fmt/core.h>

#include <tenpin/notation/card.hpp>
#include <tenpin/report/board.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <utility>

namespace tenpin {

int Board::inner_width(std::size_t box) const {
  return box == 0 ? 14 : 2 * rules_.boxes(static_cast<int>(box)) - 1;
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
  Game so_far(rules_);
  for (std::size_t i = 0; game && i < game->balls().size(); ++i) {
    const int pins = game->balls()[i];
    const int frame = so_far.state().frame;
    const auto box = static_cast<std::size_t>(frame);
    const std::string_view mark = annotations.foul(i) ? "F" : next_mark(so_far, pins);
    // As on paper, a strike goes in the frame's right-hand corner.
    const bool corner =
        so_far.clearance(pins) == Clearance::strike && !rules_.has_fill_balls(frame);
    marks[box] += fmt::format("{:>{}}", mark,
                              corner               ? inner_width(box)
                              : marks[box].empty() ? 1
                                                   : 2);
    if (const auto total = game->running_total(frame))
      totals[box] = fmt::format("{:>{}}", *total, inner_width(box));
    (void)so_far.roll(pins);
  }
  return text + edge("├", "┼", "┤") + line(marks) + line(totals);
}

std::string Board::close() const { return open_ ? edge("└", "┴", "┘") : ""; }

}  // namespace tenpin
