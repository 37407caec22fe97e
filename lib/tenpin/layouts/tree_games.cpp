#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/layouts/tree_games.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Value::Kind;

bool lists_players(std::string_view key) {
  return is_among(
      to_lower(key),
      "players bowlers rollers members roster athletes competitors participants entrants lineup");
}

bool has_member(const Value& object, Fields& fields, bool (*test)(const Member&)) {
  bool found = false;
  if (object.is(Kind::object))
    for_members(object, fields, [&](const Member& member) { found |= test(member); });
  return found;
}

// A member whose key an earlier one has, if it matters which is read.
const Member* find_duplicate(std::span<const Member> members) {
  for (const Member& member : members) {
    for (const Member* earlier = members.data();
         role_of(member) > Role::label && earlier != &member; ++earlier) {
      if (earlier->field == member.field && earlier->key.text() == member.key.text())
        return &member;
    }
  }
  return nullptr;
}

}  // namespace

Play& TreeGames::start(const Value& value, const Scope& scope) {
  entry_.start(value.line());
  entry_.labels = scope.labels;
  Play& play = entry_.add();
  play.number = scope.number;
  return play;
}

void TreeGames::give() {
  ++games_;
  any_balls_ |= !entry_.plays()[0].boxes.empty();
  desk_.sink.take(entry_);
}

void TreeGames::give_no_game(const Value& value, const Scope& scope) {
  std::string keys;
  for (Value key = value.begin(); key != value.end() && keys.size() < 60; ++ ++key) {
    keys.append(keys.empty() ? ": its keys are " : ", ").append(quote(key.text()));
  }
  // A file of objects that are no games gets one finding, and not one for each.
  const bool foreign =
      value.is(Kind::object) && !has_member(value, desk_.fields, [](const Member& member) {
        return role_of(member) == Role::card;
      });
  if (foreign && !any_balls_ && std::exchange(refused_one_, true)) {
    return desk_.sink.take({.line = value.line(), .use = "another object that is no game"});
  }
  start(value, scope)
      .spoil(value.cell().locate(
          {.code = Code::no_game,
           .message = "this value is no game" + keys,
           .help = "a game is a card, a list of pin counts or of frames, or an object with one of "
                   "them under card, rolls, throws or frames"}));
  give();
}

// `keyed` says that the keys of this object may be names.
bool TreeGames::visit_member(const Member& member, Scope scope, bool keyed, bool beside_game) {
  const Role role = role_of(member);
  const Value& value = member.value;
  const bool of_games = role == Role::games || role == Role::game;
  if (role == Role::ignored || (value.scalar() && !of_games && beside_game)) return false;
  if (value.scalar() && role != Role::game && !could_be_game(value, desk_.fields)) {
    entry_.start(value.line());
    auto finding = find_unread(value.cell(), *member.field, entry_, desk_.rules());
    if (finding) desk_.sink.report(std::move(*finding));
    return finding.has_value();
  }
  if (value.is(Kind::list) && !of_games && is_one_game(value, desk_.fields) &&
      (beside_game || (role == Role::other && !may_be_name(member.key.text()))))
    return false;

  const std::string_view key = trim(member.key.text());
  const bool numbered_player = role == Role::name && member.field->game > 0;
  const bool may_name = (role <= Role::other && !is_title(key) && !is_month(key)) ||
                        (scope.roster && !of_games && role != Role::card && may_be_name(key));
  if (numbered_player ||
      (may_name &&
       (beside_game || (keyed && (scope.roster || scope.labels.name.empty() || may_be_name(key)) &&
                        !scope.of_player)))) {
    if (!beside_game && !is_title(scope.labels.name) && scope.labels.team.empty())
      scope.labels.team = scope.labels.name;
    scope.labels.name = key;
    scope.labels.id = {};
  }
  if (beside_game && !of_games && role != Role::label) scope.of_player = false;
  if (is_date_or_time(key)) scope.labels.date = key;
  if (role == Role::game)
    scope.number = key.substr(std::min(key.find_first_of("0123456789"), key.size()));
  scope.roster = lists_players(key);
  scope.team = role == Role::team || to_lower(key) == "teams";
  scope.expected =
      of_games && !value.is(Kind::null) && !(value.is(Kind::object) && role == Role::games);
  if (scope.roster) scope.of_player = false;
  const bool listed = role == Role::games && value.is(Kind::list);
  const bool found =
      (listed ? visit_list(value, scope) : visit(value, scope)) || (of_games && !value.scalar());
  member.field->used |= found;
  return found;
}

bool TreeGames::visit_object(const Value& object, Scope scope) {
  std::vector<Member>& members = members_[depth_++];
  read_members(object, desk_.fields, members);
  const bool all_unknown = std::ranges::all_of(members, [](const Member& member) {
    return role_of(member) <= Role::other &&
           (!member.value.scalar() || is_game_sized(member.value.text()));
  });
  std::string name;
  const std::string_view outer = scope.labels.name;
  read_labels(members, scope, name);
  const std::size_t before = games_;
  bool found = true;
  if (scope.expected && is_row(members)) {
    refuse_table(object);
  } else if (const Member* twice = find_duplicate(members)) {
    start(object, scope)
        .spoil(
            twice->key.cell().locate({Code::duplicate_key, fmt::format("the key {} comes twice",
                                                                       quote(twice->key.text()))}));
    give();
  } else {
    const bool unnamed = scope.labels.name.data() == outer.data();
    // Beside `Ann`, a key such as `Mark` or `Lane` is a name too. Inside Ann, `May` alone is a
    // month.
    const bool by_name =
        unnamed &&
        std::ranges::any_of(
            members,
            [&](const Member& member) {
              return role_of(member) == Role::unknown && may_be_name(member.key.text()) &&
                     (outer.empty() || !is_month(member.key.text())) &&
                     (lists_games(member.value) || could_be_game(member.value, desk_.fields));
            }) &&
        std::ranges::count(members, Role::card, role_of) == 0;
    scope.roster |= by_name;
    const bool own = found = !by_name && read_own_game(object, members, scope);
    const auto descend = [&](const Member& member) {
      if (own && gives_balls(member)) return;
      if (own && heads_balls(member)) return;
      const bool keyed = unnamed && (scope.roster || (all_unknown && members.size() > 1) ||
                                     may_be_name(member.key.text()));
      found |= visit_member(member, scope, keyed, own);
    };
    if (members.size() == max_members) for_members(object, desk_.fields, descend);
    for (const Member& member :
         members.size() < max_members ? std::span(members) : std::span<Member>()) {
      if (!member.value.scalar() || is_game_sized(member.value.text()) ||
          role_of(member) == Role::game)
        descend(member);
    }
    if (!own) found |= read_totals(object, members, scope, games_ - before);
    if (!found && scope.expected) give_no_game(object, scope);
  }
  --depth_;
  return found || scope.expected;
}

bool TreeGames::visit_list(const Value& list, Scope scope) {
  Value item = list.begin();
  if (!list.empty() &&
      ((scope.expected && is_header(item, desk_.fields)) || holds_rows_of_balls(list))) {
    refuse_table(item);
    return true;
  }
  // What the first items are, the others should be.
  for (int i = 0; i < 8 && item != list.end() && (!scope.expected || !scope.roster); ++i, ++item) {
    scope.expected = scope.expected || could_be_game(item, desk_.fields) ||
                     has_member(item, desk_.fields, gives_balls);
    scope.roster =
        scope.roster ||
        (!scope.team && has_member(item, desk_.fields, gives_name) &&
         has_member(item, desk_.fields,
                    [](const Member& member) { return role_of(member) == Role::games; }) &&
         !scope.labels.team.empty() && !scope.of_player);
  }
  bool found = false;
  for (const Value each : list) found |= visit(each, scope);
  return found;
}

bool TreeGames::visit(const Value& value, const Scope& scope) {
  if (value.is(Kind::object)) return visit_object(value, scope);
  const bool totals =
      !value.empty() && value.begin().is(Kind::number) && read_whole(value.begin().text()) > 99;
  if (value.is(Kind::list) && (totals || !is_one_game(value, desk_.fields)))
    return visit_list(value, scope);
  if (!scope.expected && !could_be_game(value, desk_.fields)) return false;
  const bool number = value.is(Kind::number) && value.text().size() < shortest_game;
  if ((number && read_whole(value.text()) > rack_pins) || marks_absence(value.text())) {
    Play& play = start(value, scope);
    play.kind = number ? Play::Kind::no_balls : Play::Kind::absent;
    play.figures.push_back(
        {&desk_.fields.add("value", "in the place of a game", {Role::game}), value.cell()});
  } else if (number || value.is(Kind::null) || value.is(Kind::boolean)) {
    give_no_game(value, scope);
    return true;
  } else {
    Play& play = start(value, scope);
    balls_.read(value, false, play);
    for (const Member& member : balls_.left_over()) compare(member, play);
  }
  give();
  for (const Member& member : std::exchange(balls_.left_over(), {}))
    visit_member(member, scope, false, true);
  return true;
}

void TreeGames::read(const Document& document) {
  if (document.fault) {
    entry_.start(document.fault->line);
    entry_.add().spoil(*document.fault);
    return give();
  }
  const Value root = document.tree->root();
  under_header_ |= games_ == 0 && is_header(root, desk_.fields);
  if (under_header_ && root.is(Kind::list)) return refuse_table(root);
  // A YAML document may be empty, or only say what the others are.
  const bool yaml = desk_.description == "yaml";
  if (!visit(root, {.expected = !yaml || root.is(Kind::list)}) && yaml && !root.is(Kind::null)) {
    desk_.sink.take({.line = root.line(), .use = "a document with no game"});
  }
}

}  // namespace tenpin
