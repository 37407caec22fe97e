#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <tenpin/report/display.hpp>
#include <utility>

namespace tenpin::cli {
namespace {

std::optional<bool> forced_color;
bool progress_shown = false;

void print_err(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void erase_progress() {
  if (std::exchange(progress_shown, false)) print_err("\r\x1b[K");
}

[[noreturn]] void fail_to_write() {
  // A reader that has gone, as `head` does, wants no complaint.
  if (errno == EPIPE) throw Failure("");
  throw Failure(fmt::format("cannot write the output: {}", std::strerror(errno)));
}

}  // namespace

void buffer_output() {
  static std::array<char, 1 << 16> buffer;
  if (!is_terminal(Stream::out)) std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
}

void print(std::string_view text, Stream stream) {
  if (text.empty()) return;
  erase_progress();
  if (stream == Stream::err) {
    flush();  // Keeps the two streams in order when they share a destination.
    print_err(text);
  } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_to_write();
  }
}

void note(std::string_view text) { print(fmt::format("tenpin: {}\n", visible(text)), Stream::err); }

void flush() {
  if (std::fflush(stdout) != 0) fail_to_write();
}

bool is_terminal(Stream stream) {
  static const bool out = isatty(STDOUT_FILENO) != 0;
  static const bool err = isatty(STDERR_FILENO) != 0;
  return stream == Stream::out ? out : err;
}

void choose_color(std::string_view when) {
  if (when != "auto") forced_color = when == "always";
}

bool use_color(Stream stream) {
  const char* no_color = std::getenv("NO_COLOR");
  return forced_color.value_or(is_terminal(stream) && (no_color == nullptr || *no_color == '\0'));
}

Progress::~Progress() { erase_progress(); }

void Progress::update(std::string_view status) {
  const auto now = std::chrono::steady_clock::now();
  if (now < due_ || !is_terminal(Stream::err)) return;
  due_ = now + std::chrono::milliseconds(200);
  print_err(fmt::format("\r{}\x1b[K", visible(status)));
  progress_shown = true;
}

}  // namespace tenpin::cli
