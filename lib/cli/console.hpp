// Standard output and standard error.
#pragma once

#include <chrono>
#include <string_view>

namespace tenpin::cli {

enum class Stream { out, err };

/// Gives standard output a large buffer, unless it is a terminal. Call it before any output.
void buffer_output();
/// Writes text. Standard output is buffered. Throws Failure if it cannot be written.
void print(std::string_view text, Stream stream = Stream::out);
/// Writes "tenpin: TEXT" as a line on standard error, with control characters escaped.
void note(std::string_view text);
/// Sends what is buffered. Call it before waiting for input.
void flush();

[[nodiscard]] bool is_terminal(Stream stream);
/// Sets the --color choice: auto, always or never.
void choose_color(std::string_view when);
[[nodiscard]] bool use_color(Stream stream);

/// A status line on a terminal, shown once the work has lasted two seconds.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::string_view status);

 private:
  std::chrono::steady_clock::time_point due_ =
      std::chrono::steady_clock::now() + std::chrono::seconds(2);
};

}  // namespace tenpin::cli
