#include <fmt/core.h>

#include <tenpin/notation/card.hpp>
#include <tenpin/report/board.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <utility>

namespace tenpin {
namespace {

// Box 0 holds the name.
using Boxes = std::array<std::string, game_frames + 1>;

int inner_width(std::size_t box) {
  if (box == 0) return 14;
  return box == game_frames ? 5 : 3;
}

std::string edge(bool ascii, std::string_view left, std::string_view join, std::string_view right) {
  std::string text;
  for (std::size_t box = 0; box <= game_frames; ++box) {
    text += ascii ? "+" : (box == 0 ? left : join);
    for (int i = 0; i < inner_width(box) + 2; ++i) text += ascii ? "-" : "─";
  }
  return text.append(ascii ? "+" : right) + '\n';
}

std::string line(bool ascii, const Boxes& boxes) {
  const std::string_view bar = ascii ? "|" : "│";
  std::string text;
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    text += fmt::format("{} {} ", bar, fit(boxes[box], inner_width(box)));
  }
  return text.append(bar) + '\n';
}

std::string to_right(int number, std::size_t box) {
  return fmt::format("{:>{}}", number, inner_width(box));
}

}  // namespace

std::string Board::row(const std::optional<Game>& game, const Annotations& annotations) {
  std::string text;
  if (!std::exchange(open_, true)) {
    Boxes numbers;
    for (std::size_t box = 1; box < numbers.size(); ++box) {
      numbers[box] = fmt::format("{:^{}}", box, inner_width(box));
    }
    text = edge(ascii_, "┌", "┬", "┐") + line(ascii_, numbers);
  }
  Boxes marks{visible(annotations.name)};
  Boxes totals{game ? "" : std::string(no_score)};
  State state;
  for (std::size_t i = 0; game && i < game->balls().size(); ++i) {
    const int pins = game->balls()[i];
    const auto box = static_cast<std::size_t>(state.frame);
    const char mark = annotations.fouls[i] ? 'F' : format_mark(state, pins);
    // As on paper, a strike goes in the frame's right-hand corner.
    marks[box] += fmt::format("{}{} ", mark == 'X' && box < game_frames ? "  " : "", mark);
    if (const auto total = game->running_total(state.frame)) totals[box] = to_right(*total, box);
    state = step(state, pins)->next;
  }
  return text + edge(ascii_, "├", "┼", "┤") + line(ascii_, marks) + line(ascii_, totals);
}

std::string Board::close() const { return open_ ? edge(ascii_, "└", "┴", "┘") : ""; }

}  // namespace tenpin
