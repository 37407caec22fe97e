// How to read a file.
#pragma once

#include <array>
#include <memory>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/notation/reading.hpp>
#include <utility>

namespace tenpin {

/// The kinds of file.
enum class Format { lines, contest, throws, table, json, yaml };

/// Those that `--from` names. A notation alone means a game a line.
inline constexpr std::array<std::pair<std::string_view, Format>, 5> format_table{{
    {"contest", Format::contest},
    {"throws", Format::throws},
    {"table", Format::table},
    {"json", Format::json},
    {"yaml", Format::yaml},
}};

struct FileOptions {
  std::optional<Format> format{};  ///< Detected if absent.
  ReadOptions game{};
  bool strict = false;  ///< Spellings outside the grammar are findings.
  std::optional<std::string> encoding{};
  std::shared_ptr<const Layout> layout{};  ///< Inferred if absent.
  // These are edits of the layout, given or inferred.
  std::vector<std::string> sheets{};
  std::optional<std::string> name_column{};
  std::optional<std::string> total_column{};
  std::optional<std::string> handicap_column{};
  std::vector<std::string> ignored{};

  std::optional<HandicapRule> handicap{};  ///< To check recorded handicaps against.
  bool every_line = false;                 ///< Blank lines and comments are games too.
  bool live = false;                       ///< Whoever sends a JSON line waits for its answer.
  std::size_t max_held_lines = 100;        ///< How many lines may wait for the format to show.
  bool shortcuts = true;  ///< Tests turn them off, to see that they change nothing.
};

/// The role that the options give a heading or a key, if they give it one.
[[nodiscard]] std::optional<Role> given_role(std::string_view name, const FileOptions& options);

/// Gives a field any such role, and takes that role from any other field.
void edit_field(Field& field, std::string_view name, const FileOptions& options);

/// Holds the options to a layout, and takes from it the settings that they lack.
void pin_layout(Layout layout, FileOptions& options);

}  // namespace tenpin
