// The keys under which JSON files keep games, and how they are looked up.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

namespace tenpin {

using Json = nlohmann::json;
using Keys = std::initializer_list<const char*>;

inline const Keys ball_keys{"frames", "rolls",     "throws", "balls",
                            "card",   "scorecard", "marks",  "pins"};
inline const Keys player_keys{"player", "bowler", "playername", "bowlername"};
inline const Keys name_keys{"player", "bowler", "playername", "bowlername", "name"};
// Where an object has both, `total` often includes a handicap.
inline const Keys total_keys{"score", "total", "totalscore", "finalscore", "cumulativescore"};
inline const Keys running_keys{"running",       "cumulativescore", "runningtotal",
                               "runningtotals", "total",           "score"};

// A frame may be an object with a member for each ball.
inline const Keys first_keys{"roll1", "ball1", "throw1", "first", "firstroll", "firstball"};
inline const Keys second_keys{"roll2", "ball2", "throw2", "second", "secondroll", "secondball"};
inline const Keys third_keys{"roll3", "ball3", "throw3", "third", "thirdroll", "thirdball"};

/// Keys match whatever their case and underscores.
inline bool is_key(std::string_view key, std::string_view wanted) {
  for (const char c : key) {
    if (c == '_') continue;
    if (!wanted.starts_with(static_cast<char>(c | 0x20))) return false;
    wanted.remove_prefix(1);
  }
  return wanted.empty();
}

/// The first of these members that is present, not null, and passes the test.
inline const Json* member(const Json& value, Keys keys, bool (*test)(const Json&) = nullptr) {
  if (!value.is_object()) return nullptr;
  for (const char* wanted : keys) {
    for (const auto& [key, found] : value.get_ref<const Json::object_t&>()) {
      if (is_key(key, wanted) && !found.is_null() && (test == nullptr || test(found))) {
        return &found;
      }
    }
  }
  return nullptr;
}

/// `"pins": 142` and `"frames": 10` are figures about a game, not its balls.
inline bool holds_balls(const Json& value) { return value.is_array() || value.is_string(); }
inline bool is_scalar(const Json& value) { return value.is_primitive(); }
inline bool is_number(const Json& value) { return value.is_number(); }
inline bool is_list(const Json& value) { return value.is_array(); }

}  // namespace tenpin
