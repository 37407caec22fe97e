#include <algorithm>
#include <tenpin/judge/explain.hpp>
#include <tenpin/judge/rule.hpp>

namespace tenpin {
namespace {

using Trials = std::vector<const Trial*>;

constexpr std::size_t most_rules = 8;

class Search {
 public:
  Search(std::span<const Trial> trials, const Trials& failures, const TrialTest& alike, Lab& lab)
      : trials_(trials), failures_(failures), alike_(alike), lab_(lab) {}

  // Takes each answer for the right one plus an error from each fault, which also finds a fault
  // whose games all have another. That is believed only if it then gives every answer.
  bool add_up() {
    additive_ = true;
    for (std::size_t left = unexplained(); left > 0 && rules_.size() < 4;) {
      if (!learn(left)) break;
      // A rule that was learnt while another fault was unknown may have taken on some of that.
      for (std::size_t i = rules_.size(); i-- > 0 && rules_.size() > (left == 0 ? 2U : 1U);) {
        relearn(std::min(i, rules_.size() - 1), left);
      }
    }
    additive_ = !rules_.empty() && unexplained() == 0;
    if (!additive_) rules_.clear();
    return additive_;
  }

  // Each round finds a condition for the simplest failure that meets none so far.
  void cover() {
    for (std::size_t round = 0; round < most_rules; ++round) {
      const auto smallest = next_failure();
      const auto rule = smallest ? make_rule(*smallest) : std::nullopt;
      if (!rule) return;
      // Earlier rules about particular counts may have been cases of this one.
      std::erase_if(rules_, [&](const Rule& earlier) {
        return !rule->pattern && earlier.pattern && rule->holds(game_of(earlier.smallest)) &&
               std::ranges::any_of(earlier.pattern->shape.frames, &FrameSet::goes_by_counts);
      });
      rules_.push_back(*rule);
    }
  }

  void join_siblings(bool one_fault) {
    for (std::size_t i = rules_.size(); i > 1;) {
      const auto later = rules_.begin() + static_cast<std::ptrdiff_t>(--i);
      if (std::any_of(rules_.begin(), later,
                      [&](Rule& rule) { return rule.join(*later, one_fault); })) {
        rules_.erase(later);
        i = rules_.size();
      }
    }
  }

  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }

  // The first rule that holds, and shows if that can be told; or one past the last.
  [[nodiscard]] std::size_t owner(const Trial& trial) const {
    const auto holds = [&](const Rule& rule) {
      return additive_ && rule.has_formula() ? rule.pattern->error(game_of(trial)) != 0
                                             : rule.holds(game_of(trial));
    };
    return static_cast<std::size_t>(std::ranges::find_if(rules_, holds) - rules_.begin());
  }

  // The broad condition that all these failures meet, and the fewest games that pass.
  [[nodiscard]] std::string shared_by(const Trials& failures) const {
    std::string text;
    if (failures.size() < 20) return text;  // A few games share much by chance.
    auto fewest =
        std::ranges::count_if(trials_, [](const Trial& t) { return t.ran() && !t.failed(); }) * 9 /
        10;
    for (const Condition& condition : whole_game_conditions(game_of(simplest(failures)))) {
      const auto meets = [&](const Trial* trial) { return condition.holds(game_of(*trial)); };
      if (!std::ranges::all_of(failures, meets)) continue;
      const auto passing = std::ranges::count_if(trials_, [&](const Trial& trial) {
        return trial.ran() && !trial.failed() && std::holds_alternative<Game>(trial.question) &&
               meets(&trial);
      });
      if (passing >= fewest) continue;
      fewest = passing;
      text = condition.text;
    }
    return text;
  }

 private:
  std::optional<Trial> next_failure() {
    const auto open = [&](const Trial& trial) {
      return trial.failed() && see(trial) == Seen::fault;
    };
    Trials left = failures_;
    std::erase_if(left, [&](const Trial* trial) { return !open(*trial); });
    if (left.empty()) return std::nullopt;
    // A fault of plain games would spoil the experiments on any other, so it comes first.
    const Trial plain = lab_.ask({plain_game(rules_of(left[0]->question))})[0];
    return lab_.shrink(open(plain) ? plain : simplest(left), open);
  }

  [[nodiscard]] std::size_t unexplained() const {
    const auto off = [&](const Trial& trial) { return see(trial) == Seen::fault; };
    const auto beyond = [&](const Trial* trial) { return !excess(*trial); };
    return static_cast<std::size_t>(std::ranges::count_if(trials_, off) +
                                    std::ranges::count_if(failures_, beyond));
  }

  // Adds a rule, or a place to one, and says whether it could. `left` counts what is unexplained.
  bool learn(std::size_t& left) {
    const auto smallest = next_failure();
    if (!smallest) return false;
    // Near the end of a game, the ball that a known fault miscounts is not always bowled.
    for (Rule& rule : rules_) {
      const std::vector<int> before = rule.pattern->shape.starts;
      for (int start = 0; start < game_frames; ++start) {
        std::vector<int>& starts = rule.pattern->shape.starts;
        if (std::ranges::binary_search(starts, start)) continue;
        starts.insert(std::ranges::lower_bound(starts, start), start);
        if (excess(*smallest) == 0 && unexplained() < left) {
          left = unexplained();
          return true;
        }
        starts = before;
      }
    }
    const auto rule = make_rule(*smallest);
    if (!rule || !rule->has_formula() || rule->pattern->shape.frames.size() > 4) return false;
    if (rule->ties_counts()) return false;
    rules_.insert(rules_.begin(), *rule);  // It may lie inside an earlier one.
    left = unexplained();
    return true;
  }

  void relearn(std::size_t i, std::size_t& left) {
    const std::vector<Rule> before = rules_;
    const auto place = static_cast<std::ptrdiff_t>(i);
    rules_.erase(rules_.begin() + place);
    std::size_t now = unexplained();
    if (now > 0) learn(now);
    if (rules_.size() == before.size())
      std::rotate(rules_.begin(), rules_.begin() + 1, rules_.begin() + place + 1);
    if (std::pair(now, rules_.size()) < std::pair(left, before.size())) {
      left = now;
    } else {
      rules_ = before;
    }
  }

  [[nodiscard]] std::optional<double> excess(const Trial& trial) const {
    const auto* game = std::get_if<Game>(&trial.question);
    if (game == nullptr || !game->over() || !trial.answer.number) return std::nullopt;
    if (trial.answer.wrong_frame(*game) != 0) return std::nullopt;
    double over = *trial.answer.number - game->total();
    for (const Rule& rule : rules_) over -= additive_ ? rule.pattern->error(*game) : 0;
    return over;
  }

  [[nodiscard]] Seen see(const Trial& trial) const {
    if (!trial.ran() || !std::holds_alternative<Game>(trial.question)) return Seen::unknown;
    if (additive_) {
      if (trial.failed() && !alike_(trial)) return Seen::unknown;
      const auto over = excess(trial);
      return !over ? Seen::unknown : *over == 0 ? Seen::none : Seen::fault;
    }
    if (owner(trial) < rules_.size()) return Seen::unknown;
    return !trial.failed() ? Seen::none : alike_(trial) ? Seen::fault : Seen::unknown;
  }

  // The games that say something, fewest marks first: those are least likely to have other faults.
  [[nodiscard]] Evidence evidence() const {
    std::map<int, Evidence> by_marks;
    const auto add = [&](const Trial& trial) {
      const Seen seen = see(trial);
      if (seen == Seen::unknown) return;
      by_marks[marks_in(game_of(trial))].emplace_back(&game_of(trial), seen == Seen::fault);
    };
    for (const Trial& trial : trials_) add(trial);
    // Experiments crowd round one game, so they only stand in for a suite.
    if (std::ranges::count_if(trials_, &Trial::ran) < 300) {
      for (const auto& [card, trial] : lab_.log()) add(trial);
    }
    Evidence all;
    for (const auto& [marks, some] : by_marks) all.insert(all.end(), some.begin(), some.end());
    return all;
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
    if (lab_.gave_up() && (additive_ || !rule.pattern)) return std::nullopt;
    if (rule.has_formula()) choose_addressing(*rule.pattern);
    if (additive_) return rule;
    return best_rule(rule, evidence());
  }

  std::span<const Trial> trials_;
  const Trials& failures_;
  const TrialTest& alike_;
  Lab& lab_;
  std::vector<Rule> rules_;
  bool additive_ = false;  // Whether a fault is what the rules' formulas leave over.
};

}  // namespace

// Finished games come first: what they explain needs no word about unfinished ones.
const Trial& simplest(const Trials& trials) {
  return **std::ranges::min_element(trials, {}, [](const Trial* trial) {
    const auto* game = std::get_if<Game>(&trial->question);
    return std::pair(game != nullptr && !game->over(), complexity(trial->question));
  });
}

std::vector<Fault> explain(std::span<const Trial> trials, const Trials& failures,
                           const TrialTest& alike, bool one_fault, Lab& lab) {
  const auto fails = [&](const Trial& trial) { return trial.failed() && alike(trial); };
  const Trial smallest = lab.shrink(simplest(failures), fails);
  if (!std::holds_alternative<Game>(smallest.question)) return {{smallest, "", failures}};

  Search search(trials, failures, alike, lab);
  const bool exact = search.add_up();
  if (!exact) search.cover();
  search.join_siblings(one_fault);
  const std::vector<Rule>& rules = search.rules();
  std::vector<Trials> shares(rules.size() + 1);
  for (const Trial* trial : failures) shares[search.owner(*trial)].push_back(trial);

  if (one_fault || rules.empty()) {
    std::string when;
    for (std::size_t i = 0; i < rules.size() && shares.back().empty(); ++i) {
      when += (i == 0 ? "" : "; or ") + rules[i].text();
    }
    if (when.empty() || rules.size() > 3) {
      if (const std::string broad = search.shared_by(failures); !broad.empty()) when = broad;
    }
    return {{smallest, when, failures}};
  }
  lab.renew(std::chrono::seconds(3));
  std::vector<Fault> faults;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    if (shares[i].empty()) continue;
    const auto own = [&](const Trial& trial) { return fails(trial) && search.owner(trial) == i; };
    const bool ruled = i < rules.size();
    faults.push_back(
        {ruled && own(rules[i].smallest) ? rules[i].smallest : lab.shrink(simplest(shares[i]), own),
         ruled ? rules[i].text() : search.shared_by(shares[i]), shares[i]});
    if (ruled && rules[i].pattern) faults.back().shape = rules[i].pattern->shape;
    faults.back().exact = exact;
  }
  return faults;
}

bool Fault::accounts_for(const Fault& other) const {
  if (!std::holds_alternative<Game>(other.smallest.question)) return false;
  const Answer& answer = smallest.answer;
  const bool rejects = answer.kind == Answer::Kind::rejection && !answer.text.empty();
  if (rejects && answer.text == other.smallest.answer.text) return true;
  if (!shape) return false;
  const bool same_frames = other.shape && other.shape->frames == shape->frames;
  if (exact && other.exact)
    return same_frames && std::ranges::any_of(shape->frames, &FrameSet::goes_by_counts);
  // Most games have an open frame somewhere, and a fault of one place explains few games elsewhere.
  const bool common = shape->frames[0].where(Clearance::none) ==
                      FrameSet::any(game_of(smallest).rules()).where(Clearance::none);
  const bool moves =
      !common && (shape->starts.size() > 1 || other.failures.size() * 10 < failures.size());
  FrameShape anywhere{shape->frames, FrameSet(), shape->starts};
  for (int start = 0; moves && start < most_frames; ++start) anywhere.starts.push_back(start);
  return same_frames || anywhere.holds(game_of(other.smallest));
}

void Fault::absorb(const Fault& other) {
  failures.insert(failures.end(), other.failures.begin(), other.failures.end());
  constexpr std::string_view loosely = ", and games like those";
  if (!shape) {
    if (!when.empty() && !when.ends_with(loosely)) when += loosely;
    return;
  }
  FrameShape& own = *shape;
  if (other.shape && other.shape->frames == own.frames) {
    std::vector<int> starts;
    std::ranges::set_union(own.starts, other.shape->starts, std::back_inserter(starts));
    own = {own.frames, FrameSet(), starts};
  }
  const auto covered = [&](const Trial* trial) { return own.holds(game_of(*trial)); };
  when = own.text().append(std::ranges::all_of(failures, covered) ? "" : loosely);
}

}  // namespace tenpin
