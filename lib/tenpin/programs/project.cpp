#include <algorithm>
#include <fstream>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/project.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

void add_sources(const fs::path& entry, std::vector<fs::path>& files) {
  constexpr std::size_t most = 2000;
  if (files.size() >= most || is_clutter(entry)) return;
  std::error_code unreadable;
  if (language_of(entry) != nullptr && fs::file_size(entry, unreadable) <= largest_source) {
    files.push_back(entry);
  } else if (!fs::is_symlink(entry, unreadable)) {
    for (const fs::path& inner : entries_of(entry)) add_sources(inner, files);
  }
}

bool is_part_of_a_project(const fs::path& entry) {
  std::error_code unreadable;
  return fs::is_directory(entry, unreadable) &&
         is_among(to_lower(entry.filename().string()), "src lib include source sources app bin");
}

}  // namespace

bool is_clutter(const fs::path& entry) {
  static const Regex other(
      R"((?i)^(?:\.|__(?!init|main)|(?:licen[cs]e|copying|readme|gradlew|mvnw|gradle|mocks?|docs?|vendor|coverage|dist)\b(?!\.(?:py|rb|js))|)"
      R"((?:setup|conftest)\.py$|(?:Make|Gem|Rake|Docker)file$)|\.(?:d\.ts|(?:conf|config|min)\.\w+)$|)"
      R"(\.(?:md|txt|pdf|json|csv|toml|xml|ya?ml|ini|cfg|lock|png|jpe?g|class|o|pyc)$)");
  static const Regex test(
      R"((?:^|[_.-])(?i:tests?|specs?)(?:$|[_.-])|(?:Tests?|Specs?|Should)(?:$|\.)|^Test[A-Z])");
  const std::string name = entry.filename();
  return other.matches(name) || test.matches(name) || belongs_to_a_tool(entry);
}

std::vector<fs::path> source_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& entry : entries_of(folder)) add_sources(entry, files);
  return files;
}

std::size_t scoring_words(const Listing& code) {
  static const Regex scoring(R"((?i)(score|strike|spare|bonus|total|bowl|\b10\b))");
  return scoring.find_all(code.path.filename().string() + ' ' + code.text).size();
}

std::vector<Listing> code_in(const fs::path& folder) {
  const std::vector<fs::path> files = source_files(folder);
  const auto is_header = [](const fs::path& file) {
    return file.extension().string().starts_with(".h");
  };
  std::vector<std::pair<std::size_t, Listing>> ranked;
  for (const fs::path& file : files) {
    const auto implements = [&](const fs::path& other) {
      return !is_header(other) && other.stem() == file.stem();
    };
    if (is_header(file) && std::ranges::any_of(files, implements)) continue;
    const Listing code(file);
    ranked.emplace_back(scoring_words(code), code);
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& one) { return one.first; });
  std::vector<Listing> all;
  all.reserve(ranked.size());
  for (auto& [words, code] : ranked) all.push_back(std::move(code));
  return all;
}

// A file that declares a name again is another student's, or another solution.
std::vector<fs::path> compiled_with(const SourceFile& source) {
  const auto place_of = [](const Listing& code) {
    const auto found = Regex(R"((?m)^\s*(?:package|namespace)\s+([\w.]+))").find(code.bare);
    return found.empty() ? "" : found[1];
  };
  const Listing first(source.path);
  std::vector<Listing> others;
  std::vector<std::string> taken;
  std::vector<fs::path> files = source_files(source.root);
  std::stable_partition(files.begin(), files.end(), [&](const fs::path& file) {
    return file.parent_path() == source.path.parent_path();
  });
  files.insert(files.begin(), source.path);
  for (const fs::path& file : files) {
    if (file.extension() != source.path.extension()) continue;
    const Listing code(file);
    std::vector<std::string> names = code.types();
    std::erase(names, "main");
    for (std::string& name : names) name += ' ' + place_of(code);
    if (!names.empty() && std::ranges::count(taken, names[0]) > 0) continue;
    taken.insert(taken.end(), names.begin(), names.end());
    others.push_back(code);
  }
  files.clear();
  for (const Listing* code : used_by(first, others)) files.push_back(code->path);
  return files;
}

// Nothing in a folder says which it is, so this counts the entries that could be a submission.
bool is_project(const fs::path& folder) {
  static const Regex sign(
      R"((?i)^(?:\.git|licen[cs]e.*|tests?|specs?|test_.*|.*[_.](?:test|spec)\.\w+|.*Tests?\.\w+)$)");
  const std::vector<fs::path> entries = entries_of(folder);
  std::vector<Listing> loose;
  std::size_t separate = 0;
  for (const fs::path& entry : entries) {
    std::vector<fs::path> files;
    if (!is_part_of_a_project(entry)) add_sources(entry, files);
    if (files == std::vector{entry} && std::ifstream(entry)) {
      loose.emplace_back(entry);
    } else if (!files.empty()) {
      ++separate;
    }
  }
  bool joined = false;
  for (const Listing& code : loose) {
    const bool used =
        std::ranges::any_of(loose, [&](const Listing& other) { return other.uses(code); });
    joined |= used;
    separate += !used && scoring_words(code) > 0 ? 1U : 0U;
    if (separate > 2) return false;
  }
  if (std::ranges::any_of(entries, is_part_of_a_project) || !manifests_in(folder).empty())
    return separate <= 2;
  const auto is_sign = [](const fs::path& entry) {
    return sign.matches(entry.filename().string());
  };
  return separate <= 1 && (joined || std::ranges::any_of(entries, is_sign));
}

}  // namespace tenpin
