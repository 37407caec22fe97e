#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/leaves.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/leaves.hpp>

namespace tenpin {
namespace {

// One leave, or with no pins a group of them.
struct LeaveRow {
  std::string name;
  Leave leave{};
  Ratio tries{};
};

// The two groups come first.
std::vector<LeaveRow> leave_rows(const Standing& player) {
  std::vector<LeaveRow> rows{{"single pins"}, {"splits"}};
  for (const auto& [leave, tries] : player.leaves) {
    rows.push_back({leave_text(leave), leave, tries});
    if (leave.size() > 1 && !leave.is_split()) continue;
    Ratio& group = rows[leave.is_split() ? 1 : 0].tries;
    group = {group.sum + tries.sum, group.count + tries.count};
  }
  std::stable_sort(rows.begin() + 2, rows.end(), [](const LeaveRow& a, const LeaveRow& b) {
    return std::tuple(b.tries.count, a.leave.size(), a.leave.pins()) <
           std::tuple(a.tries.count, b.leave.size(), b.leave.pins());
  });
  return rows;
}

}  // namespace

Json leaves_json(const Record& record) {
  Json all = Json::array();
  if (!record.game || record.game->rules().five_pin ||
      std::ranges::all_of(record.annotations.leaves, &Leave::empty))
    return all;
  Game so_far(record.game->rules());
  for (const int pins : record.game->balls()) {
    const State& state = so_far.state();
    if (const Leave& leave = record.annotations.leaves[so_far.balls().size()]; !leave.empty())
      all.push_back({{"frame", state.frame},
                     {"ball", state.ball},
                     {"pins", leave.pins()},
                     {"split", state.fresh_rack && leave.is_split()}});
    (void)so_far.roll(pins);
  }
  return all;
}

Json leaves_json(const Standing& player) {
  Json all{{"each", Json::array()}};
  for (const auto& [name, leave, tries] : leave_rows(player)) {
    Json object =
        leave.empty() ? Json() : Json{{"pins", leave.pins()}, {"split", leave.is_split()}};
    object["count"] = tries.count;
    object["converted"] = tries.sum;
    if (leave.empty()) all[name == "splits" ? name : "single_pins"] = object;
    if (!leave.empty()) all["each"].push_back(object);
  }
  return all;
}

std::string leaves_text(const Standing& player) {
  if (player.leaves.empty()) return "";
  std::string text = fmt::format("  {:<22}  Left  Converted    Rate\n", "Leave");
  for (const auto& [name, leave, tries] : leave_rows(player)) {
    text += fmt::format("  {:<22}  {:>4}  {:>9}  {:>6}\n",
                        name + (leave.is_split() ? " split" : ""), tries.count, tries.sum,
                        tries.count == 0 ? "-" : fmt::format("{:.1f}%", 100 * tries.value()));
  }
  return text;
}

std::string leaves_csv(std::span<const Standing> players) {
  std::string text = csv_header("name,leave,split,count,converted");
  for (const Standing& player : players) {
    for (const auto& [name, leave, tries] : leave_rows(player)) {
      text += fmt::format("{},{},{},{},{}\n", csv_cell(player.name), csv_cell(name),
                          leave.empty()      ? ""
                          : leave.is_split() ? "yes"
                                             : "no",
                          tries.count, tries.sum);
    }
  }
  return text;
}

}  // namespace tenpin
