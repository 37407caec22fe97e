// What one object records: its own game and figures, or the sum of the games inside it.
#include <algorithm>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/layouts/tree_games.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Value::Kind;

bool tells_absence(const Member& member) {
  return member.value.is(Kind::boolean)
             ? member.value.text().size() == 4 && says_absent(member.key.text())
             : says_absent(member.value.text());
}

// `first` may be a first name.
bool holds_balls(const Member& member) {
  return heads_balls(member) &&
         (to_lower(member.key.text()) != "first" || count_name_letters(member.value.text()) == 0);
}

bool holds_game(const Value& value, Fields& fields) {
  for (const Value item : value) {
    if (could_be_game(item, fields) || holds_game(item, fields)) return true;
  }
  return false;
}

// A figure around games may count them. A plain `total` may count all those of which they are a
// page, as a key for pages shows or, with no player, its being unlike any sum of theirs.
bool is_count(const Figure& figure, std::span<const Member> members, std::size_t games,
              bool named) {
  const auto value = read_whole(figure.cell.text);
  if (value == games) return true;
  if (to_lower(figure.field->name) != "total") return false;
  const auto pages = [](const Member& member) {
    const std::string key = to_lower(member.key.text());
    return key.find("page") != std::string::npos || is_among(key, "limit offset skip next cursor");
  };
  return std::ranges::any_of(members, pages) ||
         (!named && games > 1 && (value <= games * max_frame_score || value > games * max_score));
}

}  // namespace

void TreeGames::add_figures(std::span<const Member> members, const Scope& scope,
                            std::vector<Figure>& figures) const {
  if (scope.handicap != nullptr)
    figures.push_back({scope.handicap->field, scope.handicap->value.cell()});
  for (const Member& member : members) {
    const Role role = role_of(member);
    if (!may_be_figure(role) || role == Role::handicap || gives_balls(member)) continue;
    // A score may have parts, such as `scratch` and `handicap`.
    if (is_figure(role) && member.value.is(Kind::object)) {
      for_members(member.value, desk_.fields, [&](const Member& part) {
        if (may_be_figure(role_of(part)) && part.value.is(Kind::number) &&
            figures.size() < max_members)
          figures.push_back({part.field, part.value.cell(), part.field->frame});
      });
    }
    if (!member.value.text().empty())
      figures.push_back({member.field, member.value.cell(), member.field->frame});
    const bool per_frame = member.value.is(Kind::list) &&
                           (is_figure(role) || member.value.size(game_frames + 1) == game_frames);
    int frame = 0;
    for (Value item = member.value.begin();
         per_frame && item != member.value.end() && frame <= game_frames; ++item) {
      if (++frame; !item.text().empty()) figures.push_back({member.field, item.cell(), frame});
    }
  }
}

// An object may give its game twice, as a card and as rolls. Anything else that could be a game is
// a finding.
void TreeGames::compare(const Member& other, Play& play) {
  const Role role = role_of(other);
  const bool listed = other.value.is(Kind::list) && (gives_balls(other) || role == Role::unknown);
  if (!listed) {
    if (auto finding = find_unread(other.value.cell(), *other.field, entry_, desk_.rules()))
      play.findings.push_back(std::move(*finding));
    return;
  }
  const bool one = could_be_game(other.value, desk_.fields);
  if (!play.draft.game || !(one || (gives_balls(other) && holds_game(other.value, desk_.fields))))
    return;
  Play second;
  TreeBalls(desk_, "").read(other.value, to_lower(other.key.text()) == "frames", second);
  if (second.draft.game == play.draft.game || (!second.draft.game && !gives_balls(other))) return;
  play.findings.push_back(other.value.cell().locate(
      {.code = Code::second_game,
       .message = "this object holds two different games",
       .label = describe(play.draft) + " and " +
                (!one                      ? "a list of games"
                 : second.findings.empty() ? describe(second.draft)
                                           : "no game"),
       .help = "give each an object of its own; or pass --ignore " + quote(other.key.text())}));
}

bool TreeGames::lists_games(const Value& value) const {
  return !value.empty() && !value.begin().is(Kind::number) && !is_one_game(value, desk_.fields) &&
         (value.begin().is(Kind::object) || could_be_game(value.begin(), desk_.fields) ||
          is_header(value.begin(), desk_.fields));
}

bool TreeGames::read_own_game(const Value& object, std::span<const Member> members,
                              const Scope& scope) {
  const Member* own = nullptr;
  const auto claim = [&](const Member& member) {
    return std::pair(could_be_game(member.value, desk_.fields), role_of(member) == Role::card);
  };
  std::size_t headed = 0;
  for (const Member& member : members) {
    headed += holds_balls(member) ? 1U : 0U;
    if (gives_balls(member) && !lists_games(member.value) &&
        (own == nullptr || claim(member) > claim(*own)))
      own = &member;
  }
  if (own == nullptr && headed < game_frames - 2) return false;

  Play& play = start(object, scope);
  if (own != nullptr) {
    balls_.read(own->value, (own->key.text()[0] | 0x20) == 'f', play);
  } else {
    std::vector<Member> balls;
    std::ranges::copy_if(members, std::back_inserter(balls), holds_balls);
    balls_.read(balls, play);
  }
  if (!play.draft.game && own != nullptr && std::ranges::any_of(members, tells_absence) &&
      !could_be_game(own->value, desk_.fields)) {
    play.kind = Play::Kind::absent;
    play.findings.clear();
  }
  add_figures(members, scope, play.figures);
  for (const Member& member : members) {
    const bool of_games = role_of(member) == Role::games || role_of(member) == Role::game;
    if (&member != own && !of_games &&
        (!member.value.scalar() || is_game_sized(member.value.text())))
      compare(member, play);
  }
  for (const Member& member : balls_.left_over()) compare(member, play);
  const auto is_second = [](const Finding& finding) { return finding.code == Code::second_game; };
  if (std::ranges::any_of(play.findings, is_second))
    play.spoil(Finding(*std::ranges::find_if(play.findings, is_second)));
  give();
  for (const Member& member : std::exchange(balls_.left_over(), {}))
    visit_member(member, scope, false, true);
  return true;
}

// An object with no balls may record the sum of the games inside it, or one game's total.
bool TreeGames::read_totals(const Value& object, std::span<const Member> members,
                            const Scope& scope, std::size_t games) {
  for (const Member& member : members) {
    const bool scores = is_figure(role_of(member)) || to_lower(member.key.text()) == "scores";
    if (!scores || !member.value.is(Kind::list) || games == 0 ||
        member.value.size(games + 1) != games || !member.value.begin().is(Kind::number))
      continue;
    for (std::size_t later = games; const Value total : member.value) {
      start(total, scope);
      entry_.kind = Entry::Kind::sum;
      entry_.covers = 1;
      entry_.skips = --later;
      entry_.figures = {{&desk_.fields.add("key", member.key.text(), {Role::total}), total.cell()}};
      desk_.sink.take(entry_);
    }
  }
  const auto counts = [&](const Figure& figure) {
    return games > 0 && is_count(figure, members, games, !scope.labels.name.empty());
  };
  const bool totals = std::ranges::any_of(members, [&](const Member& member) {
    return (role_of(member) == Role::total || role_of(member) == Role::series) &&
           member.value.is(Kind::number) && !counts({member.field, member.value.cell()});
  });
  const bool absent = games == 0 && scope.expected && std::ranges::any_of(members, tells_absence);
  if (!absent && (!totals || (games == 0 && !scope.expected))) return false;
  Play& play = start(object, scope);
  play.kind = absent ? Play::Kind::absent : Play::Kind::no_balls;
  add_figures(members, scope, games > 0 ? entry_.figures : play.figures);
  if (games == 0) {
    give();
    return true;
  }
  std::erase_if(entry_.figures, [&](const Figure& figure) {
    return figure.field->role == Role::handicap || counts(figure);
  });
  entry_.kind = Entry::Kind::sum;
  entry_.covers = games;
  desk_.sink.take(entry_);
  return true;
}

}  // namespace tenpin
