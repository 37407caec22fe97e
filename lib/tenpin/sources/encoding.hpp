// Bytes to UTF-8, through iconv.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tenpin {

class Decoder {
 public:
  /// Nothing if iconv does not know the encoding.
  [[nodiscard]] static std::optional<Decoder> open(const std::string& encoding);

  /// Converts and removes the front of `bytes`, up to a sequence that is invalid or cut short.
  [[nodiscard]] std::string convert(std::string_view& bytes) const;

 private:
  std::shared_ptr<void> converter_;
};

// The default, when no encoding is named, is UTF-8 with these two exceptions.

/// The kind of UTF-16 that a file's first two bytes show; empty if they show none.
[[nodiscard]] std::string_view utf16_in(std::string_view start);

/// A line as Windows-1252; nothing if it is UTF-8.
[[nodiscard]] std::optional<std::string> unless_utf8(std::string_view line);

}  // namespace tenpin
