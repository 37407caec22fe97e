#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tenpin/judge/lab.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Clock = std::chrono::steady_clock;

// How often the rules count a ball in the total at frame `last`.
int times_counted(const Game& game, const Delivery& ball, int last) {
  const State& at = ball.before;
  const int plain = std::clamp(last - (at.frame - at.owed) + 1, 0, at.owed + 1);
  if (!game.rules().current_frame || at.ball > 1 || plain == 0) return plain;
  // The first ball stands in for a mark's bonus balls.
  const int worth = *game.running_total(at.frame) - game.running_total(at.frame - 1).value_or(0);
  return worth < game.rules().rack()
             ? 1
             : 1 + most_frame_balls - static_cast<int>(game.balls(at.frame).size());
}

// Whether the rules count each ball as often in one game as in the other, and a pin as a pin.
bool same_pattern(const Game& a, const Game& b) {
  const auto alike = [&](const Delivery& x, const Delivery& y) {
    return x.before.frame == y.before.frame && x.count - y.count == x.pins - y.pins &&
           (x.made == y.made || a.rules().has_fill_balls(x.before.frame));
  };
  const auto end = [](const State& s) { return std::pair(s.frame, s.ball); };
  return end(a.state()) == end(b.state()) &&
         std::ranges::equal(deliveries(a), deliveries(b), alike);
}

// The two nearest games of the same pattern that differ in this ball; none if there are fewer.
std::vector<Case> neighbours(const Game& game, std::size_t ball) {
  const bool spare =
      ball + 1 < game.balls().size() && deliveries(game)[ball + 1].made == Clearance::spare;
  for (const bool from_next : {false, true}) {
    std::vector<Case> found;
    for (const int change : {1, -1, 2, -2}) {
      if (from_next && !spare) break;
      Balls balls(game.balls().begin(), game.balls().end());
      balls[ball] += change;
      if (from_next) balls[ball + 1] -= change;
      const auto other = make_game_under(game.rules(), balls);
      if (other && same_pattern(game, *other)) found.emplace_back(*other);
      if (found.size() == 2) return found;
    }
  }
  return {};
}

// Two changes must agree, since a ball may also matter for being, say, 0.
std::optional<int> slope(const Trial& from, std::span<const Trial> others, std::size_t ball,
                         const Excess& excess) {
  const auto pins = [&](const Trial& trial) {
    return std::get<Game>(trial.question).balls()[ball];
  };
  std::optional<double> found;
  for (const Trial& other : others) {
    const auto there = excess(other);
    if (!there) return std::nullopt;
    const double each = (*there - excess(from).value()) / (pins(other) - pins(from));
    if (found.value_or(each) != each) return std::nullopt;
    found = each;
  }
  if (!found || !(std::abs(*found) < 1000) || std::trunc(*found) != *found) return std::nullopt;
  return static_cast<int>(*found);
}

// The ten pins of a strike or spare cannot be changed, so they show only in what is left over.
void give_rest_to_rack(const Game& game, Weights& weights) {
  const std::vector<Delivery> balls = deliveries(game);
  std::vector<std::size_t> racks;  // The balls that clear one.
  for (std::size_t i = 0; i < balls.size(); ++i) {
    if (balls[i].made != Clearance::none && !weights.slopes[i]) racks.push_back(i);
  }
  const double times = weights.rest / game.rules().rack();
  if (std::trunc(times) != times || times == 0 || std::abs(times) > 3) return;
  for (const std::size_t last : racks) {
    if (balls[last].made == Clearance::ten) continue;
    const bool strike = balls[last].made == Clearance::strike;
    std::optional<int> none;
    std::optional<int>& first = strike ? none : weights.slopes[last - 1];
    const int extra = static_cast<int>(times);
    // Among several racks, only a spare whose first ball then comes out right is singled out.
    if (racks.size() > 1 && first != -extra) continue;
    if (extra < -times_counted(game, balls[last], game_frames)) continue;
    if (!strike && !first && game.balls()[last - 1] > 0) continue;
    weights.slopes[last] = extra;
    if (first) *first += extra;
    weights.rest = 0;
    return;
  }
}

}  // namespace

Lab::Lab(const Scorer& scorer, std::chrono::seconds time, std::size_t handful)
    : scorer_(scorer), deadline_(Clock::now() + time), handful_(handful) {}

std::vector<Trial> Lab::ask(const std::vector<Case>& cases, const TrialTest& enough) {
  std::vector<Trial> trials;
  while (trials.size() < cases.size() && (trials.empty() || !enough || !enough(trials.back()))) {
    const Case& next = cases[trials.size()];
    std::vector<Case> wanted;
    if (!log_.contains(case_card(next)) && Clock::now() < deadline_) {
      for (std::size_t i = trials.size(); i < cases.size() && wanted.size() < handful_; ++i) {
        if (!log_.contains(case_card(cases[i]))) wanted.push_back(cases[i]);
      }
      const std::vector<Answer> answers = scorer_.ask(wanted, true);
      for (std::size_t i = 0; i < wanted.size(); ++i) {
        const Trial trial{wanted[i], answers[i]};
        if (trial.ran()) log_.try_emplace(case_card(wanted[i]), trial);
      }
    }
    const auto known = log_.find(case_card(next));
    gave_up_ |= known == log_.end();
    trials.push_back(known == log_.end() ? Trial{next, {}} : known->second);
  }
  return trials;
}

void Lab::renew(std::chrono::seconds time) {
  deadline_ = std::max(deadline_, Clock::now() + time);
  gave_up_ = false;
}

Trial Lab::shrink(Trial trial, const TrialTest& keep) {
  while (true) {
    const std::vector<Trial> tried = ask(simpler_cases(trial.question), keep);
    if (tried.empty() || !keep(tried.back())) return trial;
    trial = tried.back();
  }
}

Weights Lab::weigh(const Trial& trial, const Excess& excess) {
  const Game& game = std::get<Game>(trial.question);
  std::vector<Case> all;
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    std::ranges::copy(neighbours(game, i), std::back_inserter(all));
  }
  (void)ask(all);  // In one run.
  Weights weights{.rest = excess(trial).value()};
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    weights.slopes.push_back(slope(trial, ask(neighbours(game, i)), i, excess));
    weights.rest -= weights.slopes[i].value_or(0) * game.balls()[i];
  }
  return weights;
}

void count_balls(Cause& cause, const Trial& trial, Lab& lab) {
  const auto* game = std::get_if<Game>(&trial.question);
  const Excess excess = [&](const Trial& other) -> std::optional<double> {
    const Game& bowled = std::get<Game>(other.question);
    const auto given = other.answer.total(bowled, cause.frame);
    if (!given) return std::nullopt;
    return *given - bowled.running_total(cause.frame).value_or(bowled.total());
  };
  if (game == nullptr || !excess(trial)) return;
  lab.renew(std::chrono::seconds(10));
  Weights weights = lab.weigh(trial, excess);
  if (lab.gave_up()) return;
  give_rest_to_rack(*game, weights);

  const int last = cause.frame > 0 ? cause.frame : static_cast<int>(settled_totals(*game).size());
  const std::vector<Delivery> balls = deliveries(*game);
  std::vector<std::string> parts;
  std::size_t unsaid = 0;
  for (std::size_t i = 0; i < weights.slopes.size(); ++i) {
    if (weights.slopes[i].value_or(0) == 0) continue;
    const State& at = balls[i].before;
    const int right = times_counted(*game, balls[i], last);
    cause.miscounts.push_back({at.frame, at.ball, right + *weights.slopes[i], right});
    // A long list keeps the balls that hit something.
    if (parts.size() >= (game->balls()[i] > 0 ? 6U : 3U)) {
      ++unsaid;
      continue;
    }
    parts.push_back(fmt::format("ball {} of frame {} is counted {}, and should be counted {}",
                                at.ball, at.frame, plural(right + *weights.slopes[i], "time"),
                                plural(right, "time")));
  }
  if (unsaid > 0) parts.push_back(fmt::format("so it goes for {} more", unsaid));
  if (weights.rest != 0) {
    parts.push_back(fmt::format("{}the total is {:g} too {}, which no one ball accounts for",
                                parts.empty() ? "" : "beyond that ", std::abs(weights.rest),
                                weights.rest > 0 ? "high" : "low"));
  }
  cause.miscounted = fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace tenpin
