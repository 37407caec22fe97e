#include <tenpin/rules/leave.hpp>

namespace tenpin {
namespace {

// 7 8 9 10
//  4 5 6
//   2 3
//    1
struct Triangle {
  int ahead;
  int left;
  int right;
};

constexpr auto triangles =
    std::to_array<Triangle>({{2, 4, 5}, {3, 5, 6}, {4, 7, 8}, {5, 8, 9}, {6, 9, 10}, {1, 2, 3}});

// Diagonal neighbours, and the sleepers 2-8 and 3-9.
bool is_just_behind(int pin, int ahead) {
  for (const Triangle& three : triangles) {
    if (three.ahead == ahead && (three.left == pin || three.right == pin)) return true;
  }
  return (ahead == 2 && pin == 8) || (ahead == 3 && pin == 9);
}

void gather(const Leave& standing, int pin, Leave& group) {
  group.add(pin);
  for (const int other : standing.pins()) {
    if (!group.has(other) && (is_just_behind(pin, other) || is_just_behind(other, pin)))
      gather(standing, other, group);
  }
}

}  // namespace

std::vector<int> Leave::pins() const {
  std::vector<int> standing;
  for (int pin = 1; pin <= rack_pins; ++pin) {
    if (has(pin)) standing.push_back(pin);
  }
  return standing;
}

bool Leave::is_split() const {
  if (empty() || has(1)) return false;
  for (const Triangle& three : triangles) {
    if (has(three.left) && has(three.right) && !has(three.ahead)) return true;
  }
  Leave group;
  gather(*this, pins()[0], group);
  return group != *this;
}

}  // namespace tenpin
