#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <cli/reread.hpp>
#include <cstring>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin::cli {
namespace {

// So many lines with no fault show which game it is, and spare a long file five more readings.
constexpr std::uint64_t latest_other_rules = 1000;

}  // namespace

std::vector<std::string> notation_names() {
  std::vector<std::string> names;
  names.reserve(notations.size());
  for (const Notation notation : notations) names.emplace_back(name_of(notation));
  return names;
}

Option rules_option(std::string& rules) {
  Option option{"--rules", &rules, "", "Which game is played"};
  for (const RuleSet& set : rule_sets) option.choices.emplace_back(set.name);
  return option;
}

Option zero_option(std::optional<std::string>& zero) {
  return {"--zero", &zero, "", "The mark for a miss", {"-", "0"}};
}

std::optional<HandicapRule> handicap_rule(const std::optional<std::string>& text) {
  const auto rule = text ? parse_handicap(*text) : std::nullopt;
  if (text && !rule)
    throw Failure(
        fmt::format("--handicap: {} is not a percentage and a base, such as 90%230", quote(*text)));
  return rule;
}

std::vector<Option> InputFlags::with(std::vector<Option> own) {
  own.insert(
      own.end(),
      {{"FILE", &files, "", "Files or folders to read; none, or -, is standard input"},
       {"--from", &from, "FORMAT",
        "Hold the input to a format, and detect none:\n" + format_names()},
       rules_option(rules),
       {"--encoding", &options.encoding, "NAME",
        "The text's encoding, such as cp1252, if it is not UTF-8"},
       {"--layout", &layout, "FILE", "Hold tables, JSON and YAML to this layout, and infer none"},
       {"--sheet", &options.sheets, "NAME", "Read only this sheet of a workbook; may be repeated"},
       {"--name-column", &options.name_column, "HEADING", "The column or key of players"},
       {"--total-column", &options.total_column, "HEADING", "The column or key of recorded totals"},
       {"--handicap-column", &options.handicap_column, "HEADING", "The column or key of handicaps"},
       {"--ignore", &options.ignored, "NAME", "Set a column or key aside; may be repeated"},
       {"--verbose", &verbose, "", "Say how each column, key and line with no game was taken"},
       {"--max-errors", &max_errors, "N", "Findings to show in full (100); 0 shows all"}});
  return own;
}

std::vector<std::string> InputFlags::paths() const {
  if (files.empty()) return {"-"};
  std::vector<std::string> all;
  for (const std::string& path : files) {
    std::error_code ignored;
    if (path == "-" || !std::filesystem::is_directory(path, ignored)) {
      all.push_back(path);
      continue;
    }
    std::uint64_t others = 0;
    std::vector<std::string> found;
    find_files(path, found, others);
    std::ranges::sort(found);
    if (others > 0)
      note(fmt::format("{}: {} not read, going by the name", path,
                       plural(static_cast<long long>(others), "file")));
    // A folder with nothing to read fails as a file that cannot be read does.
    if (found.empty()) all.push_back(path);
    all.insert(all.end(), found.begin(), found.end());
  }
  return all;
}

Input::Show Input::text_on(Stream stream) {
  return [stream](const std::string& file, const Finding& finding) {
    print(finding_text(file, finding, use_color(stream)), stream);
  };
}

Input::Input(const InputFlags& flags, Show show, Stream notes)
    : options_(flags.options),
      verbose_(flags.verbose),
      show_(std::move(show)),
      notes_(notes),
      limit_(flags.max_errors) {
  options_.game.rules = find_rules(flags.rules).value();
  if (const Refusal unknown = flags.from ? hold_to_format(*flags.from, options_) : std::nullopt)
    throw Failure("--from: " + *unknown);
  if (flags.layout) {
    auto loaded = load_layout(open_file(*flags.layout));
    if (const auto* fault = std::get_if<std::string>(&loaded))
      throw Failure(fmt::format("{}: {}", *flags.layout, *fault));
    pin_layout(std::get<Layout>(std::move(loaded)), options_);
  }
  if (options_.every_line && options_.format != Format::lines)
    throw Failure("--every-line needs --from with a notation");
}

FileSummary Input::read(const std::string& path, RecordSink sink) {
  const std::string name = display_name(path);
  FileOptions options = options_;
  // Someone at a keyboard is not typing a table, and wants each line answered.
  if (path == "-" && isatty(STDIN_FILENO) != 0 && !options.format) options.max_held_lines = 0;
  options.live = path == "-" && lseek(STDIN_FILENO, 0, SEEK_CUR) < 0;
  go_by_name(path, options);
  Reread file(path);
  bool faulty = false;
  bool other_rules = false;
  const auto show = [&](const Finding& finding) {
    if (show_ && !other_rules && limit_.admit(finding)) show_(name, finding);
  };
  // If the whole file is right under other rules, its first fault says so and stands for the rest.
  const auto show_first = [&](Finding finding) {
    const std::string advice =
        finding.line <= latest_other_rules && file.reach_end()
            ? suggest_rules(tenpin::other_rules([&] { return file.again(); }, options))
            : "";
    if (!advice.empty()) finding.help += (finding.help.empty() ? "" : "; or, ") + advice;
    if (!advice.empty() && !show_) note(fmt::format("{}: {}", name, advice));
    show(finding);
    other_rules = !advice.empty();
  };
  sink.take = [&, take = std::move(sink.take)](Record& record) {
    for (const Finding& finding : record.findings) {
      if (is_spelling(finding) || std::exchange(faulty, true)) {
        show(finding);
      } else {
        show_first(finding);
      }
    }
    if (verbose_ && record.kind == Record::Kind::aside) print(aside_text(name, record), notes_);
    if (take) take(record);
  };
  FileSummary summary = read_file(file.first(), options, sink);
  if (summary.refusal) {
    note(fmt::format("{}: {}{}", name, *summary.refusal,
                     summary.refusal == std::strerror(EISDIR) ? " with no file of games" : ""));
  } else if (verbose_) {
    print(fields_text(name, summary), notes_);
  }
  status_ = std::max(status_, summary.refusal      ? Exit::failed
                              : summary.errors > 0 ? Exit::faulty
                                                   : Exit::ok);
  return summary;
}

Exit Input::finish() {
  print(limit_.overflow_text(), notes_);
  if (limit_.saw_spelling()) {
    note("'tenpin validate --lenient' accepts other spellings, and 'tenpin fmt' corrects them");
  }
  return status_;
}

}  // namespace tenpin::cli
