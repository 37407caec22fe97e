#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/layouts/paths.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/sources/row.hpp>
#include <tenpin/sources/yaml.hpp>

namespace tenpin {
namespace {

constexpr std::size_t max_layout_fields = 100'000;

// Only the first fault is kept, so the loader need not stop at it.
class Loader {
 public:
  Layout load(const Value& root) {
    Layout layout;
    std::optional<Value> version;
    for_members(root, [&](const Value& key, const Value& value) {
      if (key.text() == "tenpin-layout") version = value;
    });
    if (!version) fail(root, "this is no layout: it should start with 'tenpin-layout: 1'");
    if (version && parse_whole(version->text()) != layout_version)
      fail(*version, fmt::format("this layout has version {}, and this tenpin reads version {}",
                                 quote(version->text()), layout_version));
    const Members top = members(root, {"tenpin-layout", "encoding", "rules", "handicap", "bowlers",
                                       "tables", "games", "game", "keys", "optional", "rows"});
    if (const Value* encoding = find(top, "encoding")) layout.encoding = text(*encoding);
    if (const Value* rules = find(top, "rules");
        rules != nullptr && !(layout.rules = find_rules(text(*rules))))
      fail(*rules, quote(rules->text()) + " is no rule set");
    if (const Value* rule = find(top, "handicap");
        rule != nullptr && !(layout.handicap = parse_handicap(text(*rule))))
      fail(*rule, "a handicap is a percentage and a base, such as 90%230");
    for (const Value& name : items(find(top, "bowlers"))) layout.bowlers.push_back(text(name));
    const Value* tables = find(top, "tables");
    for (const Value& table : items(tables)) layout.tables.push_back(load_table(table));
    if (layout.tables.empty() == (find(top, "games") == nullptr))
      fail(root, "a layout has either 'tables', or 'games' and 'keys'");
    if (tables == nullptr) layout.tree = load_tree(top);
    for (const char* key : {"game", "keys", "optional", "rows"}) {
      if (tables != nullptr && find(top, key) != nullptr)
        fail(*find(top, key),
             fmt::format("'{}' is out of place: a table's settings stand beneath its dash", key));
    }
    return layout;
  }

  std::optional<std::string> fault;

 private:
  using Members = std::map<std::string_view, Value>;

  void fail(const Value& at, std::string_view reason) {
    if (!fault) fault = fmt::format("line {}: {}", at.line(), reason);
  }

  static const Value* find(const Members& members, std::string_view key) {
    const auto found = members.find(key);
    return found == members.end() || found->second.is(Value::Kind::null) ? nullptr : &found->second;
  }

  std::string text(const Value& value) {
    if (!value.scalar())
      fail(value, "a text should stand here; put one that starts with { or [ in quotes");
    return std::string(value.text());
  }

  // One value stands for a list of one.
  static std::vector<Value> items(const Value* value) {
    if (value == nullptr) return {};
    if (!value->is(Value::Kind::list)) return {*value};
    std::vector<Value> all;
    for (const Value item : *value) all.push_back(item);
    return all;
  }

  void for_each(const Value* object, const auto& visit) {
    if (object != nullptr && !object->is(Value::Kind::object))
      fail(*object, "lines of 'name: value' should stand here");
    if (object != nullptr) for_members(*object, visit);
  }

  Members members(const Value& object, std::initializer_list<std::string_view> allowed) {
    Members all;
    for_each(&object, [&](const Value& key, const Value& value) {
      if (std::ranges::count(allowed, key.text()) == 0)
        fail(key, fmt::format("{} is not one of: {}", quote(text(key)), fmt::join(allowed, ", ")));
      if (!all.emplace(key.text(), value).second) fail(key, quote(key.text()) + " comes twice");
    });
    return all;
  }

  template <class T, std::size_t size>
  T term(const Value& at, std::string_view name, const std::array<Term<T>, size>& terms) {
    std::vector<std::string_view> names;
    for (const auto& each : terms) {
      if (each.name == to_lower(name)) return each.value;
      names.push_back(each.name);
    }
    fail(at, fmt::format("{} is not one of: {}", quote(name), fmt::join(names, "; ")));
    return terms[0].value;
  }

  static std::optional<Plus> take_plus(std::string_view& name) {
    for (const auto& [ending, plus] : plus_terms) {
      if (!name.ends_with(ending)) continue;
      name.remove_suffix(ending.size());
      return plus;
    }
    return std::nullopt;
  }

  // Such as `pins, game 2, ball 1`.
  Field load_role(const Value& value) {
    const std::string whole = text(value);
    const std::vector<Piece> pieces = split({whole}, ",");
    std::string_view name = trim(pieces[0].text);
    Field field{.plus = name == "handicap for each game" ? Plus::each_game
                                                         : take_plus(name).value_or(Plus::none)};
    field.role = name == "handicap for each game" ? Role::handicap : term(value, name, role_terms);
    if (field.plus != Plus::none && field.role != Role::total && field.role != Role::series &&
        field.role != Role::handicap)
      fail(value, "only a total or a series is with a handicap");
    const std::map<std::string_view, int*> numbers{{"part", &field.part},
                                                   {"game", &field.game},
                                                   {"frame", &field.frame},
                                                   {"ball", &field.ball}};
    for (const Piece& piece : std::span(pieces).subspan(1)) {
      const std::string_view words = trim(piece.text);
      const auto found = numbers.find(words.substr(0, words.find(' ')));
      const int number = parse_whole(words.substr(words.rfind(' ') + 1)).value_or(0);
      if (found == numbers.end() || number < 1 ||
          number > (found->first == "frame"  ? game_frames
                    : found->first == "part" ? 64
                                             : 16'384)) {
        fail(value, quote(words) + " is not such as part 2, game 2, frame 10 or ball 3");
      } else {
        *found->second = number;
      }
    }
    return field;
  }

  // `whole` makes a field's name from what is written, and `key` what two names must not share.
  std::vector<Field> load_fields(const Value* object, const std::vector<Value>& optional,
                                 Extent extent, const auto& whole, const auto& key) {
    std::vector<Field> fields;
    std::map<std::string, std::size_t> places;
    const auto all_of = [&](const Value& name, Field field) {
      field.name = whole(text(name));
      return expand(field, extent == Extent::frame_rows || field.frame > 0 ||
                               (field.name.starts_with('/') && name.text().find('/') != npos));
    };
    for_each(object, [&](const Value& name, const Value& role) {
      if (fault) return;
      for (Field& field : all_of(name, load_role(role))) {
        if (!places.emplace(key(field.name), fields.size()).second)
          fail(name,
               quote(field.name) + " comes twice; the second column so headed is 'Heading (2)'");
        if (++fields_ > max_layout_fields)
          fail(name, "the layout has more than the limit of 100,000 fields");
        if (field.frame > game_frames)
          fail(name, "there are ten frames; give the columns after them the role fill");
        fields.push_back(std::move(field));
      }
    });
    for (const Value& name : optional) {
      for (const Field& field : all_of(name, {})) {
        const auto found = places.find(key(field.name));
        if (found != places.end()) fields[found->second].optional = true;
        if (found == places.end() && field.frame + field.ball <= 1)
          fail(name, quote(name.text()) + " is optional, and has no role");
      }
    }
    return fields;
  }

  RowRoles load_rows(const Value* object) {
    RowRoles rows;
    for_each(object, [&](const Value& label, const Value& value) {
      const std::string whole = text(value);
      std::string_view name = whole;
      const Plus plus = take_plus(name).value_or(Plus::either);
      rows[key_of(text(label))] = {term(value, name, row_terms), plus};
    });
    return rows;
  }

  TableLayout load_table(const Value& object) {
    const Members all =
        members(object, {"sheets", "game", "header rows", "second row", "player from", "blank name",
                         "columns", "optional", "rows"});
    TableLayout table;
    for (const Value& sheet : items(find(all, "sheets"))) table.sheets.push_back(text(sheet));
    const auto choose = [&](std::string_view key, auto& setting, const auto& terms) {
      if (const Value* value = find(all, key)) setting = term(*value, text(*value), terms);
    };
    choose("game", table.game, extent_terms);
    choose("player from", table.player_from, player_terms);
    choose("header rows", table.header_rows,
           std::to_array<Term<int>>({{"0", 0}, {"1", 1}, {"2", 2}}));
    choose("second row", table.second_row,
           std::to_array<Term<Role>>({{"running total", Role::running_total},
                                      {"frame score", Role::frame_score},
                                      {"leave", Role::leave}}));
    choose("blank name", table.names_carry,
           std::to_array<Term<bool>>({{"the one above", true}, {"nobody", false}}));
    table.columns = load_fields(find(all, "columns"), items(find(all, "optional")), table.game,
                                std::identity(), key_of);
    table.rows = load_rows(find(all, "rows"));
    if (const Refusal reason = why_unreadable(table)) fail(object, *reason);
    return table;
  }

  TreeLayout load_tree(const Members& top) {
    TreeLayout tree;
    const auto checked = [&](const Value& at, const std::string& path) {
      if (std::ranges::count(path, '/') > max_depth)
        fail(at, "a path is deeper than the limit of 64 levels");
      return fault ? "" : path;
    };
    for (const Value& game : items(find(top, "games"))) {
      if (!game.text().starts_with('/'))
        fail(game, "the path of games starts with /, as in /games/*");
      tree.games.push_back(checked(game, game.text() == "/" ? "" : text(game)));
    }
    if (tree.games.empty()) return tree;
    if (const Value* game = find(top, "game"))
      tree.game =
          term(*game, text(*game),
               std::to_array<Term<Extent>>({extent_terms[2], extent_terms[6], extent_terms[7]}));
    const auto whole = [&](const std::string& path) {
      return checked(*find(top, "games"), path == "."             ? tree.games[0]
                                          : path == "/"           ? ""
                                          : path.starts_with('/') ? path
                                                                  : tree.games[0] + '/' + path);
    };
    std::vector<Value> optional = items(find(top, "optional"));
    std::erase_if(optional, [&](const Value& name) {
      const std::string path = whole(text(name)) + '/';
      const auto is_further = [&](const std::string& game) {
        return (game + '/').starts_with(path);
      };
      if (std::ranges::none_of(tree.games, is_further)) return false;
      tree.optional.insert(whole(text(name)));
      // A game's own path may have a role too.
      bool has_role = false;
      for_each(find(top, "keys"),
               [&](const Value& key, const Value&) { has_role |= whole(text(key)) + '/' == path; });
      return !has_role;
    });
    const std::vector<Field> keys =
        load_fields(find(top, "keys"), optional, tree.game, whole, std::identity());
    tree.keys.assign(keys.begin(), keys.end());
    if (const Refusal reason = why_unreadable(tree)) fail(*find(top, "keys"), *reason);
    tree.rows = load_rows(find(top, "rows"));
    return tree;
  }

  std::size_t fields_ = 0;
};

}  // namespace

std::vector<Field> expand(const Field& pattern, bool of_frame) {
  const std::string& name = pattern.name;
  for (const std::string_view word : {"{frame", "{ball"}) {
    const std::size_t start = name.find(word);
    const std::size_t end = name.find('}', start);
    if (end == npos || name.substr(0, start).ends_with("~2")) continue;
    const bool frames = word == "{frame";
    const std::string_view range =
        trim(std::string_view(name).substr(start + word.size(), end - start - word.size()));
    const auto first = range.empty() ? 1 : parse_whole(range.substr(0, range.find('-')));
    const int balls = pattern.frame > 0 && pattern.frame < game_frames ? 2
                      : of_frame                                       ? most_frame_balls
                                                                       : Rules().longest_game();
    const auto last = range.empty() ? (frames ? game_frames : balls)
                                    : parse_whole(range.substr(range.find('-') + 1));
    if (!first || !last || *last > 40 || (frames ? pattern.frame : pattern.ball) > 0) continue;
    std::vector<Field> all;
    for (int number = *first; number <= *last; ++number) {
      Field field = pattern;
      field.name.replace(start, end + 1 - start, std::to_string(number));
      (frames ? field.frame : field.ball) = number + (first == 0 ? 1 : 0);
      std::ranges::move(expand(field, of_frame || frames), std::back_inserter(all));
    }
    return all;
  }
  return {pattern};
}

std::variant<Layout, std::string> load_layout(ReadBytes read) {
  Lines lines(std::move(read));
  YamlDocuments documents(lines);
  const auto document = documents.next();
  if (lines.undecoded_line() > 0)
    return fmt::format("line {} is not {} text", lines.undecoded_line(), lines.form().encoding);
  if (lines.refusal()) return *lines.refusal();
  if (!document) return "line 1: the layout is empty";
  if (document->fault)
    return fmt::format("line {}: {}; a heading that starts with {{ or * needs quotes",
                       document->fault->line, document->fault->message);
  Loader loader;
  Layout layout = loader.load(document->tree->root());
  if (loader.fault) return *loader.fault;
  if (const auto more = documents.next())
    return fmt::format("line {}: a layout is one document",
                       more->fault ? more->fault->line : more->tree->root().line());
  return layout;
}

}  // namespace tenpin
