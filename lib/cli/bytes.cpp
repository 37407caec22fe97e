#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cli/bytes.hpp>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <cstring>
#include <tenpin/files/lines.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin::cli {

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

Refusal read_bytes(const std::string& path, const std::function<Refusal(std::string_view)>& feed) {
  const int file = path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY);
  if (file < 0) return std::strerror(errno);
  static std::array<char, 1 << 17> buffer;
  Progress progress;
  Refusal refusal;
  for (std::size_t done = 0; !refusal;) {
    flush();  // A co-process waits for its answers before it sends more.
    const ssize_t size = read(file, buffer.data(), buffer.size());
    if (size == 0) break;
    if (size < 0) {
      if (errno != EINTR) refusal = std::strerror(errno);
      continue;
    }
    refusal = feed({buffer.data(), static_cast<std::size_t>(size)});
    const std::size_t before = std::exchange(done, done + static_cast<std::size_t>(size));
    if (done >> 20 != before >> 20) {
      progress.update(fmt::format("{}: {} MiB read", display_name(path), done >> 20));
    }
  }
  if (path != "-") close(file);
  return refusal;
}

void read_input_lines(const std::function<bool(Line)>& take) {
  LineSplitter lines({[&](Line line) -> Refusal {
    if (auto refusal = refuse_binary(line.text)) return refusal;
    return trim(line.text).empty() || take(line) ? Refusal() : Refusal("");
  }});
  Refusal refusal = read_bytes("-", [&](std::string_view bytes) { return lines.feed(bytes); });
  if (!refusal) refusal = lines.finish();
  if (refusal && !refusal->empty()) throw Failure("<stdin>: " + *refusal);
}

void Replacement::check(bool succeeded) const {
  if (!succeeded) {
    throw Failure(fmt::format("cannot rewrite {}: {}", target_.string(), std::strerror(errno)));
  }
}

// A link is followed, so that it stays a link. The scratch file must be beside the target for the
// rename to be atomic.
Replacement::Replacement(const std::string& path)
    : target_(std::filesystem::weakly_canonical(path)),
      scratch_(target_.parent_path() / ".tenpin-XXXXXX") {
  check(access(target_.c_str(), W_OK) == 0);
  if (!std::filesystem::is_regular_file(target_)) {
    throw Failure(fmt::format("cannot rewrite {}: it is not a regular file", path));
  }
  const int descriptor = mkstemp(scratch_.data());
  check(descriptor >= 0);
  file_ = fdopen(descriptor, "w");
}

Replacement::~Replacement() {
  std::fclose(file_);
  if (!scratch_.empty()) unlink(scratch_.c_str());
}

void Replacement::write(std::string_view text) {
  check(std::fwrite(text.data(), 1, text.size(), file_) == text.size());
}

void Replacement::commit() {
  struct stat old {};
  check(stat(target_.c_str(), &old) == 0 && std::fflush(file_) == 0);
  // Only root may give a file away; anyone else keeps what they can.
  check(fchown(fileno(file_), old.st_uid, old.st_gid) == 0 || errno == EPERM);
  check(fchmod(fileno(file_), old.st_mode & ALLPERMS) == 0 && fsync(fileno(file_)) == 0);
  check(std::rename(scratch_.c_str(), target_.c_str()) == 0);
  scratch_.clear();
}

}  // namespace tenpin::cli
