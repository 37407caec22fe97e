#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/regex.hpp>
#include <tenpin/programs/scratch.hpp>

namespace tenpin {

namespace fs = std::filesystem;

namespace {

// To read a file there may take for ever. A container's `/src` has them beside it.
bool is_the_kernels(const fs::path& folder) {
  std::error_code unreadable;
  return is_among(fs::canonical(folder, unreadable).string(), "/proc /sys /dev");
}

}  // namespace

bool belongs_to_a_tool(const fs::path& folder) {
  const std::string name = folder.filename();
  std::error_code unreadable;
  return name.starts_with('.') || name.starts_with("tenpin-scratch-") ||
         is_among(name, "node_modules __pycache__ target build obj") ||
         fs::exists(folder / "pyvenv.cfg", unreadable);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code unreadable;
  std::vector<fs::path> paths{fs::directory_iterator(folder, unreadable), {}};
  std::ranges::sort(paths);
  return paths;
}

std::vector<fs::path> manifests_in(const fs::path& folder) {
  static const Regex manifest(
      R"(^(?:package\.json|tsconfig\.json|pyproject\.toml|setup\.py|Gemfile|Rakefile|Cargo\.toml|)"
      R"(pom\.xml|build\.gradle.*|CMakeLists\.txt|Makefile|go\.mod|.*\.(?:csproj|slnx?|gemspec))$)");
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files,
                [](const fs::path& file) { return !manifest.matches(file.filename().string()); });
  return files;
}

Scratch::Scratch(const fs::path& inside) {
  std::string name =
      (inside.empty() ? fs::temp_directory_path() : inside) / "tenpin-scratch-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  path_ = fs::canonical(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);  // It removes links, not what they lead to.
}

fs::path Scratch::copy_of(const fs::path& original) const {
  return path_ / "copy" / original.relative_path();
}

bool Scratch::copy_file(const fs::path& file) {
  constexpr std::uintmax_t largest = 4 << 20;
  std::error_code failed;
  if (fs::exists(copy_of(file), failed)) return true;
  const std::uintmax_t size = fs::file_size(file, failed);  // It fails for a pipe or a device.
  if (failed || size > std::min(largest, bytes_left_) || entries_left_ <= 0) return false;
  --entries_left_;
  bytes_left_ -= size;
  return fs::copy_file(file, copy_of(file), failed);
}

std::vector<fs::path> Scratch::copy(const fs::path& folder, bool deep) {
  std::vector<fs::path> left_out;
  for (std::deque<fs::path> waiting{folder}; !waiting.empty(); waiting.pop_front()) {
    fs::create_directories(copy_of(waiting.front()));
    for (const fs::path& entry : entries_of(waiting.front())) {
      std::error_code unreadable;
      if (!fs::is_directory(entry, unreadable)) {
        if (!copy_file(entry)) left_out.push_back(entry);
      } else if (deep && !belongs_to_a_tool(entry) && !is_the_kernels(entry) &&
                 entries_left_-- > 0) {
        waiting.push_back(entry);
      } else {
        left_out.push_back(entry);
      }
    }
  }
  return left_out;
}

}  // namespace tenpin
