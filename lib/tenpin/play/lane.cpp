#include <algorithm>
#include <tenpin/notation/assembler.hpp>
#include <tenpin/play/lane.hpp>

namespace tenpin {
namespace {

Findings rule_findings(Assembler& assembler, const Sheet& sheet) {
  Findings findings = assembler.findings();
  std::erase_if(findings, is_spelling);
  const std::string& name = sheet.annotations.name;
  for (Diagnostic& finding : findings) finding.message.insert(0, name.empty() ? "" : name + ": ");
  return findings;
}

}  // namespace

std::optional<std::size_t> next_player(const Lane& lane) {
  const auto up = std::ranges::min_element(
      lane, {}, [](const Sheet& sheet) { return sheet.game.state().frame; });
  if (up->game.over()) return std::nullopt;
  return static_cast<std::size_t>(up - lane.begin());
}

void simulate(Lane& lane, std::span<const Bowler> bowlers, Random& random) {
  while (const auto player = next_player(lane)) {
    Game& game = lane[*player].game;
    (void)game.roll(bowlers[*player].bowl(game.state(), random));
  }
}

Findings bowl_written(Lane& lane, Piece ball) {
  Sheet& sheet = lane[next_player(lane).value()];
  Assembler assembler(sheet.game);
  const Token token = read_ball(ball, sheet.game.rules(), assembler.findings());
  if (std::span<const Token> balls(&token, 1); assembler.bowl(balls)) {
    sheet.annotations.fouls[sheet.game.balls().size()] = token.foul;
    sheet.annotations.splits[sheet.game.balls().size()] = token.split;
    sheet.annotations.leaves[sheet.game.balls().size()] = token.leave;
    sheet.game = assembler.game();
  }
  return rule_findings(assembler, sheet);
}

Series bowl_series(const Lane& empty, std::uint64_t games, std::string_view balls) {
  Series series{{empty}, {}};
  const Piece list{balls};
  const bool commas = balls.find_first_of(",;") != std::string_view::npos;
  for (const Piece& ball : split(list, commas ? ",;" : "", balls.size())) {
    if (!next_player(series.lanes.back())) {
      series.findings = {
          {Code::ball_after_game, "a ball comes after the last game ended", ball.column}};
    } else {
      series.findings = bowl_written(series.lanes.back(), ball);
    }
    if (!series.findings.empty()) return series;
    if (!next_player(series.lanes.back()) && series.lanes.size() < games) {
      series.lanes.push_back(empty);
    }
  }
  if (const auto player = next_player(series.lanes.back())) {
    const Sheet& sheet = series.lanes.back()[*player];
    Assembler assembler(sheet.game);
    assembler.stop(list.end());
    series.findings = rule_findings(assembler, sheet);
  }
  return series;
}

}  // namespace tenpin
