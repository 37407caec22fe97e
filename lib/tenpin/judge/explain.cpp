#include <algorithm>
#include <tenpin/judge/explain.hpp>
#include <tenpin/judge/generalise.hpp>

namespace tenpin {
namespace {

using Trials = std::vector<const Trial*>;

constexpr std::size_t most_rules = 8;

const Game& game_of(const Trial& trial) { return std::get<Game>(trial.question); }

// Finished games come first: what they explain needs no word about unfinished ones.
const Trial& simplest(const Trials& trials) {
  return **std::ranges::min_element(trials, {}, [](const Trial* trial) {
    const auto* game = std::get_if<Game>(&trial->question);
    return std::pair(game != nullptr && !game->over(), complexity(trial->question));
  });
}

struct Rule {
  Trial smallest;
  std::optional<Pattern> pattern{};
  Condition whole{};  // If there is no pattern.

  [[nodiscard]] bool has_formula() const { return pattern && pattern->formula; }
  [[nodiscard]] Condition condition() const {
    if (!pattern) return whole;
    return {pattern->shape.text(), [this](const Game& game) { return holds(game); }};
  }
  [[nodiscard]] bool holds(const Game& game) const {
    return pattern ? pattern->shape.holds(game) : whole.holds(game);
  }
};

// How well a condition picks out the failures.
struct Fit {
  double failing = 0;
  double all = 0;

  [[nodiscard]] double purity() const { return all == 0 ? 0 : failing / all; }
  [[nodiscard]] double score() const { return failing * purity() * purity(); }
};

class Search {
 public:
  Search(std::span<const Trial> trials, const Trials& failures, const TrialTest& alike, Lab& lab)
      : trials_(trials), failures_(failures), alike_(alike), lab_(lab) {}

  // Each round explains the simplest failure that is left.
  void cover(std::size_t rounds) {
    for (Trials left = failures_; rounds-- > 0;) {
      std::erase_if(left, [&](const Trial* trial) { return see(*trial) != Seen::fault; });
      if (left.empty()) return;
      const Trial smallest = lab_.shrink(simplest(left), [&](const Trial& trial) {
        return trial.failed() && see(trial) == Seen::fault;
      });
      if (!nested_ && extend_a_rule(smallest)) continue;
      const auto rule = make_rule(smallest);
      if (!rule || lab_.gave_up()) return;
      rules_.insert(nested_ ? rules_.begin() : rules_.end(), *rule);
    }
  }

  // A fault whose games all have another shows only in what the other's formula leaves over. That
  // is believed only if the formulas together then give every answer.
  void look_inside() {
    if (rules_.empty() || !std::ranges::all_of(rules_, &Rule::has_formula)) return;
    const std::vector<Rule> before = rules_;
    nested_ = true;
    for (int round = 0; round < 2 && std::ranges::all_of(rules_, &Rule::has_formula); ++round) {
      cover(1);
    }
    const auto wrong = [&](const Trial& trial) { return excess(trial).value_or(0) != 0; };
    if (!std::ranges::all_of(rules_, &Rule::has_formula) || std::ranges::any_of(trials_, wrong)) {
      rules_ = before;
    }
    nested_ = false;
  }

  // "A strike in the ninth" and "a spare in the ninth" are one rule if they go wrong in one way.
  void join_siblings(bool one_fault) {
    const auto join = [&](Rule& rule, const Rule& other) {
      const Answer& answer = rule.smallest.answer;
      const bool same = answer.number ? answer.wrong_frame(game_of(rule.smallest)) > 0
                                      : answer.text == other.smallest.answer.text;
      if (!rule.pattern || !other.pattern || !(one_fault || same)) return false;
      Shape& a = rule.pattern->shape;
      const Shape& b = other.pattern->shape;
      if (a.starts != b.starts || a.not_after != b.not_after) return false;
      if (a.frames.size() != b.frames.size()) return false;
      const auto [mine, its] = std::ranges::mismatch(a.frames, b.frames);
      if (mine == a.frames.end() || !std::equal(mine + 1, a.frames.end(), its + 1)) return false;
      *mine |= *its;
      return true;
    };
    for (std::size_t i = rules_.size(); i-- > 1;) {
      const auto later = rules_.begin() + static_cast<std::ptrdiff_t>(i);
      if (std::any_of(rules_.begin(), later, [&](Rule& rule) { return join(rule, *later); })) {
        rules_.erase(later);
      }
    }
  }

  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }

  // The first rule that holds, or one past the last.
  [[nodiscard]] std::size_t owner(const Trial& trial) const {
    const auto holds = [&](const Rule& rule) { return rule.holds(game_of(trial)); };
    return static_cast<std::size_t>(std::ranges::find_if(rules_, holds) - rules_.begin());
  }

 private:
  [[nodiscard]] std::optional<double> excess(const Trial& trial) const {
    const auto* game = std::get_if<Game>(&trial.question);
    if (game == nullptr || !game->over() || !trial.answer.number) return std::nullopt;
    if (trial.answer.wrong_frame(*game) != 0) return std::nullopt;
    double over = *trial.answer.number - game->total();
    for (const Rule& rule : rules_) over -= nested_ ? rule.pattern->error(*game) : 0;
    return over;
  }

  [[nodiscard]] Seen see(const Trial& trial) const {
    if (!trial.ran() || !std::holds_alternative<Game>(trial.question)) return Seen::unknown;
    if (nested_) {
      const auto over = excess(trial);
      return !over ? Seen::unknown : *over == 0 ? Seen::none : Seen::fault;
    }
    if (owner(trial) < rules_.size()) return Seen::unknown;
    return !trial.failed() ? Seen::none : alike_(trial) ? Seen::fault : Seen::unknown;
  }

  // Near the end of a game, the ball that a known fault miscounts is not always bowled.
  bool extend_a_rule(const Trial& trial) {
    for (Rule& rule : rules_) {
      for (int start = 0; rule.has_formula() && start < game_frames; ++start) {
        auto& [shape, formula] = *rule.pattern;
        if (shape.fits(Frames(game_of(trial)), start) &&
            excess(trial) == formula->at(game_of(trial), start)) {
          shape.starts.insert(std::ranges::lower_bound(shape.starts, start), start);
          return true;
        }
      }
    }
    return false;
  }

  using Evidence = std::vector<std::pair<const Game*, bool>>;

  // The games that say something, fewest marks first: those are least likely to have other faults.
  [[nodiscard]] Evidence evidence() const {
    std::map<int, Evidence> by_marks;
    const auto add = [&](const Trial& trial) {
      const Seen seen = see(trial);
      if (seen == Seen::unknown) return;
      by_marks[marks_in(game_of(trial))].emplace_back(&game_of(trial), seen == Seen::fault);
    };
    for (const Trial& trial : trials_) add(trial);
    for (const auto& [card, trial] : lab_.log()) add(trial);
    Evidence all;
    for (const auto& [marks, some] : by_marks) all.insert(all.end(), some.begin(), some.end());
    return all;
  }

  static Fit fit(const Condition& condition, const Evidence& evidence, double most = 1e9) {
    Fit result;
    for (const auto& [game, fails] : evidence) {
      if (result.all >= most) break;
      if (!condition.holds(*game)) continue;
      ++result.all;
      result.failing += fails ? 1 : 0;
    }
    return result;
  }

  void choose_addressing(Pattern& pattern) const {
    const auto hits = [&](bool by_frame) {
      pattern.formula->by_frame = by_frame;
      return std::ranges::count_if(failures_, [&](const Trial* trial) {
        return excess(*trial) == pattern.error(game_of(*trial));
      });
    };
    const auto by_ball = hits(false);
    pattern.formula->by_frame = hits(true) > by_ball;
  }

  std::optional<Rule> make_rule(const Trial& smallest) {
    const Game& game = game_of(smallest);
    Rule rule{smallest};
    if (game.over()) {
      rule.pattern = generalise(
          game, lab_, [&](const Trial& trial) { return see(trial); },
          [&](const Trial& trial) { return excess(trial); });
    }
    if (rule.has_formula()) choose_addressing(*rule.pattern);
    const Evidence all = evidence();
    Fit best = rule.pattern ? fit(rule.condition(), all) : Fit();
    // A short shape of whole kinds, most of whose games fail, is not second-guessed.
    const auto whole_kinds = [](const FrameSet& set) {
      return set == FrameSet::where([&](Frame f) {
               return set.holds(f.strike() ? f : f.open() ? Frame{0, 0} : Frame{0, rack_pins});
             });
    };
    if (best.purity() > 0.5 && rule.pattern->shape.frames.size() < 4 &&
        std::ranges::all_of(rule.pattern->shape.frames, whole_kinds)) {
      return rule;
    }
    for (const Condition& condition : whole_game_conditions(game)) {
      const Fit whole = fit(condition, all);
      // Among finished games, a broad condition could live off the failures of another fault.
      const bool sound =
          whole.failing >= 3 && whole.purity() >= 0.75 && fit(condition, all, 30).purity() >= 0.75;
      if (whole.score() > best.score() && (sound || !game.over())) {
        best = whole;
        rule = {smallest, std::nullopt, condition};
      }
    }
    return best.purity() > 0.15 ? std::optional(rule) : std::nullopt;
  }

  std::span<const Trial> trials_;
  const Trials& failures_;
  const TrialTest& alike_;
  Lab& lab_;
  std::vector<Rule> rules_;
  bool nested_ = false;  // Whether a fault is what the rules' formulas leave over.
};

}  // namespace

std::vector<Fault> explain(std::span<const Trial> trials, const Trials& failures,
                           const TrialTest& alike, bool one_fault, Lab& lab) {
  const auto fails = [&](const Trial& trial) { return trial.failed() && alike(trial); };
  const Trial smallest = lab.shrink(simplest(failures), fails);
  if (!std::holds_alternative<Game>(smallest.question)) return {{smallest, "", failures}};

  Search search(trials, failures, alike, lab);
  search.cover(most_rules);
  if (!one_fault) search.look_inside();
  search.join_siblings(one_fault);
  const std::vector<Rule>& rules = search.rules();
  std::vector<Trials> shares(rules.size() + 1);
  for (const Trial* trial : failures) shares[search.owner(*trial)].push_back(trial);

  if (one_fault || rules.empty()) {
    std::string when;
    for (std::size_t i = 0; i < rules.size() && shares.back().empty(); ++i) {
      when += (i == 0 ? "" : "; or ") + rules[i].condition().text;
    }
    return {{smallest, when, failures}};
  }
  std::vector<Fault> faults;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (shares[i].empty()) continue;
    const auto own = [&](const Trial& trial) { return fails(trial) && search.owner(trial) == i; };
    const bool ruled = i < rules.size();
    faults.push_back(
        {ruled && own(rules[i].smallest) ? rules[i].smallest : lab.shrink(simplest(shares[i]), own),
         ruled ? rules[i].condition().text : "", shares[i]});
  }
  return faults;
}

}  // namespace tenpin
