// Whose the games in an object are, and when they were bowled.
#include <fmt/core.h>

#include <tenpin/layouts/labels.hpp>
#include <tenpin/layouts/tree_games.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using Kind = Value::Kind;

// A player or a team may be a text, or an object with a name of its own.
std::string_view name_in(const Value& value, Fields& fields) {
  std::string_view name = trim(value.text());
  if (!value.is(Kind::object)) return value.is(Kind::boolean) ? "" : name;
  for_members(value, fields, [&](const Member& member) {
    if (gives_name(member) || (name.empty() && to_lower(member.key.text()) == "id"))
      name = trim(member.value.text());
  });
  return name;
}

}  // namespace

void TreeGames::read_labels(std::span<const Member> members, Scope& scope, std::string& name) {
  std::string_view player, title, first, last, id;
  for (const Member& member : members) {
    const Role role = role_of(member);
    const std::string_view text = trim(member.value.text());
    if (role == Role::name && member.field->game == 0) {
      const bool plain =
          member.key.text().size() == 4;  // `name`, which a league or a game has too.
      (plain ? title : player) = name_in(member.value, desk_.fields);
      if (member.value.is(Kind::object)) {
        std::vector<Member> inner;
        read_members(member.value, desk_.fields, inner);
        std::erase_if(inner, [](const Member& part) { return !part.value.scalar(); });
        Scope own{.roster = true};
        read_labels(inner, own, name);
        if (!own.labels.name.empty()) player = own.labels.name;
        if (!own.labels.id.empty()) id = own.labels.id;
      }
    }
    if (role == Role::team && !member.value.is(Kind::list))
      scope.labels.team = name_in(member.value, desk_.fields);
    if (text.empty()) continue;
    if (role == Role::first_name || (role == Role::roll && to_lower(member.key.text()) == "first" &&
                                     member.value.is(Kind::text) && count_name_letters(text) > 0))
      first = text;
    if (role == Role::last_name) last = text;
    if (role == Role::id ||
        (role == Role::label && scope.roster && to_lower(member.key.text()) == "id"))
      id = text;
    if (role == Role::date) scope.labels.date = text;
    if (role == Role::game_number && text.size() < shortest_game) scope.number = text;
    if (role == Role::handicap) scope.handicap = &member;
  }
  if (first.empty() && !last.empty()) first = player.empty() ? title : player;
  if (!first.empty() || !last.empty()) {
    player = name = first.ends_with(last) && first != last
                        ? std::string(first)
                        : std::string(trim(fmt::format("{} {}", first, last)));
  }
  if (player.empty() && (scope.roster || title.empty())) player = title.empty() ? id : title;
  if (!player.empty()) {
    // The name further out was the team's.
    if (scope.roster && scope.labels.team.empty() && !is_title(scope.labels.name))
      scope.labels.team = scope.labels.name;
    scope.labels.name = player;
    scope.labels.id = id;
    scope.of_player = true;
  } else if (!title.empty() && !scope.of_player &&
             (scope.labels.name.empty() || !is_title(title))) {
    scope.labels.name = title;
    scope.labels.id = id;
    if (scope.team) scope.labels.team = title;
  }
}

}  // namespace tenpin
