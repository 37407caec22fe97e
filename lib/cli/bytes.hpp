// Reading a file or standard input as it arrives.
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

/// Adds the files in a folder and beneath it that may hold games, by name, and counts the others. A
/// folder that cannot be listed is added too, and so is refused as a file that cannot be read is.
void find_files(const std::filesystem::path& folder, std::vector<std::string>& files,
                std::uint64_t& others);

/// Passes on each line of standard input that is not blank. Throws Failure on a refusal.
/// It stops early once `take` returns false.
void read_input_lines(const std::function<bool(Line)>& take);

/// Text of any size that waits to be read again. It has no name, so it is never left behind.
class Spool {
 public:
  Spool();

  void write(std::string_view text);
  /// Reads what has been written, from its start.
  [[nodiscard]] ReadBytes read();

 private:
  static void check(bool succeeded);

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace tenpin::cli
