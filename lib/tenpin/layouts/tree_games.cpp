#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/layouts/tree_games.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Value::Kind;

// An object with more members is a map of players or games, whose keys need not be kept.
constexpr std::size_t max_members = 256;

Role role_of(const Member& member) { return member.field->role; }

bool heads_balls(const Member& member) {
  return role_of(member) >= Role::frame && role_of(member) <= Role::roll;
}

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

bool gives_name(const Member& member) {
  return role_of(member) == Role::name && member.value.scalar();
}

bool tells_absence(const Member& member) {
  return member.value.scalar() &&
         (member.value.is(Kind::boolean)
              ? member.value.text().size() == 4 && says_absent(member.key.text())
              : says_absent(member.value.text()));
}

// A player or a team may be a text, or an object with a name of its own.
std::string_view name_in(const Value& value, Fields& fields) {
  std::string_view name = trim(value.text());
  if (!value.is(Kind::object)) return value.is(Kind::boolean) ? "" : name;
  for_members(value, fields, [&](const Member& member) {
    if (gives_name(member) ||
        (name.empty() && member.value.scalar() && to_lower(member.key.text()) == "id"))
      name = trim(member.value.text());
  });
  return name;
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
  for (Value key = value.begin(); value.is(Kind::object) && key != value.end() && keys.size() < 60;
       ++ ++key) {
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

void TreeGames::read_labels(std::span<const Member> members, Scope& scope, std::string& name) {
  std::string_view player, title, first, last, id;
  for (const Member& member : members) {
    const Role role = role_of(member);
    const std::string_view text = trim(member.value.text());
    if (role == Role::name && member.field->game == 0) {
      const bool plain =
          member.key.text().size() == 4;  // `name`, which a league or a game has too.
      (plain ? title : player) = name_in(member.value, desk_.fields);
      if (member.value.is(Kind::object) && !plain) {
        std::vector<Member> inner;
        for_members(member.value, desk_.fields, [&](const Member& part) {
          if (part.value.scalar() && inner.size() < max_members) inner.push_back(part);
        });
        Scope own{.roster = true};
        read_labels(inner, own, name);
        player = own.labels.name;
        id = own.labels.id;
      }
    }
    if (role == Role::team && !member.value.is(Kind::list))
      scope.labels.team = name_in(member.value, desk_.fields);
    if (text.empty()) continue;
    if (role == Role::first_name ||
        (role == Role::roll && member.value.is(Kind::text) && count_name_letters(text) > 0))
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
    if (scope.roster && !scope.of_player && scope.labels.team.empty() &&
        !is_title(scope.labels.name))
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
    if (auto finding = find_unread(other.value.cell(), *other.field, entry_))
      play.findings.push_back(std::move(*finding));
    return;
  }
  if (!play.draft.game || !could_be_game(other.value, desk_.fields)) return;
  Play second;
  TreeBalls(desk_, "").read(other.value, to_lower(other.key.text()) == "frames", second);
  if (second.draft.game == play.draft.game || (!second.draft.game && !gives_balls(other))) return;
  play.findings.push_back(other.value.cell().locate(
      {.code = Code::second_game,
       .message = "this object holds two different games",
       .label = describe(play.draft) + " and " +
                (second.findings.empty() ? describe(second.draft) : "no game"),
       .help = "give each an object of its own; or pass --ignore " + quote(other.key.text())}));
}

bool TreeGames::lists_games(const Value& value) const {
  return !value.empty() && !value.begin().is(Kind::number) && value.is(Kind::list) &&
         !is_one_game(value, desk_.fields) &&
         (value.begin().is(Kind::object) || could_be_game(value.begin(), desk_.fields));
}

bool TreeGames::read_own_game(const Value& object, std::span<const Member> members,
                              const Scope& scope) {
  const Member* own = nullptr;
  const auto claim = [&](const Member& member) {
    return std::pair(could_be_game(member.value, desk_.fields), role_of(member) == Role::card);
  };
  std::size_t headed = 0;
  for (const Member& member : members) {
    headed += heads_balls(member) ? 1U : 0U;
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
    std::ranges::copy_if(members, std::back_inserter(balls), heads_balls);
    balls_.read(balls, play);
  }
  const bool nothing =
      !play.draft.game && own != nullptr && !could_be_game(own->value, desk_.fields);
  if (nothing && std::ranges::any_of(members, tells_absence)) {
    play.kind = Play::Kind::absent;
    play.findings.clear();
  }
  add_figures(members, scope, play.figures);
  for (const Member& member : members) {
    const bool of_games = role_of(member) == Role::games || role_of(member) == Role::game;
    if (&member != own && !of_games &&
        (!member.value.scalar() || member.value.text().size() >= shortest_game))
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

// `keyed` says that the keys of this object may be names.
bool TreeGames::visit_member(const Member& member, Scope scope, bool keyed, bool beside_game) {
  const Role role = role_of(member);
  const Value& value = member.value;
  const bool of_games = role == Role::games || role == Role::game;
  if (role == Role::ignored ||
      (value.scalar() && !of_games && (beside_game || value.text().size() < shortest_game)))
    return false;
  if (value.scalar() && role != Role::game && !could_be_game(value, desk_.fields)) {
    entry_.start(value.line());
    auto finding = find_unread(value.cell(), *member.field, entry_);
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
  const bool found = (listed ? visit_list(value, scope) : visit(value, scope)) || (of_games && !value.scalar());
  member.field->used |= found;
  return found;
}

bool TreeGames::visit_object(const Value& object, Scope scope) {
  std::vector<Member>& members = members_[depth_++];
  members.clear();
  bool all_unknown = true;
  for_members(object, desk_.fields, [&](const Member& member) {
    if (members.size() < max_members) members.push_back(member);
    all_unknown &= role_of(member) <= Role::other &&
                   (!member.value.scalar() || member.value.text().size() >= shortest_game);
  });
  std::string name;
  const std::string_view outer = scope.labels.name;
  read_labels(members, scope, name);
  const std::size_t before = games_;
  bool found = true;
  if (const Member* twice = find_duplicate(members)) {
    start(object, scope)
        .spoil(
            twice->key.cell().locate({Code::duplicate_key, fmt::format("the key {} comes twice",
                                                                       quote(twice->key.text()))}));
    give();
  } else {
    const bool unnamed = scope.labels.name.data() == outer.data();
    // Beside `Ann`, a key such as `Mark` or `Lane` is a name too.
    const bool by_name = unnamed &&
                         std::ranges::any_of(members,
                                             [&](const Member& member) {
                                               return role_of(member) == Role::unknown &&
                                                      may_be_name(member.key.text()) &&
                                                      (lists_games(member.value) ||
                                                       could_be_game(member.value, desk_.fields));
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
      if (!member.value.scalar() || member.value.text().size() >= shortest_game ||
          role_of(member) == Role::game)
        descend(member);
    }
    if (!own) found |= read_totals(object, members, scope, games_ - before);
    if (!found && scope.expected) give_no_game(object, scope);
  }
  --depth_;
  return found || scope.expected;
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
  const bool totals = std::ranges::any_of(members, [](const Member& member) {
    return (role_of(member) == Role::total || role_of(member) == Role::series) &&
           member.value.is(Kind::number);
  });
  const bool absent = games == 0 && scope.expected && std::ranges::any_of(members, tells_absence);
  // With no player or series, a `total` around games may be a count of them.
  const bool series = std::ranges::count(members, Role::series, role_of) > 0;
  if (!absent && (!totals || (games == 0 ? !scope.expected
                                         : !series && scope.labels.name.empty() && games > 1)))
    return false;
  Play& play = start(object, scope);
  play.kind = absent ? Play::Kind::absent : Play::Kind::no_balls;
  add_figures(members, scope, games > 0 ? entry_.figures : play.figures);
  if (games == 0) {
    give();
    return true;
  }
  std::erase_if(entry_.figures, [&](const Figure& figure) {
    return figure.field->role == Role::handicap || parse_whole(figure.cell.text) == games;
  });
  entry_.kind = Entry::Kind::sum;
  entry_.covers = games;
  desk_.sink.take(entry_);
  return true;
}

bool TreeGames::visit_list(const Value& list, Scope scope) {
  // What the first items are, the others should be.
  Value item = list.begin();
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
  const bool totals = value.is(Kind::list) && !value.empty() && value.begin().is(Kind::number) &&
                      parse_whole(value.begin().text()) > 99;
  if (value.is(Kind::list) && (totals || !is_one_game(value, desk_.fields)))
    return visit_list(value, scope);
  if (!scope.expected && !could_be_game(value, desk_.fields)) return false;
  const bool number = value.is(Kind::number) && value.text().size() < shortest_game;
  if ((number && parse_whole(value.text()) > rack_pins) || marks_absence(value.text())) {
    Play& play = start(value, scope);
    play.kind = number ? Play::Kind::no_balls : Play::Kind::absent;
    play.figures.push_back(
        {&desk_.fields.add("value", "in the place of a game", {Role::game}), value.cell()});
  } else if (number || value.is(Kind::null) || value.is(Kind::boolean)) {
    give_no_game(value, scope);
    return true;
  } else {
    balls_.read(value, false, start(value, scope));
  }
  give();
  return true;
}

void TreeGames::read(const Document& document) {
  if (document.fault) {
    entry_.start(document.fault->line);
    entry_.add().spoil(*document.fault);
    return give();
  }
  const Value root = document.tree->root();
  // A YAML document may be empty, or only say what the others are.
  const bool yaml = desk_.description == "yaml";
  if (!visit(root, {.expected = !yaml || root.is(Kind::list)}) && yaml && !root.is(Kind::null)) {
    desk_.sink.take({.line = root.line(), .use = "a document with no game"});
  }
}

}  // namespace tenpin
