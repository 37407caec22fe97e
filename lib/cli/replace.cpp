#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cli/command.hpp>
#include <cli/replace.hpp>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace tenpin::cli {
namespace {

// A file beside the target, where a rename is atomic. Signals wait until it is renamed or removed.
struct Scratch {
  explicit Scratch(const std::filesystem::path& folder) : path(folder / ".tenpin-XXXXXX") {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &mask);
    const int descriptor = mkstemp(path.data());
    if (descriptor < 0) path.clear();
    if (descriptor >= 0) file = fdopen(descriptor, "w");
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    if (file != nullptr) std::fclose(file);
    if (!path.empty()) unlink(path.c_str());
    pthread_sigmask(SIG_SETMASK, &mask, nullptr);
  }

  std::string path;
  std::FILE* file = nullptr;
  sigset_t mask{};
};

// Access control lists are among a file's extended attributes.
bool copy_attributes([[maybe_unused]] const char* from, [[maybe_unused]] int to) {
#ifdef __linux__
  // A new file inherits its folder's default list.
  fremovexattr(to, "system.posix_acl_access");
  std::string names(XATTR_LIST_MAX, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  const ssize_t listed = listxattr(from, names.data(), names.size());
  if (listed < 0) return errno == ENOTSUP;
  for (const char* name = names.data(); name < names.data() + listed;
       name += std::strlen(name) + 1) {
    const ssize_t size = getxattr(from, name, value.data(), value.size());
    if (size < 0 || fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0) != 0)
      return false;
  }
#endif
  return true;
}

}  // namespace

Replacement::Replacement(const std::string& path) : path_(path) {
  std::error_code error;
  target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
  if (error) refuse(error.message());
  if (std::filesystem::is_symlink(target_, error)) refuse("it is a link to no file");
  read_ = version();
  if (read_ && !std::filesystem::is_regular_file(target_, error))
    refuse("it is not a regular file");
}

void Replacement::refuse(std::string_view reason) const {
  throw Failure(fmt::format("cannot rewrite {}: {}", path_, reason));
}

void Replacement::check(bool succeeded, std::string_view what) const {
  if (!succeeded) refuse(fmt::format("{}{}", what, std::strerror(errno)));
}

std::optional<Replacement::Version> Replacement::version() const {
  struct stat file {};
  if (stat(target_.c_str(), &file) != 0) return std::nullopt;
  std::error_code ignored;
  return Version{file.st_ino, file.st_size, file.st_ctime, last_write_time(target_, ignored)};
}

void Replacement::copy_access(int descriptor) const {
  struct stat old {};
  if (stat(target_.c_str(), &old) != 0) {
    const mode_t mask = umask(0);
    umask(mask);
    return check(fchmod(descriptor, DEFFILEMODE & ~mask) == 0);
  }
  check(access(target_.c_str(), W_OK) == 0);
  if (old.st_nlink > 1) refuse("it has other hard links, which would keep the old text");
  check(fchown(descriptor, old.st_uid, old.st_gid) == 0, "its owner or group would change: ");
  check(copy_attributes(target_.c_str(), descriptor), "its attributes would be lost: ");
  check(fchmod(descriptor, old.st_mode & ALLPERMS) == 0);
}

void Replacement::commit(const std::function<void(const Write&)>& content) const {
  Scratch scratch(target_.parent_path());
  check(scratch.file != nullptr);
  content([&](std::string_view text) {
    check(std::fwrite(text.data(), 1, text.size(), scratch.file) == text.size());
  });
  check(std::fflush(scratch.file) == 0);
  copy_access(fileno(scratch.file));
  check(fsync(fileno(scratch.file)) == 0);
  if (version() != read_) refuse("it changed while tenpin ran; run the command again");
  check(std::rename(scratch.path.c_str(), target_.c_str()) == 0);
  scratch.path.clear();
}

}  // namespace tenpin::cli
