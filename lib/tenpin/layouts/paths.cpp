#include <algorithm>
#include <tenpin/layouts/paths.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr std::array<std::pair<std::string_view, Role>, 4> wildcards{{{"{player}", Role::player},
                                                                      {"{team}", Role::team},
                                                                      {"{date}", Role::date},
                                                                      {"{key}", Role::other}}};

Path& make(std::unique_ptr<Path>& child, Path& parent, std::string_view step) {
  if (!child)
    child = std::make_unique<Path>(Path{std::string(parent.name).append("/").append(step), &parent,
                                        nullptr, step == "*" || step.starts_with('{')});
  return *child;
}

bool is_ball_or_frame(const Value& value) {
  constexpr std::size_t longest_frame = 8;  // "10 10 10"
  if (value.scalar())
    return value.text().size() <= longest_frame && !value.is(Value::Kind::boolean);
  for (const Value ball : value) {
    if (!ball.scalar() || !is_ball_or_frame(ball)) return false;
  }
  return value.is(Value::Kind::list) && value.size(5) <= 4;
}

}  // namespace

Path* Path::find(std::string_view key) const {
  const auto found = keys.find(key);
  return found == keys.end() ? any.get() : found->second.get();
}

// As in a JSON Pointer, ~1 is a slash. ~2 in front keeps a key from being a wildcard.
Path& Path::at_key(std::string_view key) {
  const std::string step = (key == "*" || key.starts_with('{') ? "~2" : "") + pointer_step(key);
  return make(keys[std::string(key)], *this, step);
}

const Field* Path::first_balls() const {
  const Field* found = field != nullptr && holds_balls(field->role) ? field : nullptr;
  const auto look_in = [&](const std::unique_ptr<Path>& inner) {
    if (found == nullptr && inner && (inner->balls || inner->games)) found = inner->first_balls();
  };
  look_in(item);
  look_in(any);
  for (const auto& [key, inner] : keys) look_in(inner);
  return found;
}

Path& Path::at_item() { return make(item, *this, "*"); }

Path& Path::at_any(Role role) {
  if (!any) any_role = role;
  return make(
      any, *this,
      std::ranges::find(wildcards, any_role, &std::pair<std::string_view, Role>::second)->first);
}

Path& Path::at(std::string_view path) {
  if (path.empty()) return *this;
  const std::string_view step = path.substr(1, path.find('/', 1) - 1);
  const std::string_view rest = path.substr(step.size() + 1);
  if (step == "*") return at_item().at(rest);
  for (const auto& [wildcard, role] : wildcards) {
    if (step == wildcard) return at_any(role).at(rest);
  }
  std::string key;
  for (std::size_t i = 0; i < step.size(); ++i) {
    const char escape = step[i] == '~' && i + 1 < step.size() ? step[++i] : '\0';
    if (escape != '2') key += escape == '0' ? '~' : escape == '1' ? '/' : step[i];
  }
  return at_key(key).at(rest);
}

void Path::mark_game() {
  game = true;
  for (Path* path = this; path != nullptr; path = path->parent) path->games = true;
}

void Path::set_field(const Field& own) {
  field = &own;
  for (Path* path = this; holds_balls(own.role) && path != nullptr && !path->game;
       path = path->parent)
    path->balls = true;
}

std::unique_ptr<Path> paths_of(const TreeLayout& layout) {
  auto root = std::make_unique<Path>();
  for (const std::string& game : layout.games) root->at(game).mark_game();
  for (const Field& key : layout.keys) root->at(key.name).set_field(key);
  return root;
}

bool holds_cells(const Value& value) {
  for (const Value item : value) {
    if (!item.scalar()) return false;
  }
  return !value.empty();
}

Cell shown_cell(const Value& value) {
  Cell cell = value.cell();
  if (!value.scalar()) cell.text = value.is(Value::Kind::list) ? "[...]" : "{...}";
  return cell;
}

bool is_rising(const Value& list) {
  int last = 0;
  if (!list.is(Value::Kind::list) || list.size(game_frames + 1) != game_frames) return false;
  for (const Value item : list) {
    const int number = item.is(Value::Kind::number) ? parse_whole(item.text()).value_or(-1) : -1;
    if (number < std::exchange(last, number)) return false;
  }
  return parse_whole(list.begin().text()) <= max_frame_score && last > max_frame_score;
}

bool is_flat_game(const Value& list) {
  // One faulty item decides nothing.
  int parts = 0;
  int others = 0;
  for (Value item = list.begin(); item != list.end() && parts + others < 4; ++item) {
    if (!item.is(Value::Kind::null)) ++(is_ball_or_frame(item) ? parts : others);
  }
  return list.is(Value::Kind::list) && parts > others &&
         !(list.starts_with(Value::Kind::number) && parse_whole(list.begin().text()) >= 100);
}

bool could_be_game(const Value& value, const Rules& rules) {
  if (value.scalar()) return 2 * find_game(value.text(), rules).size() > value.text().size();
  if (!is_flat_game(value)) return false;
  std::string text;
  for (Value item = value.begin(); item != value.end() && text.size() < 200; ++item) {
    text.append(item.text()).append(",");
    for (const Value ball : item) text.append(ball.text()).append(",");
  }
  // A list of 0 and 1 is flags.
  return !find_game(text, rules).empty() &&
         (text.find_first_not_of("01.,") != npos || text.find("10") != npos);
}

}  // namespace tenpin
