// The keys inside one game of a tree: its frames, its balls and their leaves.
#include <algorithm>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/inference/tree_survey.hpp>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/notation/leaves.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

// A leave or a split mark, if the words or the value propose one. The counts must then confirm it.
bool TreeSurvey::add_leave(std::string_view key, const Value& value, Path& path, bool of_game) {
  const Words& words = shapes_.words(key);
  const bool by_words = words.has(Sense::leave);
  const bool split = words.has(Sense::split_mark) && words.known() && !of_game && value.scalar() &&
                     !lists_pins(value.text());
  std::vector<int> numbers = numbers_in(key);
  if (shapes_.is_ignored(key) || words.has(Sense::note) ||
      (value.is(Value::Kind::object) && !shapes_.is_leave(key, value)) ||
      numbers.size() > (of_game ? 2 : 1) ||
      (of_game &&
       (numbers.empty() ? value.scalar() : numbers[0] < 1 || numbers[0] > game_frames)) ||
      !(by_words || split || (!of_game && !words.known() && lists_pins(value.text()))))
    return false;
  if (!of_game) numbers.insert(numbers.begin(), 0);
  numbers.resize(2);
  Field* field =
      assign(path.at_key(key), {.role = split ? Role::split : Role::leave,
                                .frame = numbers[0],
                                .ball = std::clamp(numbers[1], words.ordinal(), most_frame_balls)});
  if (field != nullptr) leaves_.push_back({field, words});
  return true;
}

void TreeSurvey::settle_leaves(Fit trial) {
  std::map<std::string, LeaveVotes> votes;
  for (const MaybeFigure& each : leaves_)
    votes[each.words.letters].add(trial.leaves[each.field->name]);
  for (const MaybeFigure& each : leaves_) {
    if (each.field->role == Role::leave &&
        !votes[each.words.letters].confirm(each.words.has(Sense::leave)))
      *each.field = {.name = each.field->name, .optional = each.field->optional};
  }
  // With no leave to check it by, a split is not checked.
  const auto is_leave = [](const Field& key) {
    return key.role == Role::leave || key.role == Role::standing;
  };
  for (const MaybeFigure& each : std::exchange(leaves_, {})) {
    if (each.field->role == Role::split && std::ranges::none_of(layout_.keys, is_leave))
      each.field->role = Role::other;
  }
}

// The tenth frame or the fill balls, beside a list of the rest. The games must then confirm it.
bool TreeSurvey::add_last(std::string_view key, const Value& value, Path& path) {
  const Words& words = shapes_.words(key);
  const bool fill = words.has(Sense::fill) && words.has_any({Sense::ball, Sense::card});
  const bool tenth = is_among(words.letters, "lastframe tenthframe finalframe lastturn tenth") ||
                     (words.sense == Sense::frame && numbers_in(key) == std::vector{game_frames});
  if (!(fill || tenth) || shapes_.is_ignored(key) || value.starts_with(Value::Kind::object))
    return false;
  if (value.is(Value::Kind::object)) {
    if (tenth && shapes_.is_frame(value)) add_frame_at(game_frames, value, path.at_key(key));
    return tenth && shapes_.is_frame(value);
  }
  if (Field* field =
          assign(path.at_key(key), {.role = fill ? Role::fill : Role::marks, .frame = game_frames}))
    lasts_.push_back(field);
  return true;
}

void TreeSurvey::settle_lasts(const std::function<Fit()>& run) {
  const std::vector<Field*> fields = std::exchange(lasts_, {});
  std::vector<Field> unread;
  unread.reserve(fields.size());
  for (const Field* field : fields)
    unread.push_back({.name = field->name, .optional = field->optional});
  const auto swap_all = [&] {
    for (std::size_t i = 0; i < fields.size(); ++i) std::swap(*fields[i], unread[i]);
  };
  const int with = run().legal;
  swap_all();
  if (run().legal <= with) swap_all();
}

// The object of a frame whose key says which it is.
void TreeSurvey::add_frame_at(int frame, const Value& object, Path& path) {
  const std::size_t keys = layout_.keys.size();
  const std::size_t figures = candidates_.size();
  add_frame(object, path);
  for (std::size_t i = keys; i < layout_.keys.size(); ++i) layout_.keys[i].frame = frame;
  for (MaybeFigure& figure : std::span(candidates_).subspan(std::min(figures, candidates_.size())))
    figure.family = figure.words.letters;
}

// `f1`, `f1_t1` or `roll1`, in a game's own object.
void TreeSurvey::add_numbered(const Value& object, Path& path) {
  std::array<int, 2> from{1, 1};
  int most = 0;
  for_members(object, [&](const Value& key, const Value& value) {
    const std::vector<int> numbers =
        shapes_.is_numbered(key.text(), value) ? numbers_in(key.text()) : std::vector<int>();
    for (std::size_t i = 0; i < std::min<std::size_t>(numbers.size(), 2); ++i)
      from[i] = std::min(from[i], numbers[i]);
    if (!numbers.empty()) most = std::max(most, numbers[0]);
  });
  for_members(object, [&](const Value& key, const Value& value) {
    const Words& words = shapes_.words(key.text());
    if (words.sense == Sense::fill)
      assign(path.at_key(key.text()), {.role = Role::fill, .frame = game_frames});
    std::vector<int> numbers = numbers_in(key.text());
    if (numbers.empty() || !shapes_.is_numbered(key.text(), value)) return;
    Path& inner = path.at_key(key.text());
    const int first = std::clamp(numbers[0] + 1 - from[0], 1, 99);
    const int frame = std::min(first, game_frames);
    if (numbers.size() > 1) {
      assign(inner, {.role = Role::pins,
                     .frame = frame,
                     .ball = std::clamp(numbers[1] + 1 - from[1], 1, 9) + 2 * (first - frame)});
    } else if (most > game_frames + 2 || (words.has(Sense::ball) && !words.has(Sense::frame))) {
      assign(inner, {.role = Role::pins, .ball = first});
    } else if (value.is(Value::Kind::object)) {
      add_frame_at(frame, value, inner);
    } else {
      assign(inner, {.role = Role::marks, .frame = frame});
    }
  });
}

// The object of one frame or one ball.
void TreeSurvey::add_frame(const Value& object, Path& path) {
  int from = 1;
  int best = 0;
  // Balls one by one say more than a list of them, and that more than their sum.
  bool leave = false;
  for_members(object, [&](const Value& key, const Value& value) {
    leave |= shapes_.is_leave(key.text(), value);
  });
  const auto claim = [&](std::string_view key, const Value& value) {
    // Beside a leave, a count needs no word.
    if (leave && !shapes_.holds_balls_of_frame(key, value))
      return value.is(Value::Kind::number) && is_ball(value.text()) &&
                     may_be_figure(shapes_.words(key)) && !shapes_.words(key).has(Sense::running)
                 ? 1
                 : 0;
    if (!shapes_.holds_balls_of_frame(key, value) || value.is(Value::Kind::null)) return 0;
    return shapes_.is_numbered(key, value)             ? 4
           : shapes_.words(key).sense == Sense::fill   ? 0
           : value.is(Value::Kind::list)               ? 3
           : shapes_.words(key).sense == Sense::points ? 1
                                                       : 2;
  };
  for_members(object, [&](const Value& key, const Value& value) {
    best = std::max(best, claim(key.text(), value));
    if (shapes_.is_numbered(key.text(), value) && numbers_in(key.text()) == std::vector{0})
      from = 0;
  });
  const auto is_one_ball = [&](std::string_view key, const Value& value) {
    return value.scalar() && !path.name.ends_with("rames/*") &&
           shapes_.words(key).sense != Sense::card &&
           (is_ball(value.text(), options_.game.rules) ||
            (value.is(Value::Kind::number) && !shapes_.has_key(object, {Sense::frame})));
  };
  // One ball's figures say nothing of its frame.
  bool of_ball = false;
  for_members(object, [&](const Value& key, const Value& value) {
    of_ball |= best == 2 && claim(key.text(), value) == best && is_one_ball(key.text(), value) &&
               !path.game;
  });
  bool taken = path.balls && path.field == nullptr;
  for_members(object, [&](const Value& key, const Value& value) {
    if (layout_.keys.size() > max_keys) return;
    const std::string_view text = key.text();
    const Words& words = shapes_.words(text);
    if (best == 0 && !taken && shapes_.is_leave(text, value) && numbers_in(text).empty())
      return (void)assign(path.at_key(text), {.role = Role::standing});
    if (claim(text, value) == 0 && add_leave(text, value, path, false)) return;
    Path& inner = path.at_key(text);
    const bool balls = !shapes_.is_ignored(text) && best > 0 && claim(text, value) == best;
    if (best == 4 && shapes_.holds_balls_of_frame(text, value) &&
        (shapes_.is_numbered(text, value) || words.sense == Sense::fill)) {
      if (words.sense == Sense::fill) return (void)assign(inner, {.role = Role::fill});
      const int ball = words.ordinal() > 0 ? words.ordinal() : numbers_in(text).back() + 1 - from;
      const std::size_t keys = layout_.keys.size();
      value.scalar() ? (void)assign(inner, {.role = Role::pins, .ball = ball})
                     : add_frame(value, inner);
      for (std::size_t i = keys; i < layout_.keys.size(); ++i)
        layout_.keys[i].ball = layout_.keys[i].role == Role::other ? 0 : ball;
    } else if (balls && (inner.balls || !std::exchange(taken, true))) {
      for (const Value item : value) {
        if (item.is(Value::Kind::object)) add_frame(item, inner.at_item());
      }
      if (value.scalar() || !value.starts_with(Value::Kind::object))
        assign(inner, {.role = is_one_ball(text, value) ? Role::pins : Role::marks});
    } else if (words.sense == Sense::frame && value.is(Value::Kind::number)) {
      // An id may be any number.
      assign(inner, {.role = to_lower(text).ends_with("id") ? Role::label : Role::frame_number});
    } else if (words.sense == Sense::ball && value.is(Value::Kind::number)) {
      assign(inner, {.role = Role::ball_number});
    } else if (layout_.game == Extent::row || !path.game) {
      shapes_.is_ignored(text)
          ? (void)assign(inner, {.role = Role::ignore})
          : add_leaf(value, inner, value.scalar() && !of_ball ? words : Words{Sense::other}, true);
    }
  });
}

void TreeSurvey::add_balls(const Value& value, Path& path, const Words& key) {
  if (shapes_.has_numbered_game(value)) {
    add_numbered(value, path);
    return for_members(value, [&](const Value& other, const Value&) {
      if (layout_.keys.size() <= max_keys) path.at_key(other.text());
    });
  }
  if (value.is(Value::Kind::object)) return add_frame(value, path);
  if (!value.starts_with(Value::Kind::object))
    return (void)assign(path, {.role = key.sense == Sense::card ? Role::card : Role::game});
  for (const Value item : value) {
    if (item.is(Value::Kind::object)) add_frame(item, path.at_item());
  }
}

}  // namespace tenpin
