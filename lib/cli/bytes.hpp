// Reading a file or standard input as it arrives, and replacing a file safely.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <tenpin/sources/lines.hpp>
#include <vector>

namespace tenpin::cli {

/// How messages name a path; "-" is standard input.
[[nodiscard]] std::string display_name(const std::string& path);

/// Reads a file, or fails at the first read if it cannot be opened. It shows progress.
[[nodiscard]] ReadBytes open_file(const std::string& path);

/// The files in a folder and beneath it that may hold games, by name. Others are counted.
[[nodiscard]] std::vector<std::string> files_in(const std::string& folder, std::uint64_t& others);

/// Passes on each line of standard input that is not blank. Throws Failure on a refusal.
/// It stops early once `take` returns false.
void read_input_lines(const std::function<bool(Line)>& take);

/// New content for a file, which takes the old content's place at once or not at all.
class Replacement {
 public:
  explicit Replacement(const std::string& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  void write(std::string_view text);
  /// Reads what has been written.
  [[nodiscard]] ReadBytes read_back();
  void commit();

 private:
  void check(bool succeeded) const;

  std::filesystem::path target_;
  std::string scratch_;
  std::FILE* file_ = nullptr;
};

}  // namespace tenpin::cli
