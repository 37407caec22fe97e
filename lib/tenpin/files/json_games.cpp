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

// A value and the way to it. The pointer is only spelled out for a fault.
struct Node {
  const Json& value;
  const Node* parent = nullptr;
  std::string_view key{};
  std::size_t index = 0;

  [[nodiscard]] Node operator[](std::size_t i) const { return {value[i], this, {}, i}; }

  // The first of these members that is present, not null, and passes the test.
  [[nodiscard]] std::optional<Node> member(Keys keys, bool (*test)(const Json&) = nullptr) const {
    if (!value.is_object()) return std::nullopt;
    for (const char* wanted : keys) {
      for (const auto& [name, found] : value.get_ref<const Json::object_t&>()) {
        if (is_key(name, wanted) && !found.is_null() && (test == nullptr || test(found))) {
          return Node{found, this, name};
        }
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Json::json_pointer pointer() const {
    if (parent == nullptr) return Json::json_pointer();
    return parent->value.is_array() ? parent->pointer() / index
                                    : parent->pointer() / std::string(key);
  }
};

// `"pins": 142` and `"frames": 10` are figures about a game, not its balls.
bool holds_balls(const Json& value) { return value.is_array() || value.is_string(); }
bool is_scalar(const Json& value) { return value.is_primitive(); }
bool is_list(const Json& value) { return value.is_array(); }

// A player may be a text, or an object with a name of its own.
const std::string* find_name(const Json& value) {
  if (value.is_string()) return &value.get_ref<const std::string&>();
  const auto named =
      Node{value}.member(name_keys, [](const Json& member) { return !member.is_number(); });
  return named ? find_name(named->value) : nullptr;
}

// Whether an element of a list can be a ball or a frame, and so cannot be a game.
bool is_part_of_game(const Json& value) {
  constexpr std::size_t longest_frame = 8;  // "10 10 10"
  if (value.is_string()) return value.get_ref<const std::string&>().size() <= longest_frame;
  if (value.is_array()) return value.size() <= 4 && std::ranges::all_of(value, is_scalar);
  const auto balls = Node{value}.member(ball_keys);
  return value.is_primitive() ||
         (balls && find_name(value) == nullptr && is_part_of_game(balls->value));
}

// Reads one game. Each scalar is given a range of columns, as if all stood on one line, so that a
// finding's column leads back to its value.
class GameValue {
 public:
  explicit GameValue(GameReader& games) : games_(games) {}

  Reading read(const Node& balls, const Node* game) {
    Reading reading = balls.value.is_array() ? read_list(balls) : games_.read(piece(balls).text);
    std::erase_if(reading.diagnostics, is_spelling);
    if (const auto total = game != nullptr ? game->member(total_keys, is_scalar) : std::nullopt) {
      recorded_.total = piece(*total);
    }
    if (const auto running = game != nullptr ? game->member(running_keys, is_list) : std::nullopt) {
      const std::size_t size = running->value.size();
      for (std::size_t i = 0; i < std::min(size, recorded_.running.size()); ++i) {
        recorded_.running[i] = piece((*running)[i]);
      }
    }
    audit(recorded_, reading);
    for (Diagnostic& finding : reading.diagnostics) {
      const auto after = std::ranges::upper_bound(places_, finding.column, {}, &Place::column);
      const Node& node = after == places_.begin() ? balls : *std::prev(after)->node;
      finding.pointer = node.pointer().to_string();
      finding.column = 0;
    }
    return reading;
  }

 private:
  struct Place {
    int column;
    const Node* node;
  };

  const Node& keep(const Node& node) { return nodes_.emplace_back(node); }

  Piece piece(const Node& node) {
    std::string_view text;
    if (node.value.is_string()) {
      text = node.value.get_ref<const std::string&>();
    } else if (!node.value.is_null()) {
      text = texts_.emplace_back(node.value.is_primitive() ? node.value.dump()
                                                           : node.value.type_name());
    }
    const Piece placed{text, next_column_};
    places_.push_back({next_column_, &keep(node)});
    next_column_ = placed.end() + 2;
    return placed;
  }

  // The value of an element such as {"pins": 7} or {"rolls": [7, 3]}.
  const Node& inner(const Node& element) {
    const Node& kept = keep(element);
    const auto balls = kept.member(ball_keys, holds_balls);
    return keep(balls ? *balls : kept.member(ball_keys).value_or(kept));
  }

  Group read_frame(const Node& balls, Findings& findings) {
    if (!balls.value.is_array()) return read_frame_cell(piece(balls), findings);
    std::vector<Piece> cells;
    for (std::size_t i = 0; i < std::min(balls.value.size(), max_tokens); ++i) {
      cells.push_back(piece(inner(balls[i])));
    }
    if (cells.empty()) cells.push_back({"", piece(balls).column});
    return read_ball_cells(cells, findings);
  }

  Reading read_list(const Node& list) {
    std::vector<const Node*> elements;
    bool lists = false;
    bool numbers = true;
    for (std::size_t i = 0; i < std::min(list.value.size(), max_tokens); ++i) {
      const Node& element = inner(list[i]);
      elements.push_back(&element);
      lists |= element.value.is_array();
      numbers &= !element.value.is_string();
    }
    if (elements.empty()) return {.diagnostics = {{Code::no_game, "the list has no balls"}}};

    Findings findings;
    if (lists || (is_key(list.key, "frames") && !numbers)) {
      std::vector<Group> frames;
      for (std::size_t i = 0; i < elements.size(); ++i) {
        frames.push_back(read_frame(*elements[i], findings));
        const auto running = keep(list[i]).member(running_keys, is_scalar);
        if (running && i < recorded_.running.size()) recorded_.running[i] = piece(*running);
      }
      return assemble_frames(frames, findings, games_.context(),
                             lists ? Boxes::padded : Boxes::fixed);
    }
    std::vector<Piece> pieces;
    pieces.reserve(elements.size());
    for (const Node* element : elements) pieces.push_back(piece(*element));
    return read_pieces(pieces, numbers, games_.context());
  }

  GameReader& games_;
  Recorded recorded_;
  std::deque<Node> nodes_;
  std::deque<std::string> texts_;
  std::vector<Place> places_;
  int next_column_ = 1;
};

struct Walker {
  std::uint64_t line;
  GameReader& games;
  const RecordSink& sink;

  void emit(Record record, std::string_view name) const {
    record.line = line;
    if (!name.empty()) record.reading.annotations.name = trim(name);
    record.locate({line, ""});
    sink(record);
  }

  void no_game(const Node& node, std::string_view name) const {
    const Diagnostic finding{
        .code = Code::no_game,
        .message = "this value is no game",
        .help =
            "a game is a card, a list of pin counts or of frames, or an object "
            "with one of them under card, rolls, throws or frames",
        .pointer = node.pointer().to_string()};
    emit({.reading = {.diagnostics = {finding}}}, name);
  }

  // Reads a value that should be a game or hold games. Names pass from an object to those inside.
  void visit(const Node& node, std::string_view name) const {
    const Json& value = node.value;
    if (value.is_object()) return visit_object(node, name);
    if (value.is_array() &&
        (value.empty() || is_key(node.key, "games") || !is_part_of_game(value[0]))) {
      for (std::size_t i = 0; i < value.size(); ++i) visit(node[i], name);
    } else if (holds_balls(value)) {
      emit({.reading = GameValue(games).read(node, nullptr)}, name);
    } else {
      no_game(node, name);
    }
  }

  void visit_object(const Node& node, std::string_view name) const {
    if (const std::string* own = find_name(node.value)) name = *own;
    if (const auto balls = node.member(ball_keys, holds_balls)) {
      return emit({.reading = GameValue(games).read(*balls, &node)}, name);
    }
    bool found = false;
    for (const auto& [key, value] : node.value.get_ref<const Json::object_t&>()) {
      if (!is_key(key, "games") && !leads_to_games(value)) continue;
      found = true;
      visit({value, &node, key}, name);
    }
    if (found) return;
    const auto total = node.member(total_keys, [](const Json& value) { return value.is_number(); });
    if (!total) return no_game(node, name);
    emit({.kind = Record::Kind::skipped, .recorded_total = possible_total({{total->value.dump()}})},
         name);
  }

  static bool leads_to_games(const Json& value) {
    if (value.is_primitive()) return false;
    return Node{value}.member({"games"}) || Node{value}.member(ball_keys, holds_balls) ||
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
  Walker{value.number, games, sink}.visit({parsed}, "");
}

}  // namespace tenpin
