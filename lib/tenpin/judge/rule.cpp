#include <algorithm>
#include <tenpin/judge/rule.hpp>

namespace tenpin {
namespace {

bool too_high(const Rule& rule) {
  return rule.smallest.answer.number > game_of(rule.smallest).total();
}

bool errs_like(const Rule& rule, const Rule& other) {
  const Answer& answer = other.smallest.answer;
  const Game& game = game_of(other.smallest);
  if (!answer.number) return answer.text == rule.smallest.answer.text;
  if (!rule.has_formula()) return answer.wrong_frame(game) > 0;
  return std::ranges::any_of(other.pattern->shape.starts, [&](int start) {
    return other.pattern->shape.fits(Frames(game), start) &&
           rule.pattern->formula->may_give(*answer.number - game.total(), game, start);
  });
}

// How well a condition picks out the failures.
struct Fit {
  double failing = 0;
  double all = 0;

  [[nodiscard]] double purity() const { return all == 0 ? 0 : failing / all; }
  [[nodiscard]] double score() const { return failing * purity() * purity(); }
};

Fit fit(const Condition& condition, const Evidence& evidence, double most = 1e9) {
  Fit result;
  for (const auto& [game, fails] : evidence) {
    if (result.all >= most) break;
    if (!condition.holds(*game)) continue;
    ++result.all;
    result.failing += fails ? 1 : 0;
  }
  return result;
}

}  // namespace

bool Rule::ties_counts() const {
  return pattern && std::ranges::count_if(pattern->shape.frames, &FrameSet::goes_by_counts) > 1;
}

bool Rule::join(Rule& other, bool one_fault) {
  if (!pattern || !other.pattern) return false;

  FrameShape& a = pattern->shape;
  FrameShape& b = other.pattern->shape;
  if (a.not_after != b.not_after || a.frames.size() != b.frames.size()) return false;
  // A frame that is dropped or counted twice takes its bonus with it.
  const auto holds = [&](const Balls& balls) {
    return b.frames[0].holds(frame_of(game_of(smallest).rules(), balls));
  };
  if (holds({3, 4}) && holds({game_of(smallest).rules().rack()}) && b.frames.size() == 1 &&
      a.starts.size() == 1 && a.starts == b.starts && too_high(*this) == too_high(other)) {
    *this = other;
  } else if (a.frames == b.frames && (one_fault || a.starts == b.starts)) {
    std::vector<int> starts;
    std::ranges::set_union(a.starts, b.starts, std::back_inserter(starts));
    a.starts = starts;
  } else {
    const auto [mine, its] = std::ranges::mismatch(a.frames, b.frames);
    if (a.starts != b.starts || mine == a.frames.end()) return false;
    if (!std::equal(mine + 1, a.frames.end(), its + 1)) return false;
    FrameSet both = *mine;
    both |= *its;
    // The error of a no-tap strike may go by its pins.
    const bool strikes = std::ranges::all_of(both.members(), &Frame::strike);
    const bool same_way = too_high(*this) == too_high(other);
    if (!(one_fault || (strikes && same_way) || errs_like(*this, other) ||
          errs_like(other, *this))) {
      const FrameSet& taken = *mine;
      if (both == *its && !same_way && !taken.goes_by_counts()) {
        *its = its->where([&](Frame f) { return !taken.holds(f); });
      }
      return false;
    }
    *mine = both;
  }
  pattern->formula.reset();
  return true;
}

std::optional<Rule> best_rule(Rule rule, const Evidence& all) {
  const Game game = game_of(rule.smallest);
  Fit best =
      rule.pattern ? fit({"", [&](const Game& other) { return rule.holds(other); }}, all) : Fit();
  // A short shape of whole kinds, most of whose games fail, is not second-guessed.
  if (best.purity() > 0.5 && rule.pattern->shape.frames.size() < 4 &&
      rule.pattern->shape.not_after.empty() &&
      std::ranges::none_of(rule.pattern->shape.frames, &FrameSet::goes_by_counts)) {
    return rule;
  }
  const double least = rule.ties_counts() ? 0.4 : 0.75;
  // The smallest game need not have the lowest total that fails.
  const Game* lowest = &game;
  for (const auto& [other, fails] : all)
    lowest = fails && other->total() < lowest->total() ? other : lowest;
  std::vector<Condition> conditions = whole_game_conditions(game);
  std::ranges::copy_if(whole_game_conditions(*lowest), std::back_inserter(conditions),
                       [&](const Condition& c) { return c.holds(game); });
  for (const Condition& condition : conditions) {
    const Fit whole = fit(condition, all);
    // Among finished games, a broad condition could live off the failures of another fault.
    const bool sound =
        whole.failing >= 3 && whole.purity() >= least && fit(condition, all, 30).purity() >= least;
    if (whole.score() > best.score() && (sound || !game.over())) {
      best = whole;
      rule = {rule.smallest, std::nullopt, condition};
    }
  }
  return best.purity() > 0.15 ? std::optional(rule) : std::nullopt;
}

}  // namespace tenpin
