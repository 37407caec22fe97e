
#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/inference/tree_survey.hpp>
#include <tenpin/layouts/tree_reader.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using Kind = Value::Kind;

constexpr int sample_games = 1000;

// Ends a trial once it has seen enough games.
struct Bounded final : EntrySink {
  void take(Entry& entry) override {
    trial.take(entry);
    if (++games == sample_games) desk->refusal = "enough";
  }
  void report(Finding) override {}

  Fit trial;
  Desk* desk = nullptr;
  int games = 0;
};

}  // namespace

// Returns the field if it is new. One that was not checked may yet turn out to hold balls.
Field* TreeSurvey::assign(Path& path, Field field) {
  field.name = path.name;
  field.optional = later_;
  if (path.field == nullptr) {
    path.set_field(layout_.keys.emplace_back(std::move(field)));
    return &layout_.keys.back();
  }
  // A lone X may have been a frame.
  const bool frames = field.role == Role::marks && path.field->role == Role::pins &&
                      path.field->ball == 0 && layout_.game != Extent::row;
  if (frames || (holds_balls(field.role) && path.field->role <= Role::other &&
                 path.field->role != Role::ignore)) {
    Field& known = *std::ranges::find(layout_.keys, path.name, &Field::name);
    std::erase_if(candidates_, [&](const MaybeFigure& each) { return each.field == &known; });
    path.set_field(known = std::move(field));
  }
  return nullptr;
}

void TreeSurvey::make_game(Path& path) {
  ++games_;
  if (!path.game) layout_.games.push_back(path.name);
  if (!path.game) path.mark_game();
}

void TreeSurvey::visit_object(const Value& object, Path& path, Around around) {
  // Most objects are like the last.
  bool known = path.game;
  for_members(object, [&](const Value& key, const Value& value) {
    const Path* inner = known ? path.find(key.text()) : nullptr;
    known = inner != nullptr && inner->field != nullptr && !inner->games && !inner->item &&
            inner->field->role > Role::other && !value.is(Kind::object) &&
            (value.scalar() || inner->balls);
    known = known || (inner != nullptr && value.scalar() && inner->field != nullptr &&
                      value.text().size() < 4);
  });
  if (known && (games_ > sample_games || later_)) return (void)++games_;

  const bool named =
      shapes_.has_key(object, {Sense::player, Sense::name, Sense::first_name, Sense::last_name});
  bool person = around.named;
  for_members(object, [&](const Value& key, const Value& value) {
    person |=
        shapes_.words(key.text()).sense == Sense::name && value.scalar() && !is_title(value.text());
  });
  const bool headed = shapes_.has_key(object, {Sense::card});
  const auto keyed_as = [&](std::string_view key, const Value& value) -> std::optional<Role> {
    const Words& words = shapes_.words(key);
    if (path.keys.contains(key) &&
        (path.keys.find(key)->second->games || path.keys.find(key)->second->balls))
      return std::nullopt;
    if (words.has_any({Sense::card, Sense::games, Sense::players, Sense::game}) ||
        shapes_.is_ignored(key) || key.find_first_of("_$") == 0 || !shapes_.holds_games(value))
      return std::nullopt;
    if (is_date_or_time(key)) return Role::date;
    // `player1`, or an id such as `u9x7`, gives way to a name.
    const bool id = std::ranges::any_of(digits_of(key), is_ascii_letter) ||
                    (key.starts_with('-') && !digits_of(key).empty());
    if (!around.teams && ((id && around.named) ||
                          ((id || (words.sense == Sense::player && !digits_of(key).empty())) &&
                           shapes_.has_key(value, {Sense::name, Sense::player}))))
      return Role::other;
    if (around.teams && !named && (!words.known() || may_be_name(key))) return Role::team;
    if ((is_title(key) && (std::ranges::any_of(key, is_digit) || !words.known())) ||
        (is_month(key) && !around.players && path.parent != nullptr))
      return Role::other;
    if (words.sense == Sense::player && is_digit(key.back())) return Role::player;
    if (count_name_letters(key) == 0 ||
        (is_month(key) && starts_lower_case(key) && !around.players))
      return Role::other;
    bool only_games = object.size(4) > 2 && !around.expected && !person && !headed;
    int tried = 0;
    for_members(object, [&](const Value&, const Value& other) {
      only_games = only_games && (++tried > 8 || shapes_.holds_games(other));
    });
    const bool name =
        (may_be_name(key) && (!words.known() || path.any || only_games)) ||
        ((!words.known() || key == "mark") && (around.players || only_games || path.any));
    // Beside a player's own game, another may have theirs.
    const bool guest = headed && !value.scalar() && !is_flat_game(value) &&
                       ((may_be_name(key) && !words.known()) ||
                        is_among(words.letters, "opp opponent rival partner"));
    return guest || (name && !named && (!around.of_player || (around.keyed && may_be_name(key))))
               ? std::optional(Role::player)
           : around.games ? std::optional(Role::other)
                          : std::nullopt;
  };
  const bool row = shapes_.is_table_row(object) &&
                   (layout_.games.empty() || layout_.game != Extent::row) &&
                   (around.expected || path.parent == nullptr);
  const bool numbered = shapes_.has_numbered_game(object);
  bool own = row || numbered;
  bool inner_games = false;
  int givers = 0;
  bool framed = false;
  for_members(object, [&](const Value& key, const Value& value) {
    const Sense sense = shapes_.words(key.text()).sense;
    const bool gives = shapes_.gives_balls(key.text(), value) && sense != Sense::game &&
                       sense != Sense::games && !keyed_as(key.text(), value);
    own |= gives;
    givers += gives ? 1 : 0;
    framed |= gives && value.is(Kind::list) && value.size(shortest_game) <= game_frames;
    inner_games |= !gives && (sense == Sense::games || !value.scalar() || sense == Sense::game) &&
                   !shapes_.is_ignored(key.text()) && !shapes_.is_leave(key.text(), value) &&
                   (shapes_.holds_games(value) || (sense == Sense::games && !value.scalar()));
  });
  const bool game =
      own ||
      (around.expected && !inner_games &&
       (path.game || shapes_.has_key(object, {Sense::total, Sense::absent, Sense::scratch})));
  if (game) make_game(path);
  if (row) layout_.game = Extent::frame_rows;
  if (row) add_frame(object, path);
  if (row && !shapes_.has_key(object, {Sense::frame})) layout_.game = Extent::ball_rows;
  if (numbered) add_numbered(object, path);
  Around beside = around;
  beside.of_player |= shapes_.has_key(object, {Sense::player});
  const std::size_t before = games_;
  const auto for_kind = [&](bool labels) {
    for_members(object, [&](const Value& key, const Value& value) {
      const std::string_view text = key.text();
      const Words& words = shapes_.words(text);
      if (numbered && shapes_.is_numbered(text, value) && !numbers_in(text).empty()) return;
      if (own && layout_.keys.size() <= max_keys &&
          (row ? words.has(Sense::leave) : add_leave(text, value, path, true)))
        return;
      if (own && framed && add_last(text, value, path)) return;
      const auto wildcard =
          value.scalar() && !is_game_sized(value.text()) ? std::nullopt : keyed_as(text, value);
      if (!wildcard && layout_.keys.size() > max_keys && !path.keys.contains(text)) return;
      if (!wildcard && path.any && !path.keys.contains(text) && !value.scalar() && value.empty())
        return;
      const bool of_games = words.sense == Sense::games ||
                            (words.sense == Sense::game &&
                             (!value.scalar() || !numbers_in(text).empty() ||
                              (!words.has(Sense::number) && is_game_sized(value.text()) &&
                               is_mostly_marks(value.text()))));
      if (givers > 1 && is_rising(value) && labels)
        return add_leaf(value, path.at_key(text), read_words("running"), false);
      const bool balls = own && !wildcard && !of_games &&
                         ((shapes_.gives_balls(text, value) &&
                           (value.is(Kind::list) || words.sense == Sense::card ||
                            (!headed && !may_be_name(text) && label_role(words) <= Role::label &&
                             !words.has(Sense::note)))) ||
                          (value.is(Kind::object) && !words.has(Sense::other) &&
                           shapes_.is_frame(value) && !shapes_.holds_games(value) &&
                           shapes_.has_key(value, {Sense::ball, Sense::first, Sense::unknown})));
      const bool games =
          wildcard ||
          (!balls && !shapes_.is_ignored(text) &&
           ((of_games && (!value.scalar() || words.sense == Sense::game)) ||
            (!value.scalar() &&
             !(is_flat_game(value) && (game || words.has_any({Sense::other, Sense::note,
                                                              Sense::running, Sense::total}))) &&
             shapes_.holds_games(value))));
      if (games == labels) return;
      Path& inner = wildcard ? path.at_any(*wildcard) : path.at_key(text);
      const bool keyed = wildcard && inner.parent->any_role == Role::player;
      if (balls) return add_balls(value, inner, words);
      if (!games)
        return inner.balls || (inner.games && !value.scalar())
                   ? void()
                   : add_label(text, value, inner, beside, game);
      const bool players = words.sense == Sense::players;
      const bool of_player =
          !players &&
          (around.of_player || keyed ||
           (named && !(wildcard && words.sense == Sense::player) &&
            (around.players || shapes_.has_key(object, {Sense::player, Sense::first_name}))));
      visit(value, inner,
            {of_games && (words.sense == Sense::game || value.is(Kind::list)), players,
             words.sense == Sense::team, of_player && !game, keyed, person && !players,
             words.sense == Sense::games});
    });
  };
  for_kind(true);
  for_kind(false);
  // A total around games may count them, or the pages that they come in.
  for_members(object, [&](const Value& key, const Value& value) {
    const auto found = path.keys.find(key.text());
    if (game || found == path.keys.end() || found->second->field == nullptr ||
        found->second->field->role != Role::total || later_)
      return;
    if (!is_among(shapes_.words(key.text()).letters, "total totalcount") || named) return;
    bool pages = parse_whole(value.text()).value_or(max_score * 1000) <
                 max_frame_score * static_cast<double>(games_ - before);
    for_members(object, [&](const Value& other, const Value&) {
      const std::string name = to_lower(other.text());
      pages |= name.find("page") != npos || name.ends_with("cursor") ||
               is_among(name, "limit offset skip next");
    });
    if (pages)
      std::ranges::find(layout_.keys, found->second->name, &Field::name)->role = Role::other;
  });
}

void TreeSurvey::visit(const Value& value, Path& path, Around around) {
  if (value.is(Kind::object)) return visit_object(value, path, around);
  const bool frames =
      shapes_.lists_frames(value) && (!around.games || value.size(game_frames) >= game_frames - 2);
  if (value.scalar() || frames || is_flat_game(value)) {
    if (!path.game && !around.expected && !frames && !could_be_game(value, options_.game.rules))
      return (void)assign(path, {});
    if (value.is(Kind::null)) return;
    make_game(path);
    if (frames) add_balls(value, path, {});
    return;
  }
  // What the first items are, the others should be.
  Value first = value.begin();
  for (int i = 0; i < 8 && first != value.end() && !around.expected; ++i, ++first) {
    around.expected = could_be_game(first, options_.game.rules) || shapes_.is_table_row(first);
    for_members(first, [&](const Value& key, const Value& member) {
      around.expected |=
          shapes_.words(key.text()).sense == Sense::card && shapes_.gives_balls(key.text(), member);
    });
  }
  around.games = false;
  for (const Value item : value) visit(item, path.at_item(), around);
}

// A key that has held nothing yet is in the layout too.
void TreeSurvey::name_leaves(Path& path) {
  if (path.keys.empty() && !path.item && !path.any && !path.game && path.parent != nullptr &&
      path.field == nullptr)
    assign(path, {});
  for (const auto& [key, inner] : path.keys) name_leaves(*inner);
  for (Path* inner : {path.item.get(), path.any.get()}) {
    if (inner != nullptr) name_leaves(*inner);
  }
}

void TreeSurvey::add(std::span<const Tree* const> documents) {
  for (const Tree* tree : documents)
    visit(tree->root(), paths_, {.expected = paths_.game || !tree->root().is(Kind::object)});
  name_leaves(paths_);
  later_ = true;
  const auto run = [&] {
    Bounded sink;
    const FileOptions plain{.game = options_.game};
    Desk desk{plain, sink};
    sink.desk = &desk;
    TreeReader reader(layout_, paths_, desk, "");
    for (const Tree* tree : documents) reader.read(*tree);
    reader.finish();
    return sink.trial;
  };
  if (!lasts_.empty()) settle_lasts(run);
  if (!leaves_.empty()) settle_leaves(run());
  settle_figures(candidates_, std::ranges::count(layout_.keys, Role::handicap, &Field::role) > 0,
                 run);
  candidates_.clear();
}

}  // namespace tenpin
