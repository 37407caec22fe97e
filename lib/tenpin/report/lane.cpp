#include <fmt/format.h>

#include <algorithm>
#include <tenpin/report/board.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/lane.hpp>

namespace tenpin {

std::string lane_board(const Lane& lane, bool ascii) {
  Board board(ascii, lane.front().game.rules());
  std::string text;
  for (const Sheet& sheet : lane) text += board.row(sheet.game, sheet.annotations);
  return text + board.close();
}

std::string result_text(const Lane& lane, std::span<const std::int64_t> points,
                        std::string_view contest) {
  if (lane.size() < 2) return "";
  const std::int64_t best = std::ranges::max(points);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < lane.size(); ++i) {
    if (points[i] == best) names.push_back(visible(lane[i].annotations.name));
  }
  return fmt::format("{} {} the {} with {}.\n", fmt::join(names, " and "),
                     names.size() == 1 ? "wins" : "tie", contest, best);
}

std::string series_text(const Lane& lane, std::span<const std::int64_t> points,
                        std::uint64_t games) {
  std::string text = fmt::format("Series of {} games\n", games);
  for (std::size_t i = 0; i < lane.size(); ++i) {
    const std::string name = visible(lane[i].annotations.name);
    text += fmt::format("  {}: {} (average {:.1f})\n", name.empty() ? "Total" : name, points[i],
                        static_cast<double>(points[i]) / static_cast<double>(games));
  }
  return text + result_text(lane, points, "series");
}

}  // namespace tenpin
