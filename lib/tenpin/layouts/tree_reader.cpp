#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/roster.hpp>
#include <tenpin/layouts/tree_reader.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using Kind = Value::Kind;

Finding report_no_game(const Value& value) {
  std::string keys;
  for_members(value, [&](const Value& key, const Value&) {
    if (keys.size() < 60)
      keys.append(keys.empty() ? ": its keys are " : ", ").append(quote(key.text()));
  });
  return value.cell().locate(
      {.code = Code::no_game,
       .message = "this value is no game" + keys,
       .help =
           "a game is a card, a list of pin counts or of frames, or an object with one of those"});
}

}  // namespace

void TreeReader::read_labels(const Value& object, const Path& path, Scope& scope) const {
  for_members(object, [&](const Value& key, const Value& value) {
    const Path* inner = path.find(key.text());
    if (inner == nullptr || inner->games || inner->balls) return;
    if (value.is(Kind::object)) return read_labels(value, *inner, scope);
    const std::string_view text = trim(value.text());
    if (inner->field == nullptr || text.empty()) return;
    const Role role = inner->field->role;
    if (role == Role::player && !value.is(Kind::boolean) && !std::exchange(scope.named, true))
      scope.labels.name = text;
    if (role == Role::first_name) scope.first_name = text;
    if (role == Role::last_name) scope.last_name = text;
    if (role == Role::player_id) scope.labels.id = text;
    if (role == Role::team) scope.labels.team = text;
    if (role == Role::date) scope.labels.date = text;
    if (role == Role::week) scope.labels.week = text;
    if (role == Role::event) scope.labels.event = text;
    if (role == Role::game_number) scope.number = text;
    if (role == Role::label || role == Role::date)
      scope.tag = scope.tag * 31 + std::hash<std::string_view>()(text);
    if (role == Role::frame_number) scope.frame = value.cell();
    if (role == Role::handicap) scope.handicap = {inner->field, value.cell()};
    scope.absent |= says_away(role, text) ||
                    (role != Role::ignore && text.size() > 1 && says_absent(text, layout_.rows));
  });
}

// Returns false, having given nothing, if the value has no game of its own, and may hold others.
bool TreeReader::give_game(const Value& value, const Path& path, const Scope& scope) {
  entry_.start(value.line());
  entry_.labels = scope.labels;
  entry_.tag = scope.tag;
  Play& play = entry_.add();
  play.draft = {};
  play.number = scope.number;
  game_.gather(value, path, play);
  const bool balls = game_.read(play);
  const auto holds_games = [](const auto& key) { return key.second->games; };
  if (!balls && value.is(Kind::object) && (path.any || std::ranges::any_of(path.keys, holds_games)))
    return false;
  if (scope.handicap && find_role(play.figures, Role::handicap) == nullptr)
    play.figures.push_back(*scope.handicap);
  if (!listed_totals_.empty()) {
    play.figures.push_back(listed_totals_.front());
    listed_totals_.pop_front();
  }
  const Figure* score = find_score(play.figures);
  const bool absent = scope.absent || says_absent(value.text(), layout_.rows) ||
                      (score != nullptr && marks_absence(score->cell.text));
  if (absent && !play.draft.game && play.boxes.size() < 2) {
    play.kind = Play::Kind::absent;
    play.findings.clear();
  } else if (!balls && score == nullptr && play.findings.empty()) {
    // Front matter.
    if (yaml_ && path.parent == nullptr && !scope.named && value.is(Kind::object)) {
      desk_.sink.take({.line = value.line(), .use = "a document with no game"});
      return true;
    }
    play.spoil(report_no_game(value));
  } else if (const Field* field = balls ? nullptr : path.first_balls()) {
    desk_.report_blank(value.cell(), *field, play.findings);
  }
  const auto series =
      std::stable_partition(play.figures.begin(), play.figures.end(), [](const Figure& figure) {
        return figure.field->role != Role::series && figure.field->role != Role::average;
      });
  entry_.figures.assign(series, play.figures.end());
  play.figures.erase(series, play.figures.end());
  desk_.sink.take(entry_);
  return true;
}

void TreeReader::give_part(const Value& value, const Path& path, const Scope& scope) {
  Play play;
  game_.gather(value, path, play, true);
  Portion part{kept_,
               value.line(),
               {},
               kept_ ? 2 * kept_->bytes() : 0,
               game_.frame_number() ? game_.frame_number() : scope.frame,
               game_.ball_number(),
               game_.boxes(),
               play.figures,
               play.findings,
               play.leaves};
  if (part.boxes.empty()) return desk_.sink.report(report_no_game(value));
  parts_.add(scope.labels, scope.number, std::move(part));
}

// The figures of an object that is no game are about the games inside it.
void TreeReader::read_sums(const Value& object, const Path& path, std::vector<Figure>& sums,
                           std::vector<Finding>& findings) {
  game_.check_keys(object, path, findings);
  for_members(object, [&](const Value& key, const Value& value) {
    const Path* inner = path.find(key.text());
    if (inner == nullptr || inner->games) return;
    if (value.is(Kind::object) && !inner->keys.empty())
      return read_sums(value, *inner, sums, findings);
    if (inner->field == nullptr) return;
    const Field& field = *inner->field;
    if (auto finding = game_.find_unread(value, field, {}))
      return findings.push_back(std::move(*finding));
    if (field.role != Role::total && field.role != Role::series) return;
    for (const Value item : value) listed_totals_.push_back({&field, item.cell()});
    if (!value.text().empty()) sums.push_back({&field, value.cell()});
  });
}

void TreeReader::visit_object(const Value& object, const Path& path, Scope scope) {
  const Scope outer = scope;
  scope.first_name = scope.last_name = {};
  scope.named = false;
  read_labels(object, path, scope);
  std::string name;
  if (!scope.first_name.empty() || !scope.last_name.empty()) {
    const bool own = scope.labels.name.data() != outer.labels.name.data();
    if (own && scope.last_name.empty() && scope.labels.name.find(scope.first_name) == npos)
      scope.last_name = scope.labels.name;
    const std::string_view first = (scope.first_name.empty() || scope.last_name.empty()) && own
                                       ? scope.labels.name
                                       : scope.first_name;
    scope.labels.name = name = first.ends_with(scope.last_name) && first != scope.last_name
                                   ? first
                                   : trim(fmt::format("{} {}", first, scope.last_name));
  }
  const bool renamed = scope.labels.name.data() != outer.labels.name.data();
  const bool new_id = scope.labels.id.data() != outer.labels.id.data();
  if (renamed != new_id)
    (renamed ? scope.labels.id : scope.labels.name) = renamed ? "" : scope.labels.id;

  if (path.game && layout_.game != Extent::row) return give_part(object, path, scope);
  std::vector<Figure> sums;
  if (!path.game || !give_game(object, path, scope)) {
    std::vector<Finding> findings;
    read_sums(object, path, sums, findings);
    for (Finding& finding : findings) desk_.sink.report(std::move(finding));
  }
  if (!sums.empty()) desk_.sink.open_group();
  for_members(object, [&](const Value& key, const Value& value) {
    const Path* inner = path.find(key.text());
    if (inner == nullptr || !inner->games) return;
    if (inner != path.any.get()) return visit(value, *inner, scope);
    Scope keyed = scope;
    if (path.any_role == Role::player) keyed.labels.id = {};
    if (path.any_role == Role::other && !inner->game) keyed.labels.event = key.text();
    if (path.any_role != Role::other)
      (path.any_role == Role::player ? keyed.labels.name
       : path.any_role == Role::team ? keyed.labels.team
                                     : keyed.labels.date) = trim(key.text());
    visit(value, *inner, keyed);
  });
  if (sums.empty()) return;
  parts_.finish();
  entry_.start(object.line());
  entry_.sum = RowRole{RowRole::Kind::sum};
  entry_.of_group = true;
  entry_.figures = std::move(sums);
  desk_.sink.take(entry_);
  desk_.sink.close_group();
}

void TreeReader::visit(const Value& value, const Path& path, const Scope& scope) {
  if (desk_.refusal) return;
  if (value.is(Kind::object)) return visit_object(value, path, scope);
  const bool empty = value.is(Kind::null) || (value.is(Kind::list) && value.empty());
  if (empty && !path.game) {
    // check_keys() answers for the keys that a layout names.
    if (path.varies && !desk_.allows_no_games(path.name))
      desk_.sink.report(value.cell().locate(
          {.code = Code::blank_field,
           .message = "there are no games here",
           .help = fmt::format("if that is allowed, list {} under optional in the layout",
                               quote(path.name))}));
    return;
  }
  const bool lists_games =
      value.is(Kind::list) && path.item && path.item->games && !(path.game && is_flat_game(value));
  const bool pair = lists_games && path.varies && path.parent->item && value.size(3) == 2 &&
                    value.begin().end().is(Kind::number) &&
                    could_be_game(value.begin(), desk_.rules());
  if (pair) {
    desk_.sink.report(value.cell().locate(
        {.code = Code::unknown_layout,
         .message = "this list may be a game and its total, or two games",
         .help = R"(write each game as an object, such as {"card": ..., "total": ...})"}));
  } else if (lists_games) {
    for (const Value item : value) visit(item, *path.item, scope);
  } else if (path.game) {
    give_game(value, path, scope);
  } else {
    auto finding =
        path.field != nullptr ? game_.find_unread(value, *path.field, {}) : report_no_game(value);
    if (finding) desk_.sink.report(std::move(*finding));
  }
}

void TreeReader::read(const Tree& tree) {
  const Value root = tree.root();
  if (root.is(Kind::null)) return;
  if (!layout_.doubt.empty() || (!paths_.games && !desk_.options.layout))
    return desk_.sink.take({.line = root.line(), .use = "a document with no game"});
  // The other parts of its game are in other documents.
  const bool part = paths_.game && layout_.game != Extent::row;
  kept_ = part ? tree.keep() : nullptr;
  visit(part ? kept_->root() : root, paths_, {});
  listed_totals_.clear();
  if (!part) parts_.finish();
}

}  // namespace tenpin
