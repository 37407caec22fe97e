#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <tenpin/files/file_reader.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin::cli {
namespace {

std::string format_names() {
  std::vector<std::string> names = notation_names();
  for (const auto& [name, layout] : layout_names) names.emplace_back(name);
  return fmt::format("{}", fmt::join(names, ", "));
}

// --from is a layout, a notation, or one of each.
void apply_from(std::string_view from, FileOptions& options) {
  for (const Piece& word : split({from}, ",")) {
    const auto* layout =
        std::ranges::find(layout_names, word.text, &std::pair<std::string_view, Layout>::first);
    if (layout != layout_names.end() && !options.layout) {
      options.layout = layout->second;
    } else if (find_notation(word.text) && !options.game.from) {
      options.game.from = find_notation(word.text);
    } else {
      throw Failure(fmt::format("--from: {} is not one of {}", quote(from), format_names()));
    }
  }
  if (options.layout == Layout::contest && !options.game.from) options.game.from = Notation::card;
  if (!options.layout) options.layout = Layout::lines;
}

}  // namespace

std::vector<std::string> notation_names() {
  std::vector<std::string> names;
  names.reserve(notations.size());
  for (const Notation notation : notations) names.emplace_back(name_of(notation));
  return names;
}

Option zero_option(std::optional<std::string>& zero) {
  return {"--zero", &zero, "", "The mark for a miss", {"-", "0"}};
}

std::vector<Option> InputFlags::with(std::vector<Option> own) {
  own.insert(own.end(),
             {{"FILE", &files, "", "Files to read; none, or -, is standard input"},
              {"--from", &from, "FORMAT",
               "Hold the input to a format, and detect none:\n" + format_names()},
              {"--name-column", &name_column, "HEADING", "The table's column of players"},
              {"--total-column", &total_column, "HEADING", "The table's column of recorded totals"},
              {"--max-errors", &max_errors, "N", "Findings to show in full (100); 0 shows all"}});
  return own;
}

std::vector<std::string> InputFlags::paths() const {
  return files.empty() ? std::vector<std::string>{"-"} : files;
}

Input::Input(const InputFlags& flags, std::optional<Stream> findings)
    : options_{.game = {.partial = flags.partial},
               .name_column = flags.name_column,
               .total_column = flags.total_column},
      strict_(flags.strict),
      findings_(findings),
      limit_(flags.max_errors) {
  if (flags.from) apply_from(*flags.from, options_);
}

void Input::report(const std::string& name, Record& record, FileTally& tally) {
  Findings& findings = record.reading.diagnostics;
  if (!strict_) std::erase_if(findings, is_spelling);
  if (std::ranges::any_of(findings, is_spelling)) record.reading.game.reset();
  tally.games += record.kind == Record::Kind::game ? 1 : 0;
  tally.skipped += record.kind == Record::Kind::skipped ? 1 : 0;
  tally.errors += findings.size();
  for (const Diagnostic& finding : findings) {
    status_ = std::max(status_, Exit::faulty);
    if (findings_ && limit_.admit(finding)) {
      print(finding_text(name, finding, record.source, use_color(*findings_)), *findings_);
    }
  }
}

std::optional<FileTally> Input::read(const std::string& path, const RecordSink& sink,
                                     const TotalsSink& totals) {
  const std::string name = display_name(path);
  FileOptions options = options_;
  // Someone at a keyboard is not typing a table, and wants each line answered.
  if (path == "-" && isatty(STDIN_FILENO) != 0 && !options.layout) options.max_held_lines = 0;
  FileTally tally;
  const auto count_totals = [&](std::span<const std::uint16_t> some) {
    tally.games += some.size();
    totals(some);
  };
  FileReader reader(
      options,
      [&](Record& record) {
        report(name, record, tally);
        sink(record);
      },
      totals ? count_totals : TotalsSink());
  Refusal refusal = read_bytes(path, [&](std::string_view bytes) { return reader.feed(bytes); });
  if (!refusal) refusal = reader.finish();
  if (refusal) {
    note(fmt::format("{}: {}", name, *refusal));
    status_ = Exit::failed;
    return std::nullopt;
  }
  layout_ = reader.layout();
  tally.description = reader.description();
  return tally;
}

Exit Input::finish() {
  if (findings_) print(limit_.overflow_text(), *findings_);
  if (limit_.saw_spelling()) {
    note("'tenpin validate --lenient' accepts other spellings, and 'tenpin fmt' corrects them");
  }
  return status_;
}

}  // namespace tenpin::cli
