// Bytes to lines of UTF-8, however the file was saved and however reads split it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <tenpin/files/record.hpp>

namespace tenpin {

class LineSplitter {
 public:
  /// How much of the input a shortcut dealt with.
  struct Taken {
    std::size_t bytes = 0;
    std::size_t lines = 0;
  };

  struct Handlers {
    std::function<Refusal(Line)> line;
    /// May take whole lines, ended by LF, from the front of the unread text.
    std::function<Taken(std::string_view)> shortcut{};
    /// Whether a line that starts like this is JSON, which has a limit of its own.
    std::function<bool(std::string_view)> is_json{};
  };

  explicit LineSplitter(Handlers handlers) : handlers_(std::move(handlers)) {}

  [[nodiscard]] Refusal feed(std::string_view bytes);
  [[nodiscard]] Refusal finish();

 private:
  Refusal decode(std::string_view bytes);
  Refusal split(std::string_view text);
  Refusal check_length(std::string_view line) const;
  Refusal deliver(std::string_view line);

  Handlers handlers_;
  std::shared_ptr<void> utf16_;  // An iconv descriptor, if the file needs one.
  bool sniffed_ = false;
  bool after_cr_ = false;
  std::string undecoded_;
  std::string partial_line_;
  std::uint64_t lines_ = 0;
};

/// The refusal for a line that shows the file to be a workbook or otherwise not text.
[[nodiscard]] Refusal refuse_binary(std::string_view line);

}  // namespace tenpin
