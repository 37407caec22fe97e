#include <algorithm>
#include <cstdlib>
#include <map>
#include <oracle/oracle.hpp>
#include <set>

namespace oracle {
namespace {

std::string digit(int pins) { return pins == 0 ? "-" : std::to_string(pins); }

// One ball at a full rack.
std::string first_mark(int pins) { return pins == 10 ? "X" : digit(pins); }

// Two balls at one rack, the first of which left pins standing.
std::string two_marks(int a, int b) { return digit(a) + (a + b == 10 ? "/" : digit(b)); }

// Each of the first followed by each of the second.
std::vector<Frame> then(const std::vector<Frame>& first, const std::vector<Frame>& second) {
  std::vector<Frame> frames;
  for (const Frame& a : first) {
    for (const Frame& b : second) {
      frames.push_back({a.marks + b.marks, a.balls});
      for (const int pins : b.balls) frames.back().balls.push_back(pins);
    }
  }
  return frames;
}

std::vector<Frame> either(const std::vector<std::vector<Frame>>& lists) {
  std::vector<Frame> frames;
  for (const auto& list : lists) frames.insert(frames.end(), list.begin(), list.end());
  return frames;
}

// Ten-pin.

std::vector<Frame> ordinary_frames() {
  std::vector<Frame> frames{{"X", {10}}};
  for (int a = 0; a <= 9; ++a) {
    for (int b = 0; a + b <= 10; ++b) frames.push_back({two_marks(a, b), {a, b}});
  }
  return frames;
}

std::vector<Frame> tenth_frames() {
  const std::string x = "X";
  std::vector<Frame> frames;
  for (int c = 0; c <= 10; ++c) frames.push_back({x + x + first_mark(c), {10, 10, c}});
  for (int a = 0; a <= 9; ++a) {
    for (int b = 0; a + b <= 10; ++b) frames.push_back({x + two_marks(a, b), {10, a, b}});
    for (int b = 0; a + b <= 9; ++b) frames.push_back({two_marks(a, b), {a, b}});
    for (int c = 0; c <= 10; ++c) {
      frames.push_back({two_marks(a, 10 - a) + first_mark(c), {a, 10 - a, c}});
    }
  }
  return frames;
}

std::optional<int> tenpin_worth(const Balls& balls) {
  if (balls.size() < 2) return std::nullopt;
  const bool strike = balls[0] == 10;
  const bool spare = !strike && balls[0] + balls[1] == 10;
  if (!strike && !spare) return balls[0] + balls[1];
  if (balls.size() < 3) return std::nullopt;
  return strike ? 10 + balls[1] + balls[2] : 10 + balls[2];
}

// Current-frame: the tenth is an ordinary frame, and no frame waits for a later ball.

std::optional<int> current_frame_worth(const Balls& balls) {
  if (!balls.empty() && balls[0] == 10) return 30;
  if (balls.size() < 2) return std::nullopt;
  return balls[0] + balls[1] == 10 ? 10 + balls[0] : balls[0] + balls[1];
}

// No-tap: ten-pin, where `least` pins or more with a rack's first ball are a strike.

std::vector<Frame> no_tap_frames(int least, bool tenth) {
  std::vector<Frame> firsts;
  std::vector<Frame> strikes;
  std::vector<Frame> spares;
  std::vector<Frame> opens;
  for (int a = 0; a <= 10; ++a) {
    firsts.push_back({first_mark(a), {a}});
    if (a >= least) strikes.push_back(firsts.back());
    for (int b = 0; a < least && a + b <= 10; ++b) {
      (a + b == 10 ? spares : opens).push_back({two_marks(a, b), {a, b}});
    }
  }
  if (!tenth) return either({strikes, spares, opens});
  return either({then(then(strikes, strikes), firsts), then(strikes, spares), then(strikes, opens),
                 then(spares, firsts), opens});
}

std::optional<int> no_tap_worth(Balls balls, int least) {
  for (std::size_t i = 0; i < balls.size(); i += balls[i] == 10 ? 1U : 2U) {
    if (balls[i] >= least) balls[i] = 10;
  }
  return tenpin_worth(balls);
}

// Duckpin and candlepin: a frame that is no strike or spare has a third ball.

std::vector<Frame> three_ball_frames(bool ten_is_x, bool tenth) {
  std::vector<Frame> frames;
  for (const Frame& frame : tenth ? tenth_frames() : ordinary_frames()) {
    const bool open = frame.balls.size() == 2 && frame.balls[0] + frame.balls[1] < 10;
    if (!open) frames.push_back(frame);
    const int left = open ? 10 - frame.balls[0] - frame.balls[1] : -1;
    for (int c = 0; c <= left; ++c) {
      frames.push_back({frame.marks + (ten_is_x && c == left ? "X" : digit(c)),
                        {frame.balls[0], frame.balls[1], c}});
    }
  }
  return frames;
}

// Five-pin: each pin falls to the first, second or third ball at its rack, or to none.

std::set<Balls> five_pin_racks() {
  std::set<Balls> racks;
  for (int way = 0; way < 4 * 4 * 4 * 4 * 4; ++way) {
    Balls balls(4);
    int rest = way;
    for (const int points : {2, 3, 5, 3, 2}) {
      balls[static_cast<std::size_t>(rest % 4)] += points;
      rest /= 4;
    }
    balls.resize(balls[0] == 15 ? 1 : balls[0] + balls[1] == 15 ? 2 : 3);
    racks.insert(balls);
  }
  return racks;
}

// The first so many balls at a fresh rack, and at the next if that one is cleared.
std::vector<Frame> five_pin_balls(std::size_t count, bool next_rack) {
  std::map<std::string, Balls> ways;
  for (Balls balls : five_pin_racks()) {
    balls.resize(std::min(balls.size(), count));
    std::string marks = balls[0] == 15 ? "X" : digit(balls[0]);
    if (balls.size() > 1) marks += balls[0] + balls[1] == 15 ? "/" : digit(balls[1]);
    if (balls.size() > 2) marks += digit(balls[2]);
    ways[marks] = balls;
  }
  std::vector<Frame> frames;
  for (const auto& [marks, balls] : ways) {
    const std::vector<Frame> start{{marks, balls}};
    const bool more = next_rack && balls.size() < count;
    frames =
        either({more ? then(start, five_pin_balls(count - balls.size(), true)) : start, frames});
  }
  return frames;
}

// A strike and the next two, a spare and the next one, or the frame's own three.
std::optional<int> three_ball_worth(const Balls& balls) {
  if (balls.size() < 3) return std::nullopt;
  return balls[0] + balls[1] + balls[2];
}

}  // namespace

const std::vector<Frame>& legal_frames(int frame, Rules rules) {
  static const std::map<Rules, std::pair<std::vector<Frame>, std::vector<Frame>>> lists{
      {Rules::tenpin, {ordinary_frames(), tenth_frames()}},
      {Rules::current_frame, {ordinary_frames(), ordinary_frames()}},
      {Rules::no_tap_9, {no_tap_frames(9, false), no_tap_frames(9, true)}},
      {Rules::no_tap_8, {no_tap_frames(8, false), no_tap_frames(8, true)}},
      {Rules::duckpin, {three_ball_frames(false, false), three_ball_frames(false, true)}},
      {Rules::candlepin, {three_ball_frames(true, false), three_ball_frames(true, true)}},
      {Rules::five_pin, {five_pin_balls(3, false), five_pin_balls(3, true)}}};
  return frame == 10 ? lists.at(rules).second : lists.at(rules).first;
}

std::optional<int> frame_worth(const Balls& balls, Rules rules) {
  if (rules == Rules::tenpin) return tenpin_worth(balls);
  if (rules == Rules::current_frame) return current_frame_worth(balls);
  if (rules == Rules::no_tap_9) return no_tap_worth(balls, 9);
  if (rules == Rules::no_tap_8) return no_tap_worth(balls, 8);
  return three_ball_worth(balls);
}

Balls after_frame(const Balls& balls, Rules rules) {
  for (const Frame& legal : legal_frames(1, rules)) {
    const auto [rest, unmatched] = std::ranges::mismatch(balls, legal.balls);
    if (unmatched == legal.balls.end()) return {rest, balls.end()};
  }
  return {};
}

std::optional<Balls> read_card(const std::string& card, Rules rules) {
  std::vector<std::string> written(1);
  for (const char c : card) {
    if (c == ',') {
      written.emplace_back();
    } else {
      written.back() += c;
    }
  }
  if (written.size() != 10) return std::nullopt;
  Balls balls;
  int frame = 0;
  for (const std::string& marks : written) {
    const std::vector<Frame>& legal = legal_frames(++frame, rules);
    const auto found = std::ranges::find(legal, marks, &Frame::marks);
    if (found == legal.end()) return std::nullopt;
    balls.insert(balls.end(), found->balls.begin(), found->balls.end());
  }
  return balls;
}

bool can_be_bowled(const Balls& balls, Rules rules) {
  auto rest = balls.begin();
  for (int frame = 1; frame <= 10 && rest != balls.end(); ++frame) {
    const auto before = rest;
    for (const Frame& legal : legal_frames(frame, rules)) {
      const auto [ours, its] =
          std::mismatch(before, balls.end(), legal.balls.begin(), legal.balls.end());
      if (ours == balls.end() || its == legal.balls.end()) rest = ours;
    }
    if (rest == before) return false;
  }
  return rest == balls.end();
}

std::vector<int> running_totals(Balls balls, Rules rules) {
  std::vector<int> totals;
  int total = 0;
  while (totals.size() < 10) {
    const std::optional<int> worth = frame_worth(balls, rules);
    if (!worth) break;
    total += *worth;
    totals.push_back(total);
    balls = after_frame(balls, rules);
  }
  return totals;
}

bool is_split(const std::vector<int>& pins) {
  // Where each pin stands: across the lane, and back from the head pin.
  const std::map<int, std::pair<int, int>> places{
      {1, {0, 0}}, {2, {-1, 1}}, {3, {1, 1}},  {4, {-2, 2}}, {5, {0, 2}},
      {6, {2, 2}}, {7, {-3, 3}}, {8, {-1, 3}}, {9, {1, 3}},  {10, {3, 3}}};
  std::set<std::pair<int, int>> standing;
  for (const int pin : pins) standing.insert(places.at(pin));
  if (standing.empty() || standing.contains({0, 0})) return false;
  for (const auto& [across, back] : standing) {
    if (standing.contains({across + 2, back}) && !standing.contains({across + 1, back - 1}))
      return true;
  }
  // Two groups, if the pins can be shared out so that none of one share touches any of the other.
  for (unsigned share = 1; share + 1 < 1U << pins.size(); ++share) {
    bool touch = false;
    for (std::size_t a = 0; a < pins.size(); ++a) {
      for (std::size_t b = 0; b < pins.size(); ++b) {
        const int across = std::abs(places.at(pins[a]).first - places.at(pins[b]).first);
        const int back = std::abs(places.at(pins[a]).second - places.at(pins[b]).second);
        const bool near = (across == 1 && back == 1) || (across == 0 && back == 2);
        touch = touch || (near && (share >> a & 1) != (share >> b & 1));
      }
    }
    if (!touch) return true;
  }
  return false;
}

long doubling_total(const std::vector<int>& turns) {
  long total = 0;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const bool doubled = (i >= 1 && turns[i - 1] == 10) || (i >= 2 && turns[i - 2] == 10);
    total += doubled ? 2 * turns[i] : turns[i];
  }
  return total;
}

int doubling_winner(const std::vector<int>& player1, const std::vector<int>& player2) {
  if (doubling_total(player1) > doubling_total(player2)) return 1;
  if (doubling_total(player1) < doubling_total(player2)) return 2;
  return 0;
}

}  // namespace oracle
