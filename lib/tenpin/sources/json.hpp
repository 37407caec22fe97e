// JSON and JSON Lines to trees, a document at a time.
#pragma once

#include <tenpin/sources/lines.hpp>
#include <tenpin/sources/tree.hpp>

namespace tenpin {

/// Whether a file that starts like this is JSON. `[10, 1, 3]` on a line is read as rolls.
[[nodiscard]] bool starts_json(std::string_view line);

class JsonDocuments {
 public:
  explicit JsonDocuments(Lines& lines);
  ~JsonDocuments();

  /// The next document, which lasts until the next call; nothing at the end or after a refusal.
  [[nodiscard]] std::optional<Document> next();

 private:
  class Parser;

  Document parse(Line value);
  Line gather(Line first);

  Lines& lines_;
  std::unique_ptr<Parser> parser_;
  Tree tree_;
  std::string text_;           // A value that spans lines.
  std::vector<Line> waiting_;  // Lines that were read and start values, the next one last.
  bool value_a_line_ = false;  // The file has shown itself to be JSON Lines.
};

}  // namespace tenpin
