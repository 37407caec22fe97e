// Knows a table that is written as a tree. It is not read, so it must not be passed over.
#include <algorithm>
#include <tenpin/layouts/tree_games.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Value::Kind;

bool is_of_balls(Role role) { return role >= Role::card && role <= Role::pins; }

}  // namespace

// Whether an object is one ball or one frame, and no more.
bool TreeGames::is_row(std::span<const Member> members) const {
  const auto frame = std::ranges::find(members, Role::frame_number, role_of);
  const auto is_throw = [](const Member& member) {
    return member.field->pinfall && is_ball(member.value.text());
  };
  if (frame == members.end() && std::ranges::none_of(members, is_throw)) return false;
  // A game in progress may give its frame, and early on has no more balls than a frame has.
  if (desk_.options.game.partial && std::ranges::any_of(members, gives_balls) &&
      (frame == members.end() || parse_whole(frame->value.text()) <= game_frames / 2))
    return false;
  const auto is_more = [&](const Member& member) {
    return member.value.scalar() ? could_be_game(member.value, desk_.fields)
                                 : !is_part_of_game(member.value, desk_.fields);
  };
  const auto parts = std::ranges::count_if(members, is_of_balls, role_of);
  return parts > 0 && parts < game_frames - 2 && std::ranges::none_of(members, is_more);
}

// Whether a list that is not empty, and that no key speaks for, is a table with games in it.
bool TreeGames::holds_rows_of_balls(const Value& list) const {
  const Value first = list.begin();
  if (first.is(Kind::object)) {
    std::vector<Member> members;
    read_members(first, desk_.fields, members);
    return is_row(members) && list.size(game_frames) == game_frames;
  }
  if (!is_header(first, desk_.fields)) return false;
  for (const Value cell : first) {
    const Role role = desk_.fields.read(cell.text(), Lettering(cell.text())).role;
    // Standings have pins too.
    if (role == Role::frame_number || (is_of_balls(role) && role != Role::pins)) return true;
  }
  return false;
}

void TreeGames::refuse_table(const Value& row) {
  if (std::exchange(refused_table_, true))
    return desk_.sink.take({.line = row.line(), .use = "more of a table that is not read"});
  desk_.sink.report(row.cell().locate(
      {.code = Code::unknown_layout,
       .message = "this is in no layout that tenpin knows: a table written as " +
                  std::string(row.is(Kind::list) ? "a header and a list for each row"
                                                 : "an object for each ball or frame"),
       .help = "save the table as CSV, or give each game an object with its balls under rolls"}));
}

}  // namespace tenpin
