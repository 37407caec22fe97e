// A file as `fmt --write` would leave it.
#pragma once

#include <set>
#include <tenpin/league/read_file.hpp>

namespace tenpin {

/// Sums up the games and names of a file, so that two readings can be compared in constant memory.
class Digest {
 public:
  void add(const Record& record);

  friend bool operator==(const Digest&, const Digest&) = default;

 private:
  std::uint64_t games_ = 0;
  std::size_t hash_ = 0;
};

/// The file's blank lines and its count line stay.
class Rewrite {
 public:
  /// With `keep_lines`, diff() can be asked for.
  Rewrite(WriteOptions options, bool keep_lines) : options_(options), keep_lines_(keep_lines) {}

  /// The text that takes a record's place.
  std::string take(const Record& record);

  /// Whether the file is not already written so.
  [[nodiscard]] bool changes(const FileSummary& summary) const;
  /// Why the new text must not replace the file, if it must not.
  [[nodiscard]] Refusal objection(const FileSummary& summary) const;
  /// The same, having read the new text as anyone would, with no flag but the rules.
  [[nodiscard]] Refusal read_back(ReadBytes text, const Rules& rules) const;
  /// The changes as a unified diff.
  [[nodiscard]] std::string diff(std::string_view file) const;

 private:
  WriteOptions options_;
  bool keep_lines_;
  bool changed_ = false;
  std::set<std::string_view> lost_;
  std::uint64_t lines_ = 0;
  Digest digest_;
  std::vector<std::pair<std::string, std::string>> old_and_new_;
};

}  // namespace tenpin
