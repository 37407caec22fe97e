#include <algorithm>
#include <tenpin/inference/headers.hpp>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/inference/tree_shapes.hpp>
#include <tenpin/notation/leaves.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using enum Sense;
using Kind = Value::Kind;

bool is_marks(const Value& value) {
  return value.scalar() && !value.is(Kind::boolean) && value.text().size() <= 8 &&
         count_name_letters(value.text()) < 2;
}

}  // namespace

const Words& TreeShapes::words(std::string_view key) {
  if (const auto found = words_.find(key); found != words_.end()) return found->second;
  const auto given = given_role(key, options_);
  Words read = read_words(given == Role::total      ? "total"
                          : given == Role::player   ? "player"
                          : given == Role::handicap ? "handicap"
                          : given                   ? "note"
                                                    : key);
  if (!given && options_.total_column && read.sense == total && !read.has_any({scratch, handicap}))
    read = {unknown, 2};
  return words_.emplace(key, std::move(read)).first->second;
}

bool TreeShapes::has_key(const Value& object, std::initializer_list<Sense> senses) {
  bool found = false;
  for_members(object, [&](const Value& key, const Value& value) {
    found |= !value.is(Kind::list) && std::ranges::count(senses, words(key.text()).sense) > 0;
  });
  return found;
}

bool TreeShapes::is_numbered(std::string_view key, const Value& value) {
  const Words& said = words(key);
  const bool numbered = said.ordinal() > 0 ? count_name_letters(value.text()) == 0
                                           : std::ranges::any_of(key, is_digit) && key.size() < 40;
  return numbered &&
         !said.has_any(
             {other, total, points, running, player, game, date, week, label, name, note, team}) &&
         (value.is(Kind::object) ? is_frame(value)
                                 : is_marks(value) || (value.size(5) <= 4 && value.is(Kind::list) &&
                                                       holds_cells(value)));
}

bool TreeShapes::has_numbered_game(const Value& object) {
  int count = 0;
  bool marks = false;
  for_members(object, [&](const Value& key, const Value& value) {
    if (!is_numbered(key.text(), value)) return;
    ++count;
    marks |= words(key.text()).has_any({frame, ball}) || clearing_marks.any_in(value.text()) ||
             !value.scalar();
  });
  return count >= game_frames - 2 && marks;
}

bool TreeShapes::holds_balls_of_frame(std::string_view key, const Value& value) {
  const Words& said = words(key);
  if (value.is(Kind::list)) {
    const bool balls =
        value.size(5) <= 4 &&
        (value.empty() ||
         (value.starts_with(Kind::object) ? is_frame(value.begin()) : is_marks(value.begin())));
    return balls && (said.sense == card || said.sense == pins ||
                     (!value.empty() && !said.has_any({other, note, player, label, running})));
  }
  if (is_numbered(key, value))
    return (value.scalar() || (said.has(ball) && !said.has(frame) && value.is(Kind::object))) &&
           std::ranges::all_of(numbers_in(key), [](int number) { return number <= 4; });
  return is_marks(value) &&
         (said.sense == card || said.sense == pins || said.sense == fill ||
          said.letters == "result" || (said.letters == "points" && options_.game.rules.five_pin));
}

bool TreeShapes::is_leave(std::string_view key, const Value& value) {
  return words(key).has(leave) && !words(key).has(note) && !is_ignored(key) &&
         (value.is(Kind::list) || (value.is(Kind::object) && words(key).letters == "leaves") ||
          (value.is(Kind::text) && read_pin_list(value.text())));
}

bool TreeShapes::is_frame(const Value& object) {
  bool balls = false;
  for_members(object, [&](const Value& key, const Value& value) {
    balls |= is_leave(key.text(), value) && words(key.text()).letters != "leaves";
    balls |= key.text() != "card" && words(key.text()).sense != fill &&
             holds_balls_of_frame(key.text(), value);
  });
  return balls && !has_key(object, {player, name, first_name, last_name}) &&
         !has_numbered_game(object);
}

bool TreeShapes::is_table_row(const Value& object) {
  bool balls = false;
  bool numbered = false;
  bool whole = false;
  for_members(object, [&](const Value& key, const Value& value) {
    whole |= could_be_game(value, options_.game.rules) ||
             (words(key.text()).sense == card && value.size(4) > most_frame_balls);
    balls |= is_leave(key.text(), value) && words(key.text()).letters != "leaves";
    balls |= holds_balls_of_frame(key.text(), value) && !value.is(Kind::null) &&
             parse_whole(value.text()).value_or(0) < 100;
    numbered |= words(key.text()).sense == frame && value.is(Kind::number) &&
                std::ranges::none_of(key.text(), is_digit);
    // A `count` alone is of the games.
    numbered |= words(key.text()).sense == pins &&
                (words(key.text()).letters != "count" || has_key(object, {ball, player, name})) &&
                parse_whole(value.text()).value_or(99) <= options_.game.rules.rack();
  });
  return balls && numbered && !whole && !has_numbered_game(object);
}

bool TreeShapes::lists_frames(const Value& list) {
  // One faulty item decides nothing.
  int balance = 0;
  int items = 0;
  for (Value item = list.begin(); item != list.end() && items < 4; ++item, ++items)
    balance += is_frame(item) ? 1 : -1;
  return list.is(Kind::list) && balance > 0 &&
         (list.size(std::size_t{2} * most_game_balls) <= most_game_balls + 2 ||
          !has_key(list.begin(), {frame, game}));
}

bool TreeShapes::gives_balls(std::string_view key, const Value& value) {
  const Words& said = words(key);
  const Rules& rules = options_.game.rules;
  if (is_ignored(key)) return false;
  if (said.sense == card)
    return lists_frames(value) || is_flat_game(value) || value.is(Kind::text) ||
           (value.is(Kind::null) && said.letters == "card") ||
           (value.is(Kind::list) && value.empty()) ||
           (value.is(Kind::number) && value.text().size() >= shortest_game) ||
           has_numbered_game(value);
  if (said.has_any({other, note, running}) ||
      (said.has(total) && !value.scalar() && !lists_frames(value) &&
       value.size(shortest_game) < shortest_game))
    return false;
  if (lists_frames(value))
    return said.has_any({pins, frame, ball}) || value.size(game_frames) >= game_frames - 2;
  return could_be_game(value, rules) || (said.sense == pins && is_flat_game(value));
}

bool TreeShapes::holds_games(const Value& value) {
  if (value.is(Kind::object)) {
    bool found = has_numbered_game(value);
    for_members(value, [&](const Value& key, const Value& member) {
      const Words& said = words(key.text());
      found = found || gives_balls(key.text(), member) ||
              (!member.scalar() && !is_ignored(key.text()) && !is_leave(key.text(), member) &&
               ((said.sense == games && !member.empty()) ||
                (!is_flat_game(member) && holds_games(member))));
    });
    return found;
  }
  if (could_be_game(value, options_.game.rules) ||
      (lists_frames(value) && value.size(game_frames) >= game_frames - 2))
    return true;
  for (const Value item : value) {
    if (holds_games(item) || (value.size(game_frames) == game_frames && is_table_row(item)))
      return true;
  }
  return false;
}

}  // namespace tenpin
