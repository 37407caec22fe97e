// The keys beside the games of a tree: who, when, and the recorded figures.
#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/inference/tree_survey.hpp>
#include <tenpin/layouts/tree_reader.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

// A value that is no label: a figure if its words and the games allow.
void TreeSurvey::add_leaf(const Value& value, Path& path, const Words& words, bool of_frames,
                          int number) {
  const bool list = value.is(Value::Kind::list);
  Field* field = assign(path, {});
  if (field == nullptr || !may_be_figure(words) || value.is(Value::Kind::object) ||
      (list && !is_flat_game(value) && !words.known()))
    return;
  if (words.sense == Sense::series) {
    if (!of_frames)
      *field = {
          .name = field->name, .role = Role::series, .plus = Plus::either, .optional = later_};
  } else if (number > 0 && number <= game_frames && !list && !of_frames) {
    // `score1` to `score10` must show what they are.
    field->frame = number;
    candidates_.push_back(
        {field, words.has(Sense::frame) ? words : Words{Sense::unknown}, words.letters, true});
  } else if (list || of_frames) {
    // The reader numbers its frames.
    Words running = words;
    if (list && words.known()) running = read_words("running");
    candidates_.push_back({field, running, "", true});
  } else {
    candidates_.push_back({field, words});
  }
}

void TreeSurvey::add_label(std::string_view key, const Value& value, Path& path,
                           const Around& around, bool of_game) {
  const Words& words = shapes_.words(key);
  if (!value.scalar() && !words.known() && path.field != nullptr) return;
  if (count_name_letters(value.text()) > 1 && words.sense != Sense::note &&
      layout_.rows.size() < 8 &&
      shapes_.words(note_in(value.text()).empty() ? value.text().substr(0, 8)
                                                  : note_in(value.text()))
              .sense == Sense::absent)
    learn_label(value.text(), layout_.rows);
  if (value.is(Value::Kind::object) && (words.known() || !of_game) && words.sense != Sense::note) {
    // A player, a team or a score may be an object of its own.
    const Role outer = label_role(words);
    for_members(value, [&](const Value& name, const Value& member) {
      if (layout_.keys.size() > max_keys) return;
      const Words& inner = shapes_.words(name.text());
      const bool player = outer == Role::player || words.letters == "profile";
      Path& at = path.at_key(name.text());
      // A database may wrap each value in an object that names its type.
      if (value.size(3) == 2 && member.scalar() &&
          is_among(inner.letters,
                   "s n value stringvalue integervalue doublevalue numberint numberlong"))
        return add_label(key, member, at, around, of_game);
      // Figures under `stats` may be the season's, and so must show what they are.
      if (of_game && words.sense == Sense::title && inner.sense == Sense::total)
        return add_leaf(member, at, {Sense::unknown}, false);
      if (player || (may_be_figure(words) && words.known()))
        return add_label(name.text(), member, at, {.players = player}, of_game && !player);
      assign(at, {.role = inner.sense == Sense::name && outer > Role::player && outer <= Role::event
                              ? outer
                              : Role::other});
    });
    if (!value.empty()) return;
  }
  if (path.field != nullptr) return;
  Field field{.role = label_role(words)};
  if (words.sense == Sense::first && value.is(Value::Kind::text) &&
      count_name_letters(value.text()) > 0)
    field.role = Role::first_name;
  if (words.sense == Sense::number && around.players && to_lower(key) == "id")
    field.role = Role::player_id;
  if (words.sense == Sense::name &&
      (around.teams || around.of_player || (!around.players && is_title(value.text()))))
    field.role = around.teams ? Role::team : Role::label;
  const std::vector<int> numbers = numbers_in(key);
  if (!value.scalar() || !numbers.empty()) field.role = Role::other;
  edit_field(field, key, options_);
  if (field.role != Role::other && field.role != Role::total) {
    Field* added = assign(path, field);
    if (field.role != Role::player && field.role != Role::first_name) return;
    // The name further out was the team's.
    for (const Path* outer = path.parent->parent;
         outer != nullptr && (around.players || words.sense != Sense::name);
         outer = outer->parent) {
      if (const auto title = titles_.find(outer); title != titles_.end())
        title->second->role = Role::team;
    }
    if (words.sense == Sense::name && !around.players) titles_[path.parent] = added;
  } else if (of_game) {
    add_leaf(value, path, words, layout_.game != Extent::row, numbers.size() == 1 ? numbers[0] : 0);
  } else {
    const bool sum = words.known() && (numbers.empty() || words.letters != "score") &&
                     key != "_score" && (!words.has(Sense::handicap) || words.has(Sense::with)) &&
                     (words.sense == Sense::total || words.sense == Sense::series ||
                      words.sense == Sense::scratch ||
                      (words.has(Sense::total) && words.only({Sense::team, Sense::total})) ||
                      (words.letters == "scores" && value.is(Value::Kind::list)));
    const bool totals = value.is(Value::Kind::list) && value.starts_with(Value::Kind::number);
    assign(path, sum && (value.scalar() || totals)
                     ? Field{.role = Role::total,
                             .plus = words.has(Sense::scratch) ? Plus::none : Plus::either}
                     : Field());
  }
}

}  // namespace tenpin
