#include <fmt/format.h>

#include <algorithm>
#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <memory>
#include <set>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/report/games.hpp>
#include <utility>

namespace tenpin::cli {
namespace {

struct Flags {
  InputFlags input;
  std::string to = "card";
  std::optional<std::string> zero;
  bool check = false;
  bool write = false;
};

// A file as it would be after --write. Its blank lines and its count line stay.
struct Rewrite {
  WriteOptions options;
  bool changed = false;
  std::set<std::string_view> lost{};
  std::uint64_t lines = 0;

  std::string take(const Record& record) {
    const auto& [game, annotations, notation, findings] = record.reading;
    if (options.notation != Notation::sheet) {
      if (!annotations.name.empty()) lost.insert("names");
      if (annotations.fouls.any()) lost.insert("fouls");
      if (annotations.splits.any()) lost.insert("splits");
    }
    if (find_comment(record.text) != std::string_view::npos) lost.insert("comments");
    const bool kept = parse_count_line(record.text) || options.notation > Notation::sheet;
    const std::string text =
        game ? write_game(*game, options, annotations) : std::string(kept ? record.text : "");
    changed |= text != record.text || !lost.empty();
    if (text.empty() || record.line <= lines) return "";
    return std::string(record.line - std::exchange(lines, record.line) - 1, '\n') + text + '\n';
  }
};

// Returns whether the file is now formatted.
bool check_or_write(const std::string& path, const WriteOptions& options, bool write,
                    Input& input) {
  std::optional<Replacement> replacement;
  if (write) replacement.emplace(path);
  Rewrite rewrite{options};
  const auto tally = input.read(path, [&](const Record& record) {
    const std::string text = rewrite.take(record);
    if (replacement) replacement->write(text);
  });
  if (!tally) return false;
  const bool by_line = input.layout() == Layout::lines || input.layout() == Layout::contest;
  if (!replacement) return by_line && !rewrite.changed;

  if (!by_line) rewrite.lost = {"layout, and any other columns or fields,"};
  if (tally->errors > 0) {
    note(fmt::format("{}: not rewritten, because it has errors", path));
  } else if (!rewrite.lost.empty()) {
    const bool sheet_helps = by_line && !rewrite.lost.contains("comments");
    note(fmt::format(
        "{}: not rewritten, because its {} would be lost; {}", path,
        fmt::join(rewrite.lost, " and "),
        sheet_helps ? "--to sheet keeps them" : "send the output to a new file instead"));
  } else {
    if (rewrite.changed) replacement->commit();
    return true;
  }
  return false;
}

Exit format_files(const Flags& flags) {
  const std::vector<std::string> paths = flags.input.paths();
  if (flags.check && flags.write) throw Failure("--check and --write exclude each other");
  if (flags.write && std::ranges::count(paths, "-") > 0) {
    throw Failure("--write needs a file, not standard input");
  }
  const WriteOptions options{*find_notation(flags.to), flags.zero.value_or("-")[0]};
  Input input(flags.input, Stream::err);
  bool formatted = true;
  for (const std::string& path : paths) {
    if (flags.check || flags.write) {
      formatted &= check_or_write(path, options, flags.write, input);
      continue;
    }
    input.read(path, [&](Record& record) {
      if (record.kind != Record::Kind::game) return;
      auto& [game, annotations, notation, findings] = record.reading;
      annotations.name = name_text(annotations.name, is_terminal(Stream::out));
      print((game ? write_game(*game, options, annotations) : std::string(no_score)) + '\n');
    });
  }
  return std::max(input.finish(), formatted ? Exit::ok : Exit::faulty);
}

}  // namespace

Command fmt_command() {
  const auto flags = std::make_shared<Flags>();
  return {"fmt",
          "Rewrite games as strict cards, or in another notation",
          {"tenpin fmt typed.txt", "tenpin fmt --to rolls league.csv",
           "tenpin fmt --to sheet --write typed.txt"},
          flags->input.with(
              {{"--to", &flags->to, "", "The notation to write", notation_names()},
               zero_option(flags->zero),
               {"--check", &flags->check, "", "Print no games; exit 1 if a file would change"},
               {"--write", &flags->write, "", "Replace each file, unless anything would be lost"},
               {"--strict", &flags->input.strict, "",
                "Treat spellings outside the grammar as errors"}}),
          [flags] { return format_files(*flags); }};
}

}  // namespace tenpin::cli
