// Offers the contest input as a file, and leaves the user's own files as they were.
#pragma once

#include <optional>
#include <tenpin/programs/process.hpp>
#include <tenpin/programs/scratch.hpp>

namespace tenpin {

class ContestFile {
 public:
  /// With no path, the file is Prob14.in.txt in a copy of the program's folder. With one, any file
  /// there is moved aside for as long as this object lives.
  ContestFile(const std::optional<std::string>& path, Place place);
  ContestFile(const ContestFile&) = delete;
  ContestFile& operator=(const ContestFile&) = delete;
  ~ContestFile();

  void write(std::string_view text) const;

  /// Where the program should run.
  [[nodiscard]] const Place& place() const { return place_; }

 private:
  void mirror();

  std::filesystem::path file_;
  Place place_;
  std::optional<Scratch> scratch_;
  std::filesystem::path saved_;
};

}  // namespace tenpin
