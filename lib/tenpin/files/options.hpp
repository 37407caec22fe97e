// How to read a file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <tenpin/notation/reading.hpp>
#include <utility>

namespace tenpin {

/// How a file arranges its games.
enum class Layout { lines, contest, throws, table, json };

/// The layouts that `--from` names. A notation alone means a game a line.
inline constexpr std::array<std::pair<std::string_view, Layout>, 4> layout_names{{
    {"contest", Layout::contest},
    {"throws", Layout::throws},
    {"table", Layout::table},
    {"json", Layout::json},
}};

struct FileOptions {
  std::optional<Layout> layout{};  ///< Detected if absent.
  ReadOptions game{};
  std::optional<std::string> name_column{};
  std::optional<std::string> total_column{};
  std::size_t max_held_lines = 100;  ///< How many lines may wait for the layout to show.
};

}  // namespace tenpin
