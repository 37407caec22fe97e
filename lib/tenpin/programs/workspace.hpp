// What belongs with a source file, and a copy of that to run it in.
#pragma once

#include <tenpin/programs/process.hpp>
#include <tenpin/programs/scratch.hpp>

namespace tenpin {

class Workspace {
 public:
  /// Copies a folder, or a file and the project around it. The path is absolute.
  explicit Workspace(const std::filesystem::path& submission);

  /// The copy of the project's top folder.
  [[nodiscard]] std::filesystem::path root() const { return scratch_.copy_of(root_); }
  [[nodiscard]] std::filesystem::path copy_of(const std::filesystem::path& original) const {
    return scratch_.copy_of(original);
  }
  /// Where its code runs, confined: in the copy of the working directory, if the project has it.
  [[nodiscard]] const Place& place() const { return place_; }
  /// A new empty folder, for what is built.
  [[nodiscard]] std::filesystem::path new_folder();
  /// A message about the copy, with its paths made relative to the project.
  [[nodiscard]] std::string shorten(std::string text) const;

 private:
  Scratch scratch_;
  std::filesystem::path root_;
  Place place_;
  int folders_ = 0;
};

}  // namespace tenpin
