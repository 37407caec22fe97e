#include <unistd.h>

#include <fstream>
#include <tenpin/programs/contest_file.hpp>

namespace tenpin {

namespace fs = std::filesystem;

ContestFile::ContestFile(const std::optional<std::string>& path, Place place)
    : place_(std::move(place)) {
  if (!path) {
    mirror();
    return;
  }
  const fs::path file = place_.folder / *path;
  if (fs::exists(fs::symlink_status(file))) {
    const fs::path saved = file.string() + ".tenpin-saved";
    if (!fs::is_regular_file(file)) throw std::runtime_error(*path + " is not a regular file");
    if (fs::exists(saved)) {
      throw std::runtime_error(saved.string() +
                               " is left from a judge that was killed; move it back first");
    }
    fs::rename(file, saved);
    saved_ = saved;
  }
  file_ = file;
}

// The program's output files must land in the copy. What it may need beyond that is linked, so that
// relative paths lead where they did: programs, tools' folders, and what lies further out.
void ContestFile::mirror() {
  Scratch& scratch = scratch_.emplace(place_.sandbox);
  const fs::path here = place_.folder.empty() ? fs::current_path() : place_.folder;
  std::vector<fs::path> linked = scratch.copy(here);
  for (const fs::path& entry : scratch.copy(here.parent_path(), false)) linked.push_back(entry);
  std::erase_if(linked, [](const fs::path& entry) {
    return access(entry.c_str(), X_OK) != 0 && entry.extension() != ".jar";
  });
  for (fs::path above = here.parent_path(); above != above.root_path();) {
    above = above.parent_path();
    for (const fs::path& entry : entries_of(above)) linked.push_back(entry);
  }
  place_.folder = scratch.copy_of(here);
  file_ = place_.folder / "Prob14.in.txt";
  write("");
  // A link fails where the name is taken, which is what keeps these folders and this file ours.
  std::error_code taken;
  for (const fs::path& entry : linked) fs::create_symlink(entry, scratch.copy_of(entry), taken);
}

ContestFile::~ContestFile() {
  std::error_code ignored;
  fs::remove(file_, ignored);
  if (!saved_.empty()) fs::rename(saved_, file_, ignored);
}

void ContestFile::write(std::string_view text) const {
  fs::remove(file_);  // It may be a read-only copy, or a link that the program put there.
  if (!(std::ofstream(file_, std::ios::binary) << text << std::flush)) {
    throw std::runtime_error("cannot write " + file_.string());
  }
}

}  // namespace tenpin
