#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cli/bytes.hpp>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <cstring>
#include <tenpin/notation/text.hpp>

namespace tenpin::cli {

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

ReadBytes open_file(const std::string& path) {
  struct File {
    int descriptor;
    int error;
    std::size_t done = 0;
    Progress progress{};

    ~File() {
      if (descriptor > STDIN_FILENO) close(descriptor);
    }
  };
  const int descriptor = path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY);
  const std::shared_ptr<File> file(new File{descriptor, errno});
  return [file, path](std::span<char> buffer) -> std::ptrdiff_t {
    flush();  // A co-process waits for its answers before it sends more.
    errno = file->error;
    if (file->descriptor < 0) return -1;
    ssize_t size = 0;
    do {
      size = read(file->descriptor, buffer.data(), buffer.size());
    } while (size < 0 && errno == EINTR);
    const std::size_t before = file->done;
    file->done += static_cast<std::size_t>(std::max<ssize_t>(size, 0));
    if (file->done >> 20 != before >> 20) {
      file->progress.update(fmt::format("{}: {} MiB read", display_name(path), file->done >> 20));
    }
    return size;
  };
}

std::vector<std::string> files_in(const std::string& folder, std::uint64_t& others) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    const std::string stem = to_lower(path.stem().string());
    // Spreadsheets leave a lock file beside an open workbook.
    if (stem.starts_with('.') || stem.starts_with("~$")) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      const bool readable =
          is_among(to_lower(path.extension().string()),
                   ".txt .csv .tsv .md .json .jsonl .ndjson .yaml .yml .xlsx .xlsm .xls .ods");
      if (readable && !is_among(stem, "readme license licence changelog contributing")) {
        files.push_back(path.string());
      } else {
        ++others;
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

void read_input_lines(const std::function<bool(Line)>& take) {
  Lines lines(open_file("-"));
  while (const auto line = lines.next()) {
    if (line->text.find('\0') != std::string_view::npos) lines.refuse(std::string(binary_file));
    if (lines.refusal() || (!trim(line->text).empty() && !take(*line))) break;
  }
  if (lines.refusal()) throw Failure("<stdin>: " + *lines.refusal());
}

void Replacement::check(bool succeeded) const {
  if (!succeeded) {
    throw Failure(fmt::format("cannot rewrite {}: {}", target_.string(), std::strerror(errno)));
  }
}

// A link is followed, so that it stays a link. The scratch file must be beside the target for the
// rename to be atomic.
Replacement::Replacement(const std::string& path)
    : target_(std::filesystem::weakly_canonical(path)),
      scratch_(target_.parent_path() / ".tenpin-XXXXXX") {
  check(access(target_.c_str(), W_OK) == 0);
  if (!std::filesystem::is_regular_file(target_)) {
    throw Failure(fmt::format("cannot rewrite {}: it is not a regular file", path));
  }
  const int descriptor = mkstemp(scratch_.data());
  check(descriptor >= 0);
  file_ = fdopen(descriptor, "w");
}

Replacement::~Replacement() {
  std::fclose(file_);
  if (!scratch_.empty()) unlink(scratch_.c_str());
}

void Replacement::write(std::string_view text) {
  check(std::fwrite(text.data(), 1, text.size(), file_) == text.size());
}

ReadBytes Replacement::read_back() {
  check(std::fflush(file_) == 0);
  return open_file(scratch_);
}

void Replacement::commit() {
  struct stat old {};
  check(stat(target_.c_str(), &old) == 0 && std::fflush(file_) == 0);
  // Only root may give a file away; anyone else keeps what they can.
  check(fchown(fileno(file_), old.st_uid, old.st_gid) == 0 || errno == EPERM);
  check(fchmod(fileno(file_), old.st_mode & ALLPERMS) == 0 && fsync(fileno(file_)) == 0);
  check(std::rename(scratch_.c_str(), target_.c_str()) == 0);
  scratch_.clear();
}

}  // namespace tenpin::cli
