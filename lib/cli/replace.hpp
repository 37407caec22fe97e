// The one way to replace a file: at once, and with nothing changed but its content; or not at all.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tenpin::cli {

class Replacement {
 public:
  /// Make it before the file is read, since any later change to the file stops commit(). The file
  /// need not exist.
  explicit Replacement(const std::string& path);

  using Write = std::function<void(std::string_view)>;
  /// Replaces the file with what `content` writes, or throws Failure and leaves it as it was.
  void commit(const std::function<void(const Write&)>& content) const;

  /// Throws the Failure that says why the file is not replaced.
  [[noreturn]] void refuse(std::string_view reason) const;

 private:
  struct Version {
    std::uintmax_t inode;
    std::intmax_t size;
    std::intmax_t changed;
    std::filesystem::file_time_type written;

    friend bool operator==(const Version&, const Version&) = default;
  };

  [[nodiscard]] std::optional<Version> version() const;
  void check(bool succeeded, std::string_view what = "") const;
  void copy_access(int descriptor) const;

  std::string path_;
  std::filesystem::path target_;  // Where any link leads, so that it stays a link.
  std::optional<Version> read_;
};

}  // namespace tenpin::cli
