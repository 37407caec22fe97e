// Tells a text file's format from its first lines, looking at each line once.
#pragma once

#include <tenpin/inference/survey.hpp>
#include <tenpin/inference/typed/game_lines.hpp>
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

  explicit Detector(const FileOptions& options) : options_(options) {}

  Verdict look(Line line);
  /// Decides when no line has: at the end of the file, or when too many wait.
  void decide();

  Format format = Format::lines;
  char delimiter = ',';
  bool pin_counts = false;  ///< The first game is written as pin counts.
  Refusal refusal;
  bool foreign = false;  ///< Several lines came, and none was anything like a game.

 private:
  // A line that may be a header.
  struct Header {
    HeaderSigns signs = HeaderSigns::none;
    std::size_t width = 0;
    bool card = false;    // One heading is a word for cards.
    bool frames = false;  // Its first column numbers them.
    int rows = 0;         // Lines since, with as many cells.
  };

  Verdict decided(Format found, char with = ',');
  bool look_for_table(Line line);

  const FileOptions& options_;
  std::string delimiters_{delimiters};
  // For each delimiter, the likeliest header so far.
  std::array<Header, delimiters.size()> headers_;
  Row row_;
  int lines_ = 0;  // That are no comments.
  int throws_ = 0;
  int faulty_games_ = 0;
  bool after_key_ = false;
};

/// Looks at lines until they show the format, and comes back to the first that is not yet answered.
void detect(Lines& file, Detector& detector, GameLines& games, const FileOptions& options);

/// One finding stands for all the lines before the first that could be a game.
void skip_foreign(Lines& file, Desk& desk);

}  // namespace tenpin
