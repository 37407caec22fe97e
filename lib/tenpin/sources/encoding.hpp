// Text from one encoding to another, through iconv.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tenpin {

class Converter {
 public:
  /// Nothing if iconv does not know an encoding.
  [[nodiscard]] static std::optional<Converter> open(const std::string& from,
                                                     const std::string& to);

  /// Converts and removes the front of `bytes`, up to a sequence that is invalid or cut short.
  [[nodiscard]] std::string convert(std::string_view& bytes) const;

 private:
  std::shared_ptr<void> converter_;
};

[[nodiscard]] bool is_utf8(std::string_view text);

/// How a text file was saved.
struct TextForm {
  std::string encoding = "UTF-8";
  bool marked = false;          ///< It starts with a byte-order mark.
  std::string_view line_end{};  ///< Of its first line; empty if that has none.
};

}  // namespace tenpin
