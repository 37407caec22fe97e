#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tenpin/judge/condition.hpp>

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
    {"whose first ball is {}", [](Frame f) { return f.first; }},
    {"whose second ball is {}", [](Frame f) { return f.second; }},
    {"of {} pins", [](Frame f) { return f.first + f.second; }},
    {"whose lower ball is {}", [](Frame f) { return std::min(f.first, f.second); }},
    {"whose higher ball is {}", [](Frame f) { return std::max(f.first, f.second); }},
    {"whose first ball less its second is {}", [](Frame f) { return f.first - f.second; }},
});

// Words for a part of a kind, by one feature. They may take in a frame or two that was not seen.
std::optional<std::string> feature_text(const FrameSet& part, const FrameSet& kind) {
  const std::vector<Frame> members = part.members();
  for (const std::size_t slack : {std::size_t{}, members.size() / 4}) {
    for (const Feature& feature : features) {
      std::set<int> values;
      for (const Frame frame : members) values.insert(feature.of(frame));
      const auto alike = [&](Frame f) { return kind.holds(f) && values.contains(feature.of(f)); };
      if (members.size() > 1 && FrameSet::where(alike).members().size() <= members.size() + slack) {
        return fmt::format(fmt::runtime(feature.wording), ranges_text(values, "or"));
      }
    }
  }
  return std::nullopt;
}

// `part` is some or all of `kind`.
std::string part_text(const FrameSet& part, const FrameSet& kind, const std::string& name) {
  if (part == kind) return name;
  if (const auto text = feature_text(part, kind)) return name + ' ' + *text;
  std::vector<std::string> pairs;
  for (const Frame f : part.members())
    pairs.push_back(fmt::format("{} then {}", f.first, f.second));
  return fmt::format("{}", fmt::join(pairs, " or "));
}

int count_in(const Game& game, const FrameSet& kind) {
  return static_cast<int>(std::ranges::count_if(
      Frames(game).all, [&](Frame f) { return f.second != Frame::unbowled && kind.holds(f); }));
}

// Whether the test is true of some ball, the state before it, and the ball before it.
template <auto Test>
bool some_ball(const Game& game) {
  State state;
  int before = Frame::unbowled;
  for (const int pins : game.balls()) {
    if (Test(state, before, pins)) return true;
    state = step(state, pins)->next;
    before = pins;
  }
  return false;
}

bool is_miss(const State& /*state*/, int /*before*/, int pins) { return pins == 0; }
bool is_bonus_miss(const State& state, int /*before*/, int pins) {
  return pins == 0 && state.owed > 0;
}
bool is_ten_across(const State& state, int before, int pins) {
  return state.ball == 1 && before < rack_pins && before + pins == rack_pins;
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

Frames::Frames(const Game& game) {
  auto* frame = all.begin();
  for (const int pins : game.balls()) {
    (frame->first == Frame::unbowled ? frame->first : frame->second) = pins;
    if (frame->strike()) frame->second = 0;
    if (frame->second != Frame::unbowled) ++frame;
  }
}

Game Frames::game() const {
  Game game;
  for (const Frame frame : all) {
    (void)game.roll(std::max(frame.first, 0));
    if (!frame.strike()) (void)game.roll(std::max(frame.second, 0));
  }
  return game;
}

FrameSet FrameSet::where(const std::function<bool(Frame)>& test) {
  FrameSet set;
  for (int first = 0; first <= rack_pins; ++first) {
    for (int second = 0; first + second <= rack_pins; ++second) {
      if (test({first, second})) set.add({first, second});
    }
  }
  return set;
}

const FrameSet FrameSet::opens = where(&Frame::open);
const FrameSet FrameSet::spares = where([](Frame f) { return !f.open() && !f.strike(); });
const FrameSet FrameSet::strikes = where(&Frame::strike);
const FrameSet FrameSet::any = where([](Frame) { return true; });

bool FrameSet::holds(Frame frame) const {
  if (frame.first == Frame::unbowled) return false;
  if (frame.second != Frame::unbowled) return bits_[bit(frame)];
  for (frame.second = 0; frame.second < side; ++frame.second) {
    if (bits_[bit(frame)]) return true;
  }
  return false;
}

std::vector<Frame> FrameSet::members() const {
  std::vector<Frame> frames;
  for (int i = 0; i < side * side; ++i) {
    if (holds({i / side, i % side})) frames.push_back({i / side, i % side});
  }
  return frames;
}

bool FrameSet::goes_by_counts() const {
  return *this != where([&](Frame f) {
    return holds(f.strike() ? f : Frame{0, f.open() ? 0 : rack_pins});
  });
}

FrameSet& FrameSet::operator|=(const FrameSet& other) {
  bits_ |= other.bits_;
  return *this;
}

std::string FrameSet::text() const {
  if (*this == any) return "any frame";
  if (*this == where([](Frame f) { return f.first + f.second > 0; })) return "a frame with pins";
  std::vector<std::string> parts;
  int partial = 0;
  for (const auto& kind : {std::pair(strikes, "a strike"), std::pair(spares, "a spare"),
                           std::pair(opens, "an open frame")}) {
    const FrameSet part = where([&](Frame f) { return holds(f) && kind.first.holds(f); });
    if (part != FrameSet()) parts.push_back(part_text(part, kind.first, kind.second));
    partial += part != FrameSet() && part != kind.first ? 1 : 0;
  }
  if (const auto text = feature_text(*this, any); text && partial > 1) return "a frame " + *text;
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
    const bool marks = *at == FrameSet::strikes || *at == FrameSet::spares;
    const auto end =
        std::find_if(at + 1, frames.end(), [&](const auto& set) { return !marks || set != *at; });
    parts.push_back(end - at == 1 ? at->text()
                                  : fmt::format("{} {}s in a row",
                                                counts[static_cast<std::size_t>(end - at - 2)],
                                                at->text().substr(2)));
    at = end;
  }
  std::string what = fmt::format("{}", fmt::join(parts, ", then "));
  if (not_after != FrameSet()) what += " that does not follow " + not_after.text();

  std::set<int> first;
  std::set<int> spanned;
  for (const int start : starts) {
    first.insert(start + 1);
    for (int i = 1; i <= std::ssize(frames); ++i) spanned.insert(start + i);
  }
  if (first.size() == game_frames) return what + ", in any frame";
  if (spanned.size() == 1 && not_after == FrameSet()) return what + " in " + frames_text(first);
  if (first == std::set{game_frames}) return what + ", in frame 10";
  // The span would hide a gap among the starts, or run into the fill balls.
  const bool gap = starts.back() - starts.front() >= std::ssize(starts) && frames.size() > 1;
  if (gap || *spanned.rbegin() > game_frames) return what + ", starting in " + frames_text(first);
  return what + ", in " + frames_text(spanned);
}

std::vector<Condition> whole_game_conditions(const Game& game) {
  std::vector<Condition> all = unfinished_conditions();
  if (game.over()) {
    all = {
        {"every game", [](const Game&) { return true; }},
        {"a ball of no pins", some_ball<is_miss>},
        {"a bonus ball of no pins", some_ball<is_bonus_miss>},
        {"the last ball of one frame and the first of the next make 10", some_ball<is_ten_across>}};
    using Measure = std::pair<const char*, int (*)(const Game&)>;
    for (const Measure& measure :
         {Measure("a total of {}", [](const Game& g) { return g.total(); }),
          Measure("{} balls", [](const Game& g) { return static_cast<int>(g.balls().size()); }),
          Measure("{} strikes", [](const Game& g) { return count_in(g, FrameSet::strikes); }),
          Measure("{} spares", [](const Game& g) { return count_in(g, FrameSet::spares); })}) {
      const auto of = measure.second;
      const int value = of(game);
      const auto add = [&](const char* bound, auto compare) {
        all.push_back({fmt::format(fmt::runtime(measure.first), bound + std::to_string(value)),
                       [=](const Game& other) { return compare(of(other), value); }});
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
  return count_in(game, FrameSet::strikes) + count_in(game, FrameSet::spares);
}

}  // namespace tenpin
