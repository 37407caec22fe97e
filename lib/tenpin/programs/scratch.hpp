// Temporary copies of the user's folders, for other people's code to run in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace tenpin {

/// Whether a folder is hidden, or holds what a tool fetched or built, as `node_modules` does.
[[nodiscard]] bool belongs_to_a_tool(const std::filesystem::path& folder);

/// A folder's entries in order of name; none if it cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// A folder's files that describe a build, such as `pom.xml`.
[[nodiscard]] std::vector<std::filesystem::path> manifests_in(const std::filesystem::path& folder);

/// A temporary folder, removed with all that it holds.
class Scratch {
 public:
  /// `inside` is empty for the system's folder of temporary files.
  explicit Scratch(const std::filesystem::path& inside = {});
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Where the copy of an absolute path belongs. Relative paths between copies so stay as they are.
  [[nodiscard]] std::filesystem::path copy_of(const std::filesystem::path& original) const;

  /// Copies a folder's files and, if `deep`, its subfolders, nearest first. It makes no link, and
  /// returns what it left out: tools' folders, large files, and whatever is past its limits.
  std::vector<std::filesystem::path> copy(const std::filesystem::path& folder, bool deep = true);

 private:
  bool copy_file(const std::filesystem::path& file);

  std::filesystem::path path_;
  int entries_left_ = 2000;
  std::uintmax_t bytes_left_ = 32 << 20;
};

}  // namespace tenpin
