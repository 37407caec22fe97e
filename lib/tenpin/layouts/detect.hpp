// Tells a text file's layout from its first lines, looking at each line once.
#pragma once

#include <tenpin/layouts/header.hpp>
#include <tenpin/sources/delimited.hpp>

namespace tenpin {

class Detector {
 public:
  /// What the lines so far show.
  enum class Verdict {
    undecided,
    faulty_game,  ///< The line is faulty in any layout, so it can be answered now.
    decided,
  };

  Detector(const FileOptions& options, const Fields& fields) : options_(options), fields_(fields) {}

  Verdict look(Line line);
  /// Decides when no line has: at the end of the file, or when too many wait.
  void decide();

  Layout layout = Layout::lines;
  char delimiter = ',';
  bool pin_counts = false;  ///< The first game is written as pin counts.
  bool foreign = false;     ///< Several lines came, and none was anything like a game.

 private:
  Verdict decided(Layout found, char with = ',');
  bool look_for_table(Line line);

  const FileOptions& options_;
  const Fields& fields_;
  std::string delimiters_{delimiters};
  // For each delimiter, the likeliest header so far.
  std::array<std::optional<Header>, delimiters.size()> headers_;
  Row row_;
  int lines_ = 0;  // That are no comments.
  int throws_ = 0;
  int faulty_games_ = 0;
  bool after_key_ = false;
};

}  // namespace tenpin
