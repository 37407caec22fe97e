// Offers the contest input as a file, and leaves the user's own files as they were.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tenpin {

/// A temporary folder, removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

class ContestFile {
 public:
  /// With no path, the file is Prob14.in.txt in a mirror of the working directory. With one, any
  /// file there is moved aside for as long as this object lives.
  explicit ContestFile(const std::optional<std::string>& path);
  ContestFile(const ContestFile&) = delete;
  ContestFile& operator=(const ContestFile&) = delete;
  ~ContestFile();

  void write(std::string_view text) const;

  /// Where the program should run; empty for the working directory.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  void mirror();

  std::filesystem::path file_;
  std::filesystem::path folder_;
  std::optional<Scratch> scratch_;
  std::filesystem::path saved_;
};

}  // namespace tenpin
