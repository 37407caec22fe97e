#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/tree_balls.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Value::Kind;

bool is_game_text(std::string_view text, const Rules& rules) {
  return is_game_sized(text) && 2 * find_game(text, rules).size() > text.size();
}

// A list or an object where a ball should be is shown by its bracket.
Cell ball_cell(const Value& value) {
  Cell cell = value.cell();
  if (!value.scalar()) cell.text = value.is(Kind::list) ? "[...]" : "{...}";
  return cell;
}

// An id may be any number, so it is out of order only if it could be a frame's and goes back.
bool may_follow(std::optional<int> number, int last, const Field& field) {
  if (number == last || number == last + std::int64_t{1}) return true;
  return to_lower(field.name).ends_with("id") && (last > game_frames || number > last);
}

}  // namespace

void read_members(const Value& object, Fields& fields, std::vector<Member>& members) {
  members.clear();
  for_members(object, fields, [&](const Member& member) {
    if (members.size() < max_members) members.push_back(member);
  });
}

bool is_part_of_game(const Value& value, Fields& fields) {
  constexpr std::size_t longest_frame = 8;  // "10 10 10"
  if (value.scalar()) return value.text().size() <= longest_frame;
  if (value.is(Kind::list)) {
    for (const Value item : value) {
      if (item.is(Kind::list) || !is_part_of_game(item, fields)) return false;
    }
    return value.size(5) <= 4;
  }
  bool balls = false;
  bool whole = false;
  for_members(value, fields, [&](const Member& member) {
    const Role role = member.field->role;
    const bool of_balls = role == Role::card || role == Role::pins;
    balls |= of_balls || (role == Role::roll && member.field->ball <= 1);
    whole |= role == Role::name || member.field->ball > 3 || member.key.text() == "card" ||
             (of_balls && !is_part_of_game(member.value, fields));
  });
  return balls && !whole;
}

bool is_header(const Value& row, const Fields& fields) {
  if (!row.is(Kind::list)) return false;
  bool known = false;
  for (const Value cell : row) {
    const std::string_view text = cell.text();
    if (!cell.is(Kind::text)) return false;
    // The headings F1 to F9 are marks too.
    known = known || ((count_name_letters(text) > 0 || text == "F10" || text == "f10") &&
                      fields.read(text, Lettering(text)).role > Role::label);
  }
  return known;
}

bool gives_balls(const Member& member) {
  const Role role = member.field->role;
  if (role == Role::pins)
    return member.value.is(Kind::list) || is_game_text(member.value.text(), {});
  return role == Role::card &&
         (member.value.is(Kind::list) || member.value.is(Kind::text) ||
          (member.value.is(Kind::number) && member.value.text().size() >= shortest_game));
}

bool is_one_game(const Value& list, Fields& fields) {
  if (!list.empty() && is_header(list.begin(), fields)) return false;
  // One faulty item decides nothing.
  int parts = 0;
  int others = 0;
  for (Value item = list.begin(); item != list.end() && parts + others < 4; ++item) {
    ++(is_part_of_game(item, fields) ? parts : others);
  }
  return parts > others;
}

bool could_be_game(const Value& value, Fields& fields) {
  if (value.scalar()) return is_game_text(value.text(), fields.rules());
  if (!value.is(Kind::list) || value.size(game_frames) < game_frames - 2 ||
      !is_one_game(value, fields))
    return false;
  std::string text;
  bool flags = true;
  for (Value item = value.begin(); item != value.end() && text.size() < 200; ++item) {
    if (item.is(Kind::object)) return true;
    text.append(item.text()).append(",");
    for (const Value ball : item) text.append(ball.text()).append(",");
    flags &= is_among(item.text(), "0 1 0.0 1.0");
  }
  return !flags && !find_game(text, fields.rules()).empty();
}

// Returns whether it holds a list of balls, or a member for each.
bool TreeBalls::add_object(const Value& object, int frame, int depth, Play& play) {
  std::optional<Member> balls;
  const Field* numbering = nullptr;  // `frame`, rather than a `frame_id` beside it.
  for_members(object, desk_.fields, [&](const Member& member) {
    const bool is_balls = role_of(member) == Role::card || role_of(member) == Role::pins;
    if (is_balls &&
        (!balls || balls->value.is(Kind::null) || (gives_balls(member) && !gives_balls(*balls))))
      balls = member;
    if (role_of(member) == Role::frame_number && member.value.is(Kind::number) &&
        (numbering == nullptr || member.field->rank < numbering->rank))
      numbering = member.field;
  });
  // The numbers may start at 0, and a ball too many must be seen.
  std::array<std::optional<Value>, most_frame_balls + 2> by_number;
  std::optional<Value> fill;
  for_members(object, desk_.fields, [&](const Member& member) {
    const Field& field = *member.field;
    if (balls && member.key == balls->key) return;
    if (field.role == Role::roll && field.ball < std::ssize(by_number)) {
      by_number[static_cast<std::size_t>(field.ball)] = member.value;
    } else if (field.role == Role::fill && frame == game_frames && member.value.scalar() &&
               !is_game_sized(member.value.text())) {
      if (!fill) fill = member.value;
    } else if (&field == numbering && depth == 0) {
      // Items that name their frame, be they frames or balls, must not go back or skip one.
      const auto number = parse_whole(member.value.text());
      if (last_number_ && !may_follow(number, *last_number_, field)) {
        play.findings.push_back(member.value.cell().locate(
            {Code::misnumbered_frame,
             fmt::format("frame {} follows frame {}", member.value.text(), *last_number_)}));
      }
      last_number_ = number;
    } else if ((field.role == Role::unknown ||
                (is_figure(field.role) && field.role < Role::handicap)) &&
               depth == 0 && member.value.scalar() && !is_game_sized(member.value.text())) {
      if (!member.value.text().empty())
        play.figures.push_back({member.field, member.value.cell(), std::min(frame, game_frames)});
    } else {
      left_over_.push_back(member);
    }
  });
  const auto own = std::span(by_number).subspan(by_number[0] ? 0 : 1);
  if (!own[0]) {
    if (balls) return add_item(balls->value, frame, depth, play);
    play.boxes.push_back({ball_cell(object), frame, depth > 0});
    return false;
  }
  if (!own[2]) own[2] = fill;
  for (std::size_t i = 0; i < (own[3] ? 4U : 3U); ++i)
    play.boxes.push_back({own[i] ? ball_cell(*own[i]) : object.cell(), frame, true, i >= 2});
  return true;
}

// Adds a frame's boxes, or a ball's. Returns whether the item is a list of balls.
bool TreeBalls::add_item(const Value& item, int frame, int depth, Play& play) {
  if (item.is(Kind::object)) return add_object(item, frame, depth, play);
  if (item.scalar() || depth > 0) {
    play.boxes.push_back({ball_cell(item), frame, depth > 0});
    return false;
  }
  if (item.empty()) play.boxes.push_back({item.cell(), frame, true});
  for (Value ball = item.begin(); ball != item.end() && play.boxes.size() < 2 * max_tokens; ++ball)
    add_item(ball, frame, 1, play);
  return true;
}

// A list of pin counts needs no box for each, if it is good as the last one was.
bool TreeBalls::accept_counts(const Value& list, Play& play) {
  if (!desk_.options.shortcuts) return false;
  Counts room;
  const std::span<const Pins> balls = list.pin_counts(room);
  if (balls.empty() || games_.context().counts != Notation::rolls ||
      !Plain(play.draft, desk_.rules()).take_pins(balls))
    return false;
  play.boxes.push_back({list.cell()});
  return true;
}

void TreeBalls::read(const Value& value, bool of_frames, Play& play) {
  last_number_.reset();
  if (value.scalar()) {
    play.boxes.push_back({value.cell()});
    return read_boxes(play, Shape::card, games_, desk_);
  }
  if (value.empty())
    return play.spoil(value.cell().locate({Code::no_game, "the list has no balls"}));
  if (accept_counts(value, play)) return;
  bool lists = false;
  bool numbers = true;
  int items = 0;
  for (Value item = value.begin(), end = value.end();
       item != end && items < static_cast<int>(max_tokens); ++item) {
    if (item.is(Kind::number)) {
      play.boxes.push_back({item.cell(), ++items});
    } else {
      lists |= add_item(item, ++items, 0, play);
      numbers &= !item.is(Kind::text) &&
                 (play.boxes.back().cell.text.empty() || parse_whole(play.boxes.back().cell.text));
    }
  }
  if (!play.findings.empty()) return play.spoil(Finding(play.findings[0]));

  const auto two_balls = [](const Box& box) { return parse_whole(box.cell.text) > rack_pins; };
  const bool frames = lists || (of_frames && items <= game_frames + 2 &&
                                (!numbers || std::ranges::any_of(play.boxes, two_balls)));
  // Beside lists, a lone 10 is one ball.
  for (Box& box : play.boxes) box.one_ball |= lists && box.cell.text == "10";
  if (!frames) {
    // These are figures about single balls, and a list of boxes leaves some empty.
    play.figures.clear();
    const auto is_empty = [](const Box& box) { return box.cell.text.empty(); };
    while (play.boxes.size() > 1 && is_empty(play.boxes.back())) play.boxes.pop_back();
    if (BoxRow row(desk_.rules()); numbers && std::ranges::any_of(play.boxes, is_empty)) {
      for (const Box& box : std::exchange(play.boxes, {})) {
        if (!row.is_unused(box.cell.text)) play.boxes.push_back(box);
      }
    }
  }
  read_boxes(play, frames ? Shape::frames : numbers ? Shape::rolls : Shape::pieces, games_, desk_);
}

void TreeBalls::read(std::span<const Member> members, Play& play) {
  last_number_.reset();
  std::vector<Member> sorted(members.begin(), members.end());
  std::ranges::stable_sort(sorted, {}, [](const Member& member) {
    return std::pair(member.field->frame, member.field->ball);
  });
  const bool rolls = sorted.front().field->role == Role::roll;
  const int from_zero = sorted[0].field->frame == 0 ? 1 : 0;
  int frame = 0;
  for (const Member& member : std::span(sorted).first(std::min(sorted.size(), max_tokens))) {
    const int number = member.field->frame + from_zero;
    // A frame that has no key is an empty one.
    if (number > frame + 1)
      play.boxes.push_back({{"", member.key.cell().origin, member.key.cell().at}, frame + 1});
    frame = number;
    if (member.field->role == Role::frame) {
      add_item(member.value, frame, 0, play);
    } else if (!rolls || !member.value.text().empty()) {
      play.boxes.push_back({ball_cell(member.value), frame, true, true});
    }
  }
  if (!play.findings.empty()) return play.spoil(Finding(play.findings[0]));
  if (play.boxes.empty()) play.boxes.push_back({sorted[0].value.cell()});
  read_boxes(play, rolls ? Shape::rolls : Shape::frames, games_, desk_);
}

}  // namespace tenpin
