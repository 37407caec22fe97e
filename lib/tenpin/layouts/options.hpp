// How to read a file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <tenpin/notation/reading.hpp>
#include <utility>
#include <vector>

namespace tenpin {

/// How a file arranges its games.
enum class Layout { lines, contest, throws, table, json, yaml };

/// The layouts that `--from` names. A notation alone means a game a line.
inline constexpr std::array<std::pair<std::string_view, Layout>, 5> layout_names{{
    {"contest", Layout::contest},
    {"throws", Layout::throws},
    {"table", Layout::table},
    {"json", Layout::json},
    {"yaml", Layout::yaml},
}};

/// A league's handicap: a percentage of a base less the average.
struct HandicapRule {
  int percent;
  int base;
};

struct FileOptions {
  std::optional<Layout> layout{};  ///< Detected if absent.
  ReadOptions game{};
  bool strict = false;  ///< Spellings outside the grammar are findings.
  std::optional<std::string> encoding{};
  std::optional<std::string> sheet{};
  std::optional<std::string> name_column{};
  std::optional<std::string> total_column{};
  std::optional<std::string> handicap_column{};
  std::vector<std::string> ignored{};      ///< Columns and keys to set aside.
  std::optional<HandicapRule> handicap{};  ///< To check recorded handicaps against.
  bool every_line = false;                 ///< Blank lines and comments are games too.
  std::size_t max_held_lines = 100;        ///< How many lines may wait for the layout to show.
  bool shortcuts = true;  ///< Tests turn them off, to see that they change nothing.
};

}  // namespace tenpin
