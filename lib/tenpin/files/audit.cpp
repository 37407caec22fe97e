#include <fmt/core.h>

#include <tenpin/files/audit.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// A cell with no digit, such as `n/a`, records nothing.
bool differs(const Piece& recorded, std::optional<int> computed) {
  const bool present = recorded.text.find_first_of("0123456789") != std::string_view::npos;
  return present && computed && parse_whole(recorded.text) != computed;
}

bool total_differs(const Recorded& recorded, std::optional<int> computed) {
  if (!differs(recorded.total, computed)) return false;
  const auto total = parse_whole(recorded.total.text);
  return !total || parse_whole(recorded.handicap.text) != *total - *computed;
}

std::string shown(const Piece& recorded) {
  const auto value = parse_whole(recorded.text);
  return value ? std::to_string(*value) : quote(recorded.text);
}

// Some files record each frame's own worth where others record the running total.
int first_wrong_frame(const Recorded& recorded, const Game& game, bool cumulative) {
  for (int frame = 1; frame <= game_frames; ++frame) {
    const Piece& cell = recorded.running[static_cast<std::size_t>(frame - 1)];
    if (cell.text.empty()) continue;
    auto computed = game.running_total(frame);
    if (computed && !cumulative) *computed -= game.running_total(frame - 1).value_or(0);
    if (differs(cell, computed)) return frame;
  }
  return game_frames + 1;
}

}  // namespace

void audit(const Recorded& recorded, Reading& reading) {
  if (!reading.game) return;
  const Game& game = *reading.game;
  constexpr std::string_view help = "either the score or a ball is mistyped";
  const int as_running = first_wrong_frame(recorded, game, true);
  const int frame = as_running > game_frames
                        ? as_running
                        : std::max(as_running, first_wrong_frame(recorded, game, false));
  if (frame <= game_frames) {
    const Piece& cell = recorded.running[static_cast<std::size_t>(frame - 1)];
    const int before = frame == as_running ? 0 : *game.running_total(frame - 1);
    reading.diagnostics.push_back(
        {.code = Code::wrong_running_total,
         .message = fmt::format("frame {} is recorded as {}, and the balls give {}", frame,
                                shown(cell), *game.running_total(frame) - before),
         .column = cell.column,
         .frame = frame,
         .help = std::string(help)});
    const Piece& last = recorded.running.back();
    if (frame > as_running || last.text.empty() ||
        !total_differs(recorded, parse_whole(last.text))) {
      return;
    }
  }
  if (game.over() && total_differs(recorded, game.total())) {
    reading.diagnostics.push_back(
        {.code = Code::wrong_total,
         .message = fmt::format("the total is recorded as {}, and the balls give {}",
                                shown(recorded.total), game.total()),
         .column = recorded.total.column,
         .help = std::string(help)});
  }
}

std::optional<int> possible_total(const Recorded& recorded) {
  auto total = parse_whole(recorded.total.text);
  if (!total) total = parse_whole(recorded.running.back().text);
  // A spreadsheet's formula gives 0 for a game that was not played.
  return total > 0 && total <= max_score ? total : std::nullopt;
}

}  // namespace tenpin
