#include <cstdlib>
#include <fstream>
#include <tenpin/programs/contest_file.hpp>

namespace tenpin {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "tenpin-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  path_ = fs::absolute(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);  // It removes links, not what they lead to.
}

ContestFile::ContestFile(const std::optional<std::string>& path) {
  if (!path) {
    mirror();
    return;
  }
  if (fs::exists(fs::symlink_status(*path))) {
    const fs::path saved = *path + ".tenpin-saved";
    if (!fs::is_regular_file(*path)) throw std::runtime_error(*path + " is not a regular file");
    if (fs::exists(saved)) {
      throw std::runtime_error(saved.string() +
                               " is left from a judge that was killed; move it back first");
    }
    fs::rename(*path, saved);
    saved_ = saved;
  }
  file_ = *path;
}

// The working directory and each one above it become a folder of links to their entries, so that
// relative paths lead where they did, those through .. included.
void ContestFile::mirror() {
  const fs::path& scratch = scratch_.emplace().path();
  const fs::path here = fs::current_path();
  folder_ = scratch / here.relative_path();
  file_ = folder_ / "Prob14.in.txt";
  fs::create_directories(folder_);
  // A link fails where the name is taken, which is what keeps these folders and this file ours.
  write("");
  std::error_code ignored;
  fs::path real;
  for (const fs::path& part : here) {
    real /= part;
    for (const auto& entry : fs::directory_iterator(real, ignored)) {
      fs::create_symlink(entry, scratch / entry.path().relative_path(), ignored);
    }
  }
}

ContestFile::~ContestFile() {
  std::error_code ignored;
  fs::remove(file_, ignored);
  if (!saved_.empty()) fs::rename(saved_, file_, ignored);
}

void ContestFile::write(std::string_view text) const {
  if (!(std::ofstream(file_, std::ios::binary) << text << std::flush)) {
    throw std::runtime_error("cannot write " + file_.string());
  }
}

}  // namespace tenpin
