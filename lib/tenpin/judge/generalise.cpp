#include <algorithm>
#include <tenpin/judge/generalise.hpp>

namespace tenpin {
namespace {

constexpr int tenth_place = game_frames - 1;

// A miscounted ball only shows if it hit something, so experiments are made among open frames with
// no miss. Neighbours share no count, and no two balls in a row make ten.
Frame plain_frame(const Rules& rules, int place) {
  static const std::array<Balls, 4> cycle{{{3, 4, 1}, {1, 6, 2}, {5, 2, 1}, {7, 1, 1}}};
  static const std::array<Balls, 4> points{{{3, 4, 3}, {2, 6, 2}, {5, 2, 3}, {7, 3, 2}}};
  return frame_of(
      rules,
      (rules.five_pin ? points
                      : cycle)[static_cast<std::size_t>(place + 4 * most_frames) % cycle.size()]);
}

int first_ball(const Frames& frames, int frame) {
  int balls = 0;
  for (int i = 0; i < frame; ++i) balls += frames.at(i).size();
  return balls;
}

// A miss hides a miscount, and a no-tap strike may have a fault of its own.
int oddness(const Frame& frame) {
  if (frame.strike()) return std::max(rack_pins - frame[0], 0);
  return std::abs(frame[0] - 4) + (frame.balls[1] == 0 || frame.balls[2] == 0 ? 10 : 0);
}

class Study {
 public:
  Study(const Game& smallest, Lab& lab, const std::function<Seen(const Trial&)>& see,
        const Excess& excess)
      : lab_(lab), see_(see), excess_(excess), smallest_(smallest), work_(smallest) {}

  std::optional<Pattern> run() {
    if (!fill_open_frames()) return std::nullopt;
    keeps_tenth_ = tenth_only_avoids_a_fault();
    for (int i = 0; i < (keeps_tenth_ ? tenth_place : most_frames); ++i) {
      if (!work_[i].open()) try_each(i, any_.where(work_[i].made));
    }
    // With no strike or spare to go by, a fault may need an open frame, or only some pins.
    const bool marked = narrow();
    if (!marked) {
      for (int i = 0; i < game_frames; ++i) need(i) = kinds_that_do(i);
      if (!narrow() && !follow_pins()) return std::nullopt;
    }
    if (first_ > tenth_place) return std::nullopt;
    find_formula();
    // Plain open frames look the same wherever they are moved.
    if (marked || sparse_) {
      find_starts();
    } else {
      pattern_.shape.starts = {first_};
    }
    if (lab_.gave_up()) return std::nullopt;
    if (marked) try_neighbours();
    return pattern_;
  }

 private:
  FrameSet& need(int i) { return needs_[static_cast<std::size_t>(i)]; }

  std::vector<Trial> ask(const std::vector<Frames>& games) {
    std::vector<Case> cases;
    cases.reserve(games.size());
    for (const Frames& frames : games) cases.emplace_back(frames.game());
    return lab_.ask(cases);
  }

  [[nodiscard]] Frames with(int i, Frame frame) const {
    Frames changed = work_;
    changed[i] = frame;
    return changed;
  }

  [[nodiscard]] Frames moved(int by) const {
    Frames result = work_;
    for (int i = 0; i < most_frames; ++i) {
      const bool inside = i >= by && i - by < (keeps_tenth_ ? tenth_place : most_frames);
      result[i] = inside || sparse_ ? work_.at(i - by) : plain_frame(rules_, i - by);
    }
    if (keeps_tenth_ && result[tenth_place].open()) {
      for (int i = tenth_place; i < most_frames; ++i) result[i] = work_.at(i);
    }
    return result;
  }

  // Many a scorer reads past an open tenth. Its other faults then show only beside a mark there.
  bool tenth_only_avoids_a_fault() {
    const auto earlier = std::span(work_.all).first(tenth_place);
    if (work_[tenth_place].open() || std::ranges::all_of(earlier, &Frame::open)) return false;
    const Trial plain = lab_.ask({plain_game(rules_)})[0];
    return plain.failed() && see_(plain) == Seen::unknown &&
           see_(ask({with(tenth_place, plain_frame(rules_, tenth_place))})[0]) == Seen::unknown;
  }

  // Makes the shape from the frames that are needed, if any are.
  bool narrow() {
    const auto needed = [&](const FrameSet& set) { return set != any_; };
    const auto from = std::ranges::find_if(needs_, needed);
    if (from == needs_.end()) return false;
    first_ = static_cast<int>(from - needs_.begin());
    pattern_.shape.frames = {from, std::find_if(needs_.rbegin(), needs_.rend(), needed).base()};
    return true;
  }

  // Finds which frames of this kind keep the fault, and goes on with the least special of them.
  void try_each(int i, const FrameSet& kind) {
    const std::vector<Frame>& members = kind.members();
    need(i) = kind;
    if (members.size() == 1) return;
    std::vector<Frames> games;
    games.reserve(members.size());
    for (const Frame frame : members) games.push_back(with(i, frame));
    const std::vector<Trial> trials = ask(games);
    need(i) = FrameSet(rules_);
    std::size_t cleared = 0;
    for (std::size_t k = 0; k < members.size(); ++k) {
      cleared += see_(trials[k]) == Seen::none ? 1U : 0U;
      if (see_(trials[k]) != Seen::fault) continue;
      if (need(i).empty() || oddness(members[k]) < oddness(work_[i])) work_[i] = members[k];
      need(i).add(members[k]);
    }
    // A few may pass only because two errors cancel.
    if (cleared * 5 <= members.size()) need(i) = members[0].open() ? any_ : kind;
  }

  // Gives each open frame plain balls, unless the fault needs its own. False if many are needed.
  bool fill_open_frames() {
    Frames plain = work_;
    for (int i = 0; i < most_frames; ++i) {
      if (plain[i].open()) plain[i] = plain_frame(rules_, i);
    }
    if (see_(ask({plain})[0]) == Seen::fault) work_ = plain;
    std::vector<int> special;
    for (int i = 0; i < most_frames && special.size() <= 3; ++i) {
      if (work_[i] == plain[i]) continue;
      const Seen seen = see_(ask({with(i, plain[i])})[0]);
      if (seen == Seen::fault) work_[i] = plain[i];
      if (seen == Seen::none) special.push_back(i);
    }
    if (special.size() > 3) return false;
    for (const int i : special) try_each(i, any_.where(Clearance::none));
    return true;
  }

  bool follow_pins() {
    work_ = Frames(smallest_);
    const auto has_pins = [](Frame f) { return f.pins() > 0; };
    auto* const hit = std::ranges::find_if(work_.all, has_pins);
    if (hit == work_.all.end()) return false;
    sparse_ = true;
    const int place = static_cast<int>(hit - work_.all.begin());
    const FrameSet kinds = kinds_that_do(place);
    need(place) = kinds == any_ ? any_.where(has_pins) : kinds;
    return narrow();
  }

  void find_formula() {
    const Trial trial = ask({work_})[0];
    if (!excess_(trial)) return;
    const Weights weights = lab_.weigh(trial, excess_);
    const Frames bowled(std::get<Game>(trial.question));
    Formula formula{.constant = weights.rest};
    for (int ball = 0, frame = 0; ball < std::ssize(weights.slopes); ++ball) {
      if (ball == first_ball(bowled, frame + 1)) ++frame;
      const int times = weights.slopes[static_cast<std::size_t>(ball)].value_or(0);
      if (times == 0) continue;
      if (frame < first_ - 1 || frame > first_ + std::ssize(pattern_.shape.frames) + 1) return;
      formula.terms.push_back({frame - first_, ball - first_ball(bowled, frame),
                               ball - first_ball(bowled, first_), times});
    }
    pattern_.formula = formula;
  }

  // A place with another error has another fault.
  void find_starts() {
    std::vector<Frames> games;
    games.reserve(game_frames);
    for (int start = 0; start < game_frames; ++start) games.push_back(moved(start - first_));
    const std::vector<Trial> trials = ask(games);
    std::vector<int>& starts = pattern_.shape.starts;
    std::vector<int> hidden;
    for (int start = 0; start < game_frames; ++start) {
      const Trial& trial = trials[static_cast<std::size_t>(start)];
      const Game& game = std::get<Game>(trial.question);
      const Seen seen = see_(trial);
      const bool same = seen == Seen::fault && pattern_.shape.fits(Frames(game), start) &&
                        (!pattern_.formula ||
                         pattern_.formula->may_give(excess_(trial).value_or(0), game, start));
      if (same || start == first_) {
        // Places that a known fault hides are taken to be like those on both sides.
        if (!starts.empty()) starts.insert(starts.end(), hidden.begin(), hidden.end());
        starts.push_back(start);
      }
      if (seen == Seen::unknown) {
        hidden.push_back(start);
      } else {
        hidden = {};
      }
    }
  }

  // Whether the fault shows at the shape's own place. A changed frame may bring it about elsewhere.
  Seen see_here(const Trial& trial) {
    const Game& game = std::get<Game>(trial.question);
    Pattern elsewhere = pattern_;
    std::erase(elsewhere.shape.starts, first_);
    const Seen seen = see_(trial);
    if (seen == Seen::unknown || !elsewhere.shape.holds(game)) return seen;
    if (!elsewhere.formula || !excess_(trial)) return Seen::unknown;
    return *excess_(trial) == elsewhere.error(game) ? Seen::none : Seen::fault;
  }

  // Which kinds of frame may stand in place of an open one.
  FrameSet kinds_that_do(int i) {
    // A second try, among other balls, tells a fault that is gone from two errors that cancel.
    Frames other = work_;
    for (int k = 0; k < most_frames && !sparse_; ++k) {
      if (!other[k].open() || need(k) != any_) continue;
      other[k] = plain_frame(rules_, work_[k] == plain_frame(rules_, k + 1) ? k : k + 1);
    }
    std::vector<Frames> games;
    const int all = rules_.rack();
    const Balls ten = rules_.five_pin ? Balls{3, 2, all - 5} : Balls{4, 1, all - 5};
    for (const Balls& balls :
         {Balls{all}, {all}, {2, all - 2}, {4, all - 4}, {2, 3, all - 5}, ten}) {
      const Frame frame = frame_of(rules_, balls);
      if (!frame.open()) games.emplace_back(games.size() % 2 == 0 ? work_ : other)[i] = frame;
    }
    const std::vector<Trial> trials = ask(games);
    FrameSet kinds = any_.where(Clearance::none);
    bool refuted = false;
    for (std::size_t k = 0; k < games.size(); k += 2) {
      const std::array seen{see_here(trials[k]), see_here(trials[k + 1])};
      refuted |= std::ranges::count(seen, Seen::none) == 2;
      if (std::ranges::count(seen, Seen::fault) > 0) kinds |= any_.where(games[k][i].made);
    }
    return refuted ? kinds : any_;
  }

  // Frames beside the marks may have to be open. That is tried away from the ends of the game.
  void try_neighbours() {
    FrameShape& shape = pattern_.shape;
    const auto inner = std::ranges::upper_bound(shape.starts, 1);
    const int start = inner == shape.starts.end() ? shape.starts.back() : *inner;
    work_ = moved(start - first_);
    std::ranges::fill(needs_, any_);
    std::ranges::copy(shape.frames, needs_.begin() + start);
    first_ = start;
    const int end = std::min(start + static_cast<int>(shape.frames.size()) + 2, most_frames - 1);
    for (int i = start; i < end; ++i) {
      if (need(i) == any_ && work_[i].open()) need(i) = kinds_that_do(i);
    }
    if (start > 0) {
      const FrameSet before = kinds_that_do(start - 1);
      shape.not_after = any_.where([&](Frame f) { return !before.holds(f); });
    }
    narrow();
  }

  Lab& lab_;
  const std::function<Seen(const Trial&)>& see_;
  const Excess& excess_;
  Game smallest_;
  Rules rules_ = smallest_.rules();
  FrameSet any_ = FrameSet::any(rules_);
  Frames work_;  // A game that shows the fault.
  std::vector<FrameSet> needs_ = std::vector(most_frames, any_);
  int first_ = 0;        // Where the shape starts in that game.
  bool sparse_ = false;  // Whether the rest of it is misses.
  bool keeps_tenth_ = false;
  Pattern pattern_;
};

}  // namespace

Game plain_game(const Rules& rules) {
  Frames frames{Game(rules)};
  for (int i = 0; i < game_frames; ++i) frames[i] = plain_frame(rules, i);
  return frames.game();
}

double Formula::at(const Frames& game, int start) const {
  double sum = constant;
  for (const Term& term : terms) {
    int frame = by_frame ? start + term.frame : 0;
    int place = by_frame ? term.place : first_ball(game, start) + term.ball;
    for (; !by_frame && frame < most_frames && place >= game.at(frame).size(); ++frame) {
      place -= game.at(frame).size();
    }
    if (place < 0 || place >= game.at(frame).size()) continue;
    sum += term.times * (game.at(frame).strike() ? game.rules.rack() : game.at(frame)[place]);
  }
  return sum;
}

bool Formula::may_give(double error, const Game& game, int start) const {
  Formula other = *this;
  other.by_frame = !by_frame;
  return at(Frames(game), start) == error || other.at(Frames(game), start) == error;
}

double Pattern::error(const Game& game) const {
  const Frames frames(game);
  double sum = 0;
  for (const int start : shape.starts) {
    if (shape.fits(frames, start)) sum += formula->at(frames, start);
  }
  return sum;
}

std::optional<Pattern> generalise(const Game& smallest, Lab& lab,
                                  const std::function<Seen(const Trial&)>& see,
                                  const Excess& excess) {
  const auto pattern = Study(smallest, lab, see, excess).run();
  return pattern && pattern->shape.holds(smallest) ? pattern : std::nullopt;
}

}  // namespace tenpin
