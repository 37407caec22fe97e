// Bytes to lines of UTF-8, however the file was saved and however reads split it.
#pragma once

#include <functional>
#include <span>
#include <tenpin/sources/cell.hpp>
#include <tenpin/sources/encoding.hpp>

namespace tenpin {

/// Fills the front of a buffer, as read(2) does: 0 is the end, and -1 a failure with errno set.
using ReadBytes = std::function<std::ptrdiff_t(std::span<char>)>;

/// Reads from memory, which must last, at most `most` bytes at a time.
[[nodiscard]] ReadBytes read_from(std::string_view bytes, std::size_t most = SIZE_MAX);

/// A line without its line end.
struct Line {
  std::uint64_t number = 0;
  std::string_view text;
  bool ascii = false;  ///< It is known to be.
};

/// It reads only when it has no whole line left, so a co-process is never kept waiting.
class Lines {
 public:
  /// With no `encoding`, the text is UTF-8, or UTF-16 by its byte-order mark.
  explicit Lines(ReadBytes read, const std::optional<std::string>& encoding = {});

  /// The next line, which lasts until the next call; nothing at the end or after a refusal.
  [[nodiscard]] std::optional<Line> next(std::size_t limit = max_line_bytes);

  /// Keeps the text from here on, so that rewind() can come back to it.
  void hold() { held_ = position_; }
  void rewind();
  /// How many bytes have been read since hold().
  [[nodiscard]] std::size_t held_bytes() const { return position_.offset - held_->offset; }

  /// What has arrived and is not yet read. It may stop anywhere.
  [[nodiscard]] std::string_view unread();
  /// Passes over whole lines at the front of unread().
  void skip(std::size_t bytes, std::size_t lines);

  /// Whether the file starts with these bytes. Ask before reading a line.
  [[nodiscard]] bool starts_with(std::string_view signature);
  /// The whole file, which is no text. Nothing if it is larger than the limit, or after a refusal.
  [[nodiscard]] std::optional<std::string_view> whole(std::size_t limit);

  /// Stops the reading for good. The first reason stands.
  void refuse(std::string reason);
  [[nodiscard]] const Refusal& refusal() const { return refusal_; }
  /// Refuses the file, since this line of it is not text in its encoding.
  void refuse_encoding(std::uint64_t line);
  /// That line; 0 if there is none.
  [[nodiscard]] std::uint64_t undecoded_line() const { return undecoded_line_; }
  [[nodiscard]] const TextForm& form() const { return form_; }

 private:
  struct Position {
    std::size_t offset = 0;
    std::uint64_t lines = 0;
    bool after_cr = false;
  };

  [[nodiscard]] std::string_view rest() const;
  char* make_room(std::size_t bytes);
  bool read_more();
  void start_text();
  bool read_text();
  void decode(std::size_t from);

  ReadBytes read_;
  std::unique_ptr<char, void (*)(void*)>
      buffer_;  // Grown with realloc, which needs no second copy.
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
  std::uint64_t read_bytes_ = 0;
  Position position_;
  std::optional<Position> held_;
  std::optional<std::string> encoding_;
  TextForm form_;
  std::optional<Converter> decoder_;
  std::string undecoded_;
  bool started_ = false;
  bool ended_ = false;
  bool undecodable_ = false;
  std::uint64_t undecoded_line_ = 0;
  Refusal refusal_;
};

}  // namespace tenpin
