#include <algorithm>
#include <map>
#include <numeric>
#include <oracle/oracle.hpp>
#include <props/generators.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {
namespace {

// A frame's strikes and spares: "X/" for X7/, and "" for 34. A no-tap strike is "1", for one ball.
std::string shape(const oracle::Frame& frame) {
  if (frame.balls.size() == 1 && frame.marks != "X") return "1";
  std::string marks = frame.marks;
  std::erase_if(marks, [](char mark) { return mark != 'X' && mark != '/'; });
  return marks;
}

int weight(const Balls& balls) { return std::accumulate(balls.begin(), balls.end(), 0); }

// Each shape is equally likely, however few spellings it has: three for an ordinary frame, seven
// for the tenth.
rc::Gen<Balls> any_frame(int number, oracle::Rules rules) {
  std::map<std::string, std::vector<Balls>> by_shape;
  std::vector<Balls> lightest_first;
  for (const oracle::Frame& frame : oracle::legal_frames(number, rules)) {
    by_shape[shape(frame)].push_back(frame.balls);
    lightest_first.push_back(frame.balls);
  }
  std::ranges::stable_sort(lightest_first, {}, weight);
  const auto drawn = rc::gen::mapcat(rc::gen::elementOf(by_shape), [](const auto& entry) {
    return rc::gen::elementOf(entry.second);
  });
  return rc::gen::shrink(rc::gen::noShrink(drawn), [=](const Balls& balls) {
    return rc::seq::takeWhile(rc::seq::fromContainer(lightest_first),
                              [=](const Balls& other) { return weight(other) < weight(balls); });
  });
}

}  // namespace

rc::Gen<Rules> any_rules() {
  return rc::gen::map(between(-1, static_cast<int>(rule_sets.size()) - 1), [](int index) {
    return rule_sets.at(static_cast<std::size_t>(std::max(index, 0))).rules;
  });
}

rc::Gen<Frames> any_frames(const Rules& rules) {
  static std::map<oracle::Rules, rc::Gen<Frames>> made;
  const oracle::Rules key = for_oracle(rules);
  if (!made.contains(key)) {
    const auto join = [](Frames nine, const Balls& tenth) {
      nine.push_back(tenth);
      return nine;
    };
    made.emplace(key, rc::gen::apply(join, rc::gen::container<Frames>(9, any_frame(1, key)),
                                     any_frame(10, key)));
  }
  return made.at(key);
}

rc::Gen<Game> any_game(const Rules& rules) {
  return rc::gen::map(any_frames(rules),
                      [=](const Frames& frames) { return game_of(rules, frames); });
}

rc::Gen<int> between(int low, int high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

rc::Gen<std::string> one_edit(const std::string& text) {
  const std::string near = "0123456789-/X,xFS ;|:#.";
  return rc::gen::apply(
      [=](int at, int edit, char c) {
        return std::string(text).replace(static_cast<std::size_t>(at), edit == 0 ? 0 : 1,
                                         edit == 1 ? 0 : 1, c);
      },
      between(0, static_cast<int>(text.size())), between(0, 2),
      rc::gen::weightedOneOf<char>(
          {{9, rc::gen::elementOf(near)}, {1, rc::gen::arbitrary<char>()}}));
}

Game game_of(const Rules& rules, const Frames& frames) {
  Balls balls;
  for (const Balls& frame : frames) balls.insert(balls.end(), frame.begin(), frame.end());
  return make_game_under(rules, balls).value();
}

}  // namespace tenpin::testing

void tenpin::showValue(const Rules& rules, std::ostream& out) { out << name_of(rules); }
void tenpin::showValue(const Game& game, std::ostream& out) { out << format_card(game); }
