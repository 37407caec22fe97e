#include <algorithm>
#include <deque>
#include <tenpin/files/audit.hpp>
#include <tenpin/files/cells.hpp>
#include <tenpin/files/json_value.hpp>

namespace tenpin {
namespace {

using Pointer = Json::json_pointer;

// The way from a value down to one inside it. It is only looked for when there is a fault.
std::optional<Pointer> way_to(const Json& target, const Json& from) {
  if (&from == &target) return Pointer();
  if (from.is_primitive()) return std::nullopt;
  for (const auto& item : from.items()) {
    if (const auto rest = way_to(target, item.value())) return Pointer() / item.key() / *rest;
  }
  return std::nullopt;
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
    Reading reading = read_balls(balls);
    std::erase_if(reading.diagnostics, is_spelling);
    if (reading.game) compare_other_members(balls, reading);
    if (const Json* handicap = member(game_, {"handicap"})) recorded_.handicap = piece(*handicap);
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

  Reading read_balls(const Json& balls) {
    return balls.is_array() ? read_list(balls) : games_.read(piece(balls).text);
  }

  // An object may give its game twice, as a card and as rolls.
  void compare_other_members(const Json& balls, Reading& reading) {
    for (const char* key : ball_keys) {
      const Json* other = member(game_, {key}, holds_balls);
      if (other == nullptr || other == &balls) continue;
      GameReader apart = games_;
      const Reading second = GameValue(game_, apart).read_balls(*other);
      if (!second.game || second.game == reading.game) continue;
      reading = {.diagnostics = {{.code = Code::second_game,
                                  .message = "this object holds two different games",
                                  .column = piece(*other).column,
                                  .label = describe(reading) + " and " + describe(second)}}};
      return;
    }
  }

  // Elements that name their frame, be they frames or balls, must not go back or skip one.
  std::optional<Diagnostic> find_misnumbered(const Json& list, std::size_t size) {
    const Json* last = nullptr;
    for (std::size_t i = 0; i < size; ++i) {
      const Json* number = member(list[i], {"frame", "framenumber"}, is_number);
      if (number != nullptr && last != nullptr && *number != *last &&
          *number != last->get<double>() + 1) {
        return Diagnostic{Code::misnumbered_frame,
                          "frame " + number->dump() + " follows frame " + last->dump(),
                          piece(*number).column};
      }
      last = number;
    }
    return std::nullopt;
  }

  Group read_frame(const Json& balls, Findings& findings) {
    std::vector<Piece> cells;
    if (member(balls, first_keys) != nullptr) {
      for (const Keys& keys : {first_keys, second_keys, third_keys}) {
        const Json* ball = member(balls, keys);
        cells.push_back(ball != nullptr ? piece(*ball) : Piece{"", piece(balls).column});
      }
      return read_ball_cells(cells, findings);
    }
    if (!balls.is_array()) return read_frame_cell(piece(balls), findings);
    for (std::size_t i = 0; i < std::min(balls.size(), max_tokens); ++i) {
      cells.push_back(piece(inner(balls[i])));
    }
    if (cells.empty()) cells.push_back({"", piece(balls).column});
    return read_ball_cells(cells, findings);
  }

  Reading read_list(const Json& list) {
    if (list.empty()) return {.diagnostics = {{Code::no_game, "the list has no balls"}}};
    const std::size_t size = std::min(list.size(), max_tokens);
    if (const auto fault = find_misnumbered(list, size)) return {.diagnostics = {*fault}};
    bool lists = false;
    bool numbers = true;
    for (std::size_t i = 0; i < size; ++i) {
      lists |= inner(list[i]).is_array() || member(list[i], first_keys) != nullptr;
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

}  // namespace

Reading read_json_value(const Json& game, const Pointer& path, GameReader& games) {
  return GameValue(game, games).read(path);
}

}  // namespace tenpin
