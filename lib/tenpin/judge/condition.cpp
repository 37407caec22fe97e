#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tenpin/judge/case.hpp>
#include <tenpin/judge/condition.hpp>
#include <utility>

namespace tenpin {
namespace {

// As in "1 to 6, 8 and 9".
std::string ranges_text(const std::set<int>& numbers, std::string_view last_word) {
  std::vector<std::string> parts;
  for (auto at = numbers.begin(); at != numbers.end();) {
    int last = *at;
    while (numbers.contains(last + 1)) ++last;
    if (last == *at + 1) last = *at;
    parts.push_back(last == *at ? std::to_string(last) : fmt::format("{} to {}", *at, last));
    at = numbers.upper_bound(last);
  }
  if (parts.size() == 1) return parts[0];
  return fmt::format("{} {} {}", fmt::join(parts.begin(), parts.end() - 1, ", "), last_word,
                     parts.back());
}

std::string frames_text(const std::set<int>& frames) {
  return (frames.size() == 1 ? "frame " : "frames ") + ranges_text(frames, "and");
}

struct Feature {
  std::string_view wording;
  int (*of)(Frame);
};

constexpr auto features = std::to_array<Feature>({
    {"whose first ball is {}", [](Frame f) { return f[0]; }},
    {"whose second ball is {}", [](Frame f) { return f[1]; }},
    {"of {} pins", [](Frame f) { return f.pins(); }},
    {"whose third ball is {}", [](Frame f) { return f[2]; }},
    {"whose lower ball is {}", [](Frame f) { return std::min(f[0], f[1]); }},
    {"whose higher ball is {}", [](Frame f) { return std::max(f[0], f[1]); }},
    {"whose first ball less its second is {}", [](Frame f) { return f[0] - f[1]; }},
    {"whose first two balls make {}", [](Frame f) { return f[0] + f[1]; }},
});

constexpr auto frame_kinds = std::to_array<std::pair<Clearance, std::string_view>>({
    {Clearance::strike, "a strike"},
    {Clearance::spare, "a spare"},
    {Clearance::ten, "ten pins in three balls"},
    {Clearance::none, "an open frame"},
});

void add_frames(const Game& so_far, FrameSet& set) {
  if (so_far.state().frame > 1) return set.add(Frames(so_far).at(0));
  for (const int pins : legal_balls(so_far.state())) {
    Game next = so_far;
    (void)next.roll(pins);
    add_frames(next, set);
  }
}

// Words for a part of a kind, by one feature. They may take in a frame or two that was not seen.
std::optional<std::string> feature_text(const FrameSet& part, const FrameSet& kind) {
  const std::vector<Frame>& members = part.members();
  for (const std::size_t slack : {std::size_t{}, members.size() / 4}) {
    for (const Feature& feature : features) {
      std::set<int> values;
      for (const Frame frame : members) values.insert(feature.of(frame));
      const auto alike = [&](Frame f) { return values.contains(feature.of(f)); };
      if (members.size() > 1 && kind.where(alike).members().size() <= members.size() + slack) {
        return fmt::format(fmt::runtime(feature.wording), ranges_text(values, "or"));
      }
    }
  }
  return std::nullopt;
}

// `part` is some or all of `kind`.
std::string part_text(const FrameSet& part, const FrameSet& kind, std::string_view name) {
  if (part == kind) return std::string(name);
  if (part.members()[0].strike()) {
    std::set<int> counts;
    for (const Frame f : part.members()) counts.insert(f[0]);
    return fmt::format("{} of {} pins", name, ranges_text(counts, "or"));
  }
  if (const auto text = feature_text(part, kind)) return fmt::format("{} {}", name, *text);
  std::vector<std::string> each;
  for (const Frame f : part.members()) {
    each.push_back(
        fmt::format("{}", fmt::join(f.balls.begin(), f.balls.begin() + f.size(), " then ")));
  }
  return fmt::format("{}", fmt::join(each, " or "));
}

int count_in(const Game& game, Clearance made) {
  return static_cast<int>(std::ranges::count(Frames(game).all, made, &Frame::made));
}

// Whether the test is true of some ball, the state before it, and the ball before it.
template <auto Test>
bool some_ball(const Game& game) {
  int before = Frame::unbowled;
  return std::ranges::any_of(deliveries(game), [&](const Delivery& ball) {
    return Test(ball.before, std::exchange(before, ball.count), ball.count);
  });
}

bool is_miss(const State& /*state*/, int /*before*/, int pins) { return pins == 0; }
bool is_bonus_miss(const State& state, int /*before*/, int pins) {
  return pins == 0 && state.owed > 0;
}
bool is_ten_across(const State& state, int before, int pins) {
  return state.ball == 1 && before < state.standing && before + pins == state.standing;
}

std::vector<Condition> unfinished_conditions() {
  const auto unfinished = [](const char* how, bool (*test)(const State&)) {
    return Condition{std::string("an unfinished game") + how,
                     [test](const Game& game) { return !game.over() && test(game.state()); }};
  };
  return {unfinished("", [](const State&) { return true; }),
          unfinished(" that stops inside a frame", [](const State& s) { return s.ball > 1; }),
          unfinished(" that stops between frames", [](const State& s) { return s.ball == 1; }),
          unfinished(" that stops inside the tenth",
                     [](const State& s) { return s.ball > 1 && s.frame == game_frames; }),
          unfinished(" in which a strike or spare waits for its bonus",
                     [](const State& s) { return s.owed > 0; }),
          unfinished(" in which a strike waits for its bonus",
                     [](const State& s) { return s.owed_after > 0 || (s.owed > 0 && s.ball > 1); }),
          unfinished(" in which a strike has one of its two bonus balls",
                     [](const State& s) { return s.owed > 1 || (s.owed > 0 && s.ball > 1); }),
          unfinished(" that stops after a strike", [](const State& s) { return s.owed_after > 0; }),
          unfinished(" that stops after a spare",
                     [](const State& s) { return s.owed > 0 && s.owed_after == 0 && s.ball == 1; }),
          unfinished(" with a frame that is not yet settled",
                     [](const State& s) { return s.owed > 0 || s.ball > 1; })};
}

}  // namespace

Frame frame_of(const Rules& rules, const std::vector<int>& balls) {
  return Frames(after_frame(Game(rules), balls)).at(0);
}

Frames::Frames(const Game& game) : rules(game.rules()) {
  Game so_far(rules);
  Frame* frame = all.data();
  int* ball = frame->balls.data();
  for (const int pins : game.balls()) {
    if (so_far.state().fresh_rack && ball != all[0].balls.data()) ball = (++frame)->balls.data();
    *ball++ = pins;
    frame->made = so_far.clearance(pins);
    (void)so_far.roll(pins);
  }
}

Game Frames::game() const {
  Game game(rules);
  for (const Frame& frame : all) {
    for (int i = 0; !game.over() && (i == 0 || !game.state().fresh_rack); ++i)
      (void)game.roll(frame[i]);
  }
  return game;
}

FrameSet FrameSet::any(const Rules& rules) {
  FrameSet set(rules);
  add_frames(Game(rules), set);
  return set;
}

FrameSet FrameSet::where(const std::function<bool(const Frame&)>& test) const {
  FrameSet set(rules_);
  for (const Frame& frame : members_) {
    if (test(frame)) set.add(frame);
  }
  return set;
}

FrameSet FrameSet::where(Clearance made) const {
  return where([&](const Frame& frame) { return frame.made == made; });
}

void FrameSet::add(const Frame& frame) {
  if (holds(frame)) return;
  members_.insert(std::ranges::upper_bound(members_, frame.balls, {}, &Frame::balls), frame);
  for (Frame start = frame; start.size() > 0;) {
    bits_.set(bit(start));
    start.balls[static_cast<std::size_t>(start.size() - 1)] = Frame::unbowled;
  }
}

bool FrameSet::goes_by_counts() const {
  const FrameSet all = any(rules_);
  return std::ranges::any_of(frame_kinds, [&](const auto& kind) {
    const FrameSet part = where(kind.first);
    return !part.empty() && part != all.where(kind.first);
  });
}

FrameSet& FrameSet::operator|=(const FrameSet& other) {
  for (const Frame& frame : other.members_) add(frame);
  return *this;
}

std::string FrameSet::text() const {
  const FrameSet all = any(rules_);
  if (*this == all) return "any frame";
  if (*this == all.where([](Frame f) { return f.pins() > 0; })) return "a frame with pins";
  std::vector<std::string> parts;
  int partial = 0;
  for (const auto& [made, name] : frame_kinds) {
    const FrameSet part = where(made);
    if (part.empty()) continue;
    parts.push_back(
        part_text(part, all.where(made),
                  made == Clearance::ten && rules_.five_pin ? "fifteen in three balls" : name));
    partial += part != all.where(made) ? 1 : 0;
  }
  if (const auto text = feature_text(*this, all); text && partial > 1) return "a frame " + *text;
  return fmt::format("{}", fmt::join(parts, " or "));
}

bool FrameShape::fits(const Frames& game, int start) const {
  if (not_after.holds(game.at(start - 1))) return false;
  return std::ranges::all_of(frames,
                             [&](const FrameSet& set) { return set.holds(game.at(start++)); });
}

bool FrameShape::holds(const Game& game) const {
  const Frames all(game);
  return std::ranges::any_of(starts, [&](int start) { return fits(all, start); });
}

std::string FrameShape::text() const {
  constexpr std::array counts{"two",   "three", "four", "five",   "six",   "seven",
                              "eight", "nine",  "ten",  "eleven", "twelve"};
  std::vector<std::string> parts;
  for (auto at = frames.begin(); at != frames.end();) {
    const std::string one = at->text();
    const bool marks = one == frame_kinds[0].second || one == frame_kinds[1].second;
    const auto end =
        std::find_if(at + 1, frames.end(), [&](const auto& set) { return !marks || set != *at; });
    parts.push_back(end - at == 1 ? one
                                  : fmt::format("{} {}s in a row",
                                                counts[static_cast<std::size_t>(end - at - 2)],
                                                one.substr(2)));
    at = end;
  }
  std::string what = fmt::format("{}", fmt::join(parts, ", then "));
  if (!not_after.empty()) what += " that does not follow " + not_after.text();

  std::set<int> first;
  std::set<int> spanned;
  for (const int start : starts) {
    first.insert(start + 1);
    for (int i = 1; i <= std::ssize(frames); ++i) spanned.insert(start + i);
  }
  if (first.size() == game_frames) return what + ", in any frame";
  if (spanned.size() == 1 && not_after.empty()) return what + " in " + frames_text(first);
  if (first == std::set{game_frames}) return what + ", in " + frames_text(first);
  // The span would hide a gap among the starts, or run into the fill balls.
  const bool gap = starts.back() - starts.front() >= std::ssize(starts) && frames.size() > 1;
  if (gap || *spanned.rbegin() > game_frames) return what + ", starting in " + frames_text(first);
  return what + ", in " + frames_text(spanned);
}

std::vector<Condition> whole_game_conditions(const Game& game) {
  std::vector<Condition> all = unfinished_conditions();
  if (game.over()) {
    all = {{"every game", [](const Game&) { return true; }},
           {"a ball of no pins", some_ball<is_miss>},
           {"a bonus ball of no pins", some_ball<is_bonus_miss>},
           {fmt::format("the last ball of one frame and the first of the next make {}",
                        game.rules().rack()),
            some_ball<is_ten_across>}};
    using Measure = std::pair<const char*, int (*)(const Game&)>;
    for (const Measure& measure :
         {Measure("a total of {}", [](const Game& g) { return g.total(); }),
          Measure("{} balls", [](const Game& g) { return static_cast<int>(g.balls().size()); }),
          Measure("{} strikes", [](const Game& g) { return count_in(g, Clearance::strike); }),
          Measure("{} spares", [](const Game& g) { return count_in(g, Clearance::spare); })}) {
      const auto of = measure.second;
      const int value = of(game);
      const auto add = [&](const char* bound, auto compare) {
        std::string text = fmt::format(fmt::runtime(measure.first), bound + std::to_string(value));
        if (value == 1 && text.ends_with('s')) text.pop_back();
        all.push_back({text, [=](const Game& other) { return compare(of(other), value); }});
      };
      add("", std::equal_to());
      add("at least ", std::greater_equal());
      add("at most ", std::less_equal());
    }
  }
  std::erase_if(all, [&](const Condition& condition) { return !condition.holds(game); });
  return all;
}

int marks_in(const Game& game) {
  return count_in(game, Clearance::strike) + count_in(game, Clearance::spare);
}

}  // namespace tenpin
