#include <algorithm>
#include <tenpin/files/audit.hpp>
#include <tenpin/files/json_games.hpp>
#include <tenpin/files/json_value.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// A player may be a text, or an object with a name of its own.
const std::string* find_name(const Json& value) {
  if (value.is_string()) return &value.get_ref<const std::string&>();
  const Json* named = member(value, name_keys, [](const Json& name) { return !name.is_number(); });
  return named != nullptr ? find_name(*named) : nullptr;
}

// Whether an element of a list can be a ball or a frame, and so cannot be a game.
bool is_part_of_game(const Json& value) {
  constexpr std::size_t longest_frame = 8;  // "10 10 10"
  if (value.is_string()) return value.get_ref<const std::string&>().size() <= longest_frame;
  if (value.is_array()) return value.size() <= 4 && std::ranges::all_of(value, is_scalar);
  const Json* balls = member(value, ball_keys);
  return value.is_primitive() || member(value, first_keys) != nullptr ||
         (balls != nullptr && find_name(value) == nullptr && is_part_of_game(*balls));
}

// A name passes from an object to those inside it.
struct Name {
  std::string_view text{};
  bool of_player = false;  // So a `name` further in is only that of a game or a series.
};

struct Walker {
  std::uint64_t line;
  GameReader& games;
  const RecordSink& sink;
  Json::json_pointer path{};

  void emit(Record record, Name name) const {
    record.line = line;
    if (!name.text.empty()) record.reading.annotations.name = trim(name.text);
    record.locate({line, ""});
    sink(record);
  }

  void no_game(Name name) const {
    const Diagnostic finding{
        .code = Code::no_game,
        .message = "this value is no game",
        .help =
            "a game is a card, a list of pin counts or of frames, or an object "
            "with one of them under card, rolls, throws or frames",
        .pointer = path.to_string()};
    emit({.reading = {.diagnostics = {finding}}}, name);
  }

  void descend(const std::string& key, const Json& value, Name name) {
    path.push_back(key);
    visit(value, name);
    path.pop_back();
  }

  // Reads a value that should be a game or hold games.
  void visit(const Json& value, Name name) {
    if (value.is_object()) return visit_object(value, name);
    const bool under_games = !path.empty() && is_key(path.back(), "games");
    if (value.is_array() && (value.empty() || under_games || !is_part_of_game(value[0]))) {
      for (const auto& item : value.items()) descend(item.key(), item.value(), name);
    } else if (holds_balls(value)) {
      emit({.reading = read_json_value(value, path, games)}, name);
    } else {
      no_game(name);
    }
  }

  void visit_object(const Json& object, Name name) {
    const bool of_player = member(object, player_keys) != nullptr;
    const std::string* own = find_name(object);
    if (own != nullptr && (of_player || !name.of_player)) name = {*own, of_player};
    const bool has_balls = member(object, ball_keys, holds_balls) != nullptr;
    if (has_balls) emit({.reading = read_json_value(object, path, games)}, name);
    bool found = has_balls;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
      // Beside balls, `"games": 3` is a figure, and nothing else is searched.
      const bool holds_games = has_balls ? is_key(key, "games") && value.is_array()
                                         : is_key(key, "games") || leads_to_games(value);
      if (!holds_games) continue;
      found = true;
      descend(key, value, name);
    }
    if (found) return;
    const Json* total = member(object, total_keys, is_number);
    if (total == nullptr) return no_game(name);
    emit({.kind = Record::Kind::skipped, .recorded_total = possible_total({{total->dump()}})},
         name);
  }

  static bool leads_to_games(const Json& value) {
    if (value.is_primitive()) return false;
    return member(value, {"games"}) != nullptr ||
           member(value, ball_keys, holds_balls) != nullptr ||
           std::ranges::any_of(value, leads_to_games);
  }
};

// The parser's message, without its error number and its own idea of the position.
std::string reason(const Json::exception& error) {
  std::string_view text = error.what();
  const std::size_t dash = text.find(" - ");
  text.remove_prefix(dash == std::string_view::npos ? text.find("] ") + 2 : dash + 3);
  return std::string(text.substr(0, std::min<std::size_t>(text.find("; last read"), 100)));
}

void report_syntax(Line value, std::size_t offset, const Json::exception& error,
                   const RecordSink& sink) {
  const std::string_view before = value.text.substr(0, offset);
  const std::size_t start = before.rfind('\n') + 1;
  const std::string_view text = value.text.substr(start, value.text.find('\n', start) - start);
  const auto number = value.number + static_cast<std::uint64_t>(std::ranges::count(before, '\n'));
  Record record = make_remark({Code::bad_json, "this is not valid JSON: " + reason(error),
                               count_chars(before.substr(start)) + 1},
                              {number, text});
  record.kind = Record::Kind::game;
  sink(record);
}

}  // namespace

void read_json_games(Line value, GameReader& games, const RecordSink& sink) {
  Json parsed;
  try {
    parsed = Json::parse(value.text);
  } catch (const Json::parse_error& error) {
    return report_syntax(value, error.byte - 1, error, sink);
  } catch (const Json::out_of_range& error) {
    return report_syntax(value, 0, error, sink);
  }
  Walker{value.number, games, sink}.visit(parsed, {});
}

}  // namespace tenpin
