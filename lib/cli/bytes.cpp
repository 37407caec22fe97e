#include <fcntl.h>
#include <fmt/core.h>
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

void find_files(const std::filesystem::path& folder, std::vector<std::string>& files,
                std::uint64_t& others) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::filesystem::path& path = entry->path();
    const std::string stem = to_lower(path.stem().string());
    // Spreadsheets leave a lock file beside an open workbook.
    if (stem.starts_with('.') || stem.starts_with("~$")) continue;
    const bool readable = is_among(to_lower(path.extension().string()),
                                   ".txt .csv .tsv .md .json .jsonl .ndjson .yaml .yml .xlsx .xlsm "
                                   ".xlsb .xls .ods .numbers") &&
                          !is_among(stem, "readme license licence changelog contributing");
    std::error_code unknown;
    if (entry->is_directory(unknown)) {
      if (!entry->is_symlink(unknown)) find_files(path, files, others);
    } else if (readable && (entry->is_regular_file(unknown) || unknown)) {
      files.push_back(path.string());
    } else {
      ++others;
    }
  }
  if (error) files.push_back(folder.string());
}

void read_input_lines(const std::function<bool(Line)>& take) {
  Lines lines(open_file("-"));
  while (const auto line = lines.next()) {
    if (line->text.find('\0') != std::string_view::npos) lines.refuse_encoding(line->number);
    if (lines.refusal() || (!trim(line->text).empty() && !take(*line))) break;
  }
  if (lines.refusal()) throw Failure("<stdin>: " + *lines.refusal());
}

Spool::Spool() : file_(std::tmpfile(), std::fclose) { check(file_ != nullptr); }

void Spool::check(bool succeeded) {
  if (!succeeded)
    throw Failure(fmt::format("cannot write a temporary file: {}", std::strerror(errno)));
}

void Spool::write(std::string_view text) {
  check(std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
}

ReadBytes Spool::read() {
  check(std::fseek(file_.get(), 0, SEEK_SET) == 0);
  return [file = file_.get()](std::span<char> buffer) {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file);
    return std::ferror(file) != 0 ? -1 : static_cast<std::ptrdiff_t>(size);
  };
}

}  // namespace tenpin::cli
