// An input that can be read again from its start while it is still being read.
#pragma once

#include <string>
#include <tenpin/sources/lines.hpp>

namespace tenpin::cli {

/// A regular file is opened again. Of a pipe, the first bytes are kept.
class Reread {
 public:
  explicit Reread(const std::string& path);

  /// The first reading. It must not outlast this object.
  [[nodiscard]] ReadBytes first();
  /// Whether again() can give the whole input. A pipe must be short, and end without a pause.
  [[nodiscard]] bool reach_end();
  [[nodiscard]] ReadBytes again() const;

 private:
  std::string path_;
  ReadBytes read_;
  bool regular_ = false;
  std::string kept_;
  std::size_t given_ = 0;  // To the first reading.
  bool ended_ = false;
};

}  // namespace tenpin::cli
