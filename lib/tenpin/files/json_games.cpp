#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <tenpin/files/audit.hpp>
#include <tenpin/files/cells.hpp>
#include <tenpin/files/json_games.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Json = nlohmann::json;
using Pointer = Json::json_pointer;
using Keys = std::initializer_list<const char*>;

const Keys ball_keys{"frames", "rolls", "throws", "balls", "card", "scorecard", "pins"};
const Keys name_keys{"player", "bowler", "playername", "bowlername", "name"};
// Where an object has both, `total` often includes a handicap.
const Keys total_keys{"score", "total", "totalscore", "finalscore", "cumulativescore"};
const Keys running_keys{"running",       "cumulativescore", "runningtotal",
                        "runningtotals", "total",           "score"};

// Keys match whatever their case and underscores.
bool is_key(std::string_view key, std::string_view wanted) {
  for (const char c : key) {
    if (c == '_') continue;
    if (!wanted.starts_with(static_cast<char>(c | 0x20))) return false;
    wanted.remove_prefix(1);
  }
  return wanted.empty();
}

// The first of these members that is present, not null, and passes the test.
const Json* member(const Json& value, Keys keys, bool (*test)(const Json&) = nullptr) {
  if (!value.is_object()) return nullptr;
  for (const char* wanted : keys) {
    for (const auto& [key, found] : value.get_ref<const Json::object_t&>()) {
      if (is_key(key, wanted) && !found.is_null() && (test == nullptr || test(found)))
        return &found;
    }
  }
  return nullptr;
}

// The way from a value down to one inside it. It is only looked for when there is a fault.
std::optional<Pointer> way_to(const Json& target, const Json& from) {
  if (&from == &target) return Pointer();
  if (from.is_primitive()) return std::nullopt;
  for (const auto& item : from.items()) {
    if (const auto rest = way_to(target, item.value())) return Pointer() / item.key() / *rest;
  }
  return std::nullopt;
}

// `"pins": 142` and `"frames": 10` are figures about a game, not its balls.
bool holds_balls(const Json& value) { return value.is_array() || value.is_string(); }
bool is_scalar(const Json& value) { return value.is_primitive(); }
bool is_list(const Json& value) { return value.is_array(); }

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
  return value.is_primitive() ||
         (balls != nullptr && find_name(value) == nullptr && is_part_of_game(*balls));
}

// The value of an element such as {"pins": 7} or {"rolls": [7, 3]}.
const Json& inner(const Json& element) {
  const Json* balls = member(element, ball_keys, holds_balls);
  if (balls == nullptr) balls = member(element, ball_keys);
  return balls != nullptr ? *balls : element;
}

// Reads one game. Each scalar is given a range of columns, as if all stood on one line, so that a
// finding's column leads back to its value.
class GameValue {
 public:
  GameValue(const Json& game, GameReader& games) : game_(game), games_(games) {}

  Reading read(const Pointer& path) {
    const Json& balls = inner(game_);
    Reading reading = balls.is_array() ? read_list(balls) : games_.read(piece(balls).text);
    std::erase_if(reading.diagnostics, is_spelling);
    if (const Json* total = member(game_, total_keys, is_scalar)) recorded_.total = piece(*total);
    if (const Json* running = member(game_, running_keys, is_list)) {
      for (std::size_t i = 0; i < std::min(running->size(), recorded_.running.size()); ++i) {
        recorded_.running[i] = piece((*running)[i]);
      }
    }
    audit(recorded_, reading);
    for (Diagnostic& finding : reading.diagnostics) {
      const auto after = std::ranges::upper_bound(places_, finding.column, {}, &Place::column);
      const Json& value = after == places_.begin() ? balls : *std::prev(after)->value;
      finding.pointer = (path / way_to(value, game_).value()).to_string();
      finding.column = 0;
    }
    return reading;
  }

 private:
  struct Place {
    int column;
    const Json* value;
  };

  Piece piece(const Json& value) {
    std::string_view text;
    if (value.is_string()) {
      text = value.get_ref<const std::string&>();
    } else if (value.is_number_unsigned()) {
      text = texts_.emplace_back(std::to_string(value.get<std::uint64_t>()));  // dump() is slow.
    } else if (!value.is_null()) {
      text = texts_.emplace_back(value.is_primitive() ? value.dump() : value.type_name());
    }
    const Piece placed{text, next_column_};
    places_.push_back({next_column_, &value});
    next_column_ = placed.end() + 2;
    return placed;
  }

  Group read_frame(const Json& balls, Findings& findings) {
    if (!balls.is_array()) return read_frame_cell(piece(balls), findings);
    std::vector<Piece> cells;
    for (std::size_t i = 0; i < std::min(balls.size(), max_tokens); ++i) {
      cells.push_back(piece(inner(balls[i])));
    }
    if (cells.empty()) cells.push_back({"", piece(balls).column});
    return read_ball_cells(cells, findings);
  }

  Reading read_list(const Json& list) {
    if (list.empty()) return {.diagnostics = {{Code::no_game, "the list has no balls"}}};
    const std::size_t size = std::min(list.size(), max_tokens);
    bool lists = false;
    bool numbers = true;
    for (std::size_t i = 0; i < size; ++i) {
      lists |= inner(list[i]).is_array();
      numbers &= !inner(list[i]).is_string();
    }

    if (lists || (&list == member(game_, {"frames"}) && !numbers)) {
      Findings findings;
      std::vector<Group> frames;
      for (std::size_t i = 0; i < size; ++i) {
        frames.push_back(read_frame(inner(list[i]), findings));
        const Json* running = member(list[i], running_keys, is_scalar);
        if (running != nullptr && i < game_frames) recorded_.running[i] = piece(*running);
      }
      return assemble_frames(frames, findings, games_.context(),
                             lists ? Boxes::padded : Boxes::fixed);
    }
    std::vector<Piece> pieces(size);
    for (std::size_t i = 0; i < size; ++i) pieces[i] = piece(inner(list[i]));
    return read_pieces(pieces, numbers, games_.context());
  }

  const Json& game_;
  GameReader& games_;
  Recorded recorded_;
  std::deque<std::string> texts_;
  std::vector<Place> places_;
  int next_column_ = 1;
};

struct Walker {
  std::uint64_t line;
  GameReader& games;
  const RecordSink& sink;
  Pointer path{};

  void emit(Record record, std::string_view name) const {
    record.line = line;
    if (!name.empty()) record.reading.annotations.name = trim(name);
    record.locate({line, ""});
    sink(record);
  }

  void no_game(std::string_view name) const {
    const Diagnostic finding{
        .code = Code::no_game,
        .message = "this value is no game",
        .help =
            "a game is a card, a list of pin counts or of frames, or an object "
            "with one of them under card, rolls, throws or frames",
        .pointer = path.to_string()};
    emit({.reading = {.diagnostics = {finding}}}, name);
  }

  void descend(const std::string& key, const Json& value, std::string_view name) {
    path.push_back(key);
    visit(value, name);
    path.pop_back();
  }

  // Reads a value that should be a game or hold games. Names pass from an object to those inside.
  void visit(const Json& value, std::string_view name) {
    if (value.is_object()) return visit_object(value, name);
    const bool under_games = !path.empty() && is_key(path.back(), "games");
    if (value.is_array() && (value.empty() || under_games || !is_part_of_game(value[0]))) {
      for (const auto& item : value.items()) descend(item.key(), item.value(), name);
    } else if (holds_balls(value)) {
      emit({.reading = GameValue(value, games).read(path)}, name);
    } else {
      no_game(name);
    }
  }

  void visit_object(const Json& object, std::string_view name) {
    if (const std::string* own = find_name(object)) name = *own;
    if (member(object, ball_keys, holds_balls) != nullptr) {
      return emit({.reading = GameValue(object, games).read(path)}, name);
    }
    bool found = false;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
      if (!is_key(key, "games") && !leads_to_games(value)) continue;
      found = true;
      descend(key, value, name);
    }
    if (found) return;
    const Json* total =
        member(object, total_keys, [](const Json& value) { return value.is_number(); });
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
  Walker{value.number, games, sink}.visit(parsed, "");
}

}  // namespace tenpin
