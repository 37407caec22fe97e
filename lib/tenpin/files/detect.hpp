// Tells a file's layout from its first lines.
#pragma once

#include <string>
#include <tenpin/files/header.hpp>
#include <tenpin/files/record.hpp>
#include <vector>

namespace tenpin {

/// A line that waits for the decision.
struct HeldLine {
  std::uint64_t number;
  std::string text;
};

/// What the lines so far show.
struct Detection {
  enum class Kind {
    undecided,    ///< Hold the line back.
    faulty_game,  ///< It is faulty in any layout, so it can be answered now.
    decided,
    yaml,
  };

  Kind kind = Kind::undecided;
  Layout layout = Layout::lines;
  Header header{};               ///< For a table.
  std::size_t header_index = 0;  ///< Among the held lines.
  bool pin_counts = false;       ///< The first game is written as pin counts.
};

/// Looks at the last of these lines. `first` says that no game came before them.
[[nodiscard]] Detection detect(const std::vector<HeldLine>& held, bool first,
                               const FileOptions& options);

/// Decides when no line has: at the end of the file, or when too many are held.
[[nodiscard]] Detection detect_at_last(const std::vector<HeldLine>& held,
                                       const FileOptions& options);

}  // namespace tenpin
