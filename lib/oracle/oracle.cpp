#include <algorithm>
#include <oracle/oracle.hpp>

namespace oracle {
namespace {

std::string digit(int pins) { return pins == 0 ? "-" : std::to_string(pins); }

// One ball at a full rack.
std::string first_mark(int pins) { return pins == 10 ? "X" : digit(pins); }

// Two balls at one rack, the first of which left pins standing.
std::string two_marks(int a, int b) { return digit(a) + (a + b == 10 ? "/" : digit(b)); }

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

}  // namespace

const std::vector<Frame>& legal_frames(int frame) {
  static const std::vector<Frame> ordinary = ordinary_frames();
  static const std::vector<Frame> tenth = tenth_frames();
  return frame == 10 ? tenth : ordinary;
}

std::optional<int> frame_worth(const Balls& balls) {
  if (balls.size() < 2) return std::nullopt;
  const bool strike = balls[0] == 10;
  const bool spare = !strike && balls[0] + balls[1] == 10;
  if (!strike && !spare) return balls[0] + balls[1];
  if (balls.size() < 3) return std::nullopt;
  return strike ? 10 + balls[1] + balls[2] : 10 + balls[2];
}

std::optional<Balls> read_card(const std::string& card) {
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
    const std::vector<Frame>& legal = legal_frames(++frame);
    const auto found = std::ranges::find(legal, marks, &Frame::marks);
    if (found == legal.end()) return std::nullopt;
    balls.insert(balls.end(), found->balls.begin(), found->balls.end());
  }
  return balls;
}

bool can_be_bowled(const Balls& balls) {
  auto rest = balls.begin();
  for (int frame = 1; frame <= 10 && rest != balls.end(); ++frame) {
    const auto before = rest;
    for (const Frame& legal : legal_frames(frame)) {
      const auto [ours, its] =
          std::mismatch(before, balls.end(), legal.balls.begin(), legal.balls.end());
      if (ours == balls.end() || its == legal.balls.end()) rest = ours;
    }
    if (rest == before) return false;
  }
  return rest == balls.end();
}

std::vector<int> running_totals(Balls balls) {
  std::vector<int> totals;
  int total = 0;
  while (totals.size() < 10) {
    const std::optional<int> worth = frame_worth(balls);
    if (!worth) break;
    total += *worth;
    totals.push_back(total);
    balls.erase(balls.begin(), balls.begin() + (balls[0] == 10 ? 1 : 2));
  }
  return totals;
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
