// YAML to trees, a document at a time.
#pragma once

#include <tenpin/sources/lines.hpp>
#include <tenpin/sources/tree.hpp>

namespace tenpin {

class YamlDocuments {
 public:
  explicit YamlDocuments(Lines& lines) : lines_(lines) {}

  /// The next document, which lasts until the next call; nothing at the end or after a refusal.
  [[nodiscard]] std::optional<Document> next();

 private:
  Lines& lines_;
  Tree tree_;
  std::string text_;
  std::optional<Line> waiting_;  // A line that was read, and starts the next document.
  std::size_t repeated_ = 0;     // Bytes that aliases have stood for, less those of the file.
};

}  // namespace tenpin
