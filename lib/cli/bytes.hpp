// Reading a file or standard input as it arrives, and replacing a file safely.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <tenpin/files/record.hpp>

namespace tenpin::cli {

/// How messages name a path; "-" is standard input.
[[nodiscard]] std::string display_name(const std::string& path);

/// Passes on a file's bytes until it ends, cannot be read, or `feed` refuses them.
[[nodiscard]] Refusal read_bytes(const std::string& path,
                                 const std::function<Refusal(std::string_view)>& feed);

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
  void commit();

 private:
  void check(bool succeeded) const;

  std::filesystem::path target_;
  std::string scratch_;
  std::FILE* file_ = nullptr;
};

}  // namespace tenpin::cli
