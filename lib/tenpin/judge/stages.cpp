#include <algorithm>
#include <tenpin/judge/condition.hpp>
#include <tenpin/judge/stages.hpp>
#include <tenpin/judge/suite.hpp>

namespace tenpin {
namespace {

enum class Stage : std::size_t { open, spare, strike, two_strikes, tenth };

// The tenth begins with whatever waits for its balls.
Stage stage_at(const Frames& frames, int i) {
  using enum Stage;
  const Frame frame = frames.at(i);
  if (i >= game_frames - 1 ? frame.pins() > 0 : i == game_frames - 2 && !frame.open()) return tenth;
  if (frame.strike())
    return frames.at(i + 1).strike() || frames.at(i - 1).strike() ? two_strikes : strike;
  return frame.open() ? open : spare;
}

// The game with only its open frames and those of one stage.
Game reduced(const Game& game, Stage stage) {
  using enum Stage;
  const Frames all(game);
  Frames kept = all;
  for (int i = 0; i < most_frames; ++i) {
    if (stage_at(all, i) != stage && stage_at(all, i) != open) kept[i] = Frame();
  }
  return kept.game();
}

}  // namespace

std::vector<bool> stages_reached(const Judgement& judgement, const Scorer& scorer) {
  using enum Stage;
  std::vector<bool> reached(stage_names.size(), true);
  if (passed(judgement)) return reached;
  const Suite suite = tenpin_suite({.small = true, .rules = judgement.rules});
  const std::vector<Case>& patterns = suite.back().cases;
  for (const Stage stage : {open, spare, strike, two_strikes, tenth}) {
    std::vector<Case> games;
    for (std::size_t i = 0; i < patterns.size(); i += 3)
      games.emplace_back(reduced(std::get<Game>(patterns[i]), stage));
    reached[static_cast<std::size_t>(stage)] =
        std::ranges::equal(scorer.ask(games, true), games, &Answer::is_right);
  }
  // A rare fault shows in none of those few games.
  for (const Cause& cause : judgement.causes) {
    const auto question = parse_case(cause.card, false, judgement.rules);
    const auto* game = question ? std::get_if<Game>(&*question) : nullptr;
    if (game == nullptr) continue;
    Stage last = open;
    for (int i = 0; i < most_frames; ++i) last = std::max(last, stage_at(Frames(*game), i));
    reached[static_cast<std::size_t>(last)] = false;
  }
  return reached;
}

}  // namespace tenpin
