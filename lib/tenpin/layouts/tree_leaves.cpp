// The leaves of a game in a tree.
#include <fmt/ranges.h>

#include <algorithm>
#include <tenpin/layouts/tree_game.hpp>

namespace tenpin {

Cell TreeGame::leave_cell(const Value& value) {
  Cell cell = shown_cell(value);
  std::vector<std::string_view> pins;
  static constexpr std::array numbers{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
  for (std::size_t place = 0; const Value pin : value) {
    if (pins.size() > rack_pins) break;
    // Ten truth values say which pins stand.
    if (pin.is(Value::Kind::boolean) && value.size(rack_pins + 1) == rack_pins) {
      if (is_yes(pin.text())) pins.emplace_back(numbers[place]);
    } else {
      pins.push_back(is_digits(pin.text()) && pin.text().size() < 3 ? pin.text() : "?");
    }
    ++place;
  }
  // In order, there are few such texts. The dash keeps a list of one from being pins run together.
  std::ranges::sort(pins, {}, [](std::string_view pin) { return parse_whole(pin); });
  if (value.is(Value::Kind::list))
    cell.text =
        *pin_lists_.insert(fmt::format("{}{}", fmt::join(pins, "-"), pins.size() == 1 ? "-" : ""))
             .first;
  if (cell.text.empty()) cell.text = "-";
  return cell;
}

// One leave, or several: by frame or by ball, or as objects that say which.
void TreeGame::take_leaves(const Value& value, const Field& field, int frame, Play& play) {
  const auto add = [&](const Value& pins, int of_frame, int ball) {
    const Cell cell = leave_cell(pins);
    play.leaves.push_back({&field, cell, cell.text, of_frame, ball});
  };
  const bool of_game = frame == after_list && !part_;
  if (value.is(Value::Kind::object) && of_game) {
    return for_members(value, [&](const Value& key, const Value& pins) {
      const int number = parse_whole(key.text()).value_or(0);
      number > 0 && number <= game_frames ? take_leaves(pins, field, number, play)
                                          : add(value, 0, 0);
    });
  }
  const auto is_pin = [](const Value& item) {
    return item.is(Value::Kind::boolean) || is_digits(item.text());
  };
  if (!value.is(Value::Kind::list) || (!of_game && (value.empty() || is_pin(value.begin()))))
    return add(value, of_game ? 0 : frame, field.ball);
  const bool by_frame = of_game && value.size(game_frames + 1) <= game_frames;
  int number = 0;
  for (Value item = value.begin(); item != value.end() && number++ < most_game_balls; ++item) {
    if (by_frame && item.is(Value::Kind::list)) {
      take_leaves(item, field, number, play);
      continue;
    }
    std::array<int, 2> place{by_frame ? number : of_game ? 0 : frame, by_frame ? 0 : number};
    Value pins = item;
    for_members(item, [&](const Value& key, const Value& member) {
      if (key.text() == "pins") pins = member;
      if (key.text() == "frame" || key.text() == "ball")
        place[key.text() == "ball" ? 1 : 0] = parse_whole(member.text()).value_or(0);
    });
    add(pins, place[0], place[1]);
  }
}

}  // namespace tenpin
