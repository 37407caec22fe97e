#include <algorithm>
#include <cstdlib>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>
#include <tenpin/programs/workspace.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

// The folder that a file's own words say it needs: the top of its package, or what `../` leads to.
fs::path top_of_imports(const fs::path& file) {
  static const Regex package(R"((?m)^\s*package\s+([\w.]+))");
  static const Regex upwards(R"(["'](?:\./)?((?:\.\./)+))");
  fs::path top = file.parent_path();
  if (fs::file_size(file) > largest_source) return top;
  const std::string text = read_text(file);
  for (const std::string& name : package.find_all(text)) {
    const auto is_part = [&] { return name.find(top.filename()) != std::string::npos; };
    while (top.has_filename() && is_part()) top = top.parent_path();
  }
  while (top.has_filename() && fs::exists(top / "__init__.py")) top = top.parent_path();
  for (const std::string& steps : upwards.find_all(text)) {
    fs::path reached = file.parent_path();
    for (auto up = std::ranges::count(steps, '/'); up > 0; --up) reached = reached.parent_path();
    if (reached.native().size() < top.native().size()) top = reached;
  }
  return top;
}

fs::path project_around(const fs::path& file) {
  fs::path top = top_of_imports(file);
  fs::path folder = top;
  for (int up = 0; up < 4 && folder.has_filename(); ++up, folder = folder.parent_path()) {
    if (!manifests_in(folder).empty()) return folder;
    if (is_among(folder.filename().string(), "src lib include source")) return folder.parent_path();
  }
  return top;
}

}  // namespace

Workspace::Workspace(const fs::path& submission) {
  const bool whole = fs::is_directory(submission);
  const fs::path near = whole ? submission : submission.parent_path();
  root_ = whole ? submission : project_around(submission);
  fs::create_directories(copy_of(near));
  // The file itself must not be crowded out by those beside it.
  if (!whole && fs::file_size(submission) <= largest_source) {
    fs::copy_file(submission, copy_of(submission));
  }
  scratch_.copy(near);
  if (near != root_) scratch_.copy(root_);

  const fs::path here = copy_of(fs::current_path());
  const bool inside = here.native().starts_with(root().native()) && fs::exists(here);
  const std::string temporary = new_folder();
  place_ = {inside ? here : copy_of(near), scratch_.path()};
  // Compilers keep their caches here too, so that nothing outside need be writable.
  for (const char* name : {"TMPDIR", "XDG_CACHE_HOME", "CCACHE_DIR", "CCACHE_TEMPDIR"}) {
    place_.variables.push_back(name + ('=' + temporary));
  }
  // .NET would open a socket for debuggers, and need the system's locales.
  place_.variables.insert(place_.variables.end(), {"DOTNET_EnableDiagnostics=0",
                                                   "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
  // Installed packages are too many to copy, and are only read.
  std::string modules = "NODE_PATH=";
  for (fs::path folder = near; folder.has_filename(); folder = folder.parent_path()) {
    modules += (folder / "node_modules").string() + ':';
  }
  const char* own = std::getenv("NODE_PATH");
  place_.variables.push_back(modules + (own == nullptr ? "" : own));
}

fs::path Workspace::new_folder() {
  fs::path folder = scratch_.path() / std::to_string(++folders_);
  fs::create_directory(folder);
  return folder;
}

std::string Workspace::shorten(std::string text) const {
  for (const std::string& prefix : {(root() / "").string(), (scratch_.path() / "copy").string()}) {
    for (auto at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at)) {
      text.erase(at, prefix.size());
    }
  }
  return text;
}

}  // namespace tenpin
