#include <poll.h>
#include <unistd.h>

#include <array>
#include <cli/bytes.hpp>
#include <cli/reread.hpp>

namespace tenpin::cli {
namespace {

constexpr std::size_t max_kept_bytes = std::size_t{1} << 20;
// A co-process or a typist sends no more until it has its answer.
constexpr int pause_ms = 250;

}  // namespace

Reread::Reread(const std::string& path) : path_(path), read_(open_file(path)) {
  std::error_code ignored;
  regular_ = path != "-" && std::filesystem::is_regular_file(path, ignored);
}

ReadBytes Reread::first() {
  if (regular_) return read_;
  return [this](std::span<char> buffer) -> std::ptrdiff_t {
    if (given_ < kept_.size()) {
      const std::size_t size = kept_.copy(buffer.data(), buffer.size(), given_);
      given_ += size;
      return static_cast<std::ptrdiff_t>(size);
    }
    const std::ptrdiff_t size = ended_ ? 0 : read_(buffer);
    ended_ = size == 0;
    if (size > 0 && kept_.size() <= max_kept_bytes)
      given_ = kept_.append(buffer.data(), static_cast<std::size_t>(size)).size();
    return size;
  };
}

bool Reread::reach_end() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  std::array<char, 4096> buffer{};
  while (path_ == "-" && !ended_ && kept_.size() <= max_kept_bytes &&
         poll(&input, 1, pause_ms) > 0) {
    const std::ptrdiff_t size = read_(buffer);
    if (size < 0) break;
    ended_ = size == 0;
    kept_.append(buffer.data(), static_cast<std::size_t>(size));
  }
  return regular_ || (ended_ && kept_.size() <= max_kept_bytes);
}

ReadBytes Reread::again() const { return regular_ ? open_file(path_) : read_from(kept_); }

}  // namespace tenpin::cli
