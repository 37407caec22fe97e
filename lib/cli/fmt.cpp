#include <fmt/format.h>

#include <algorithm>
#include <cli/bytes.hpp>
#include <cli/input.hpp>
#include <cli/replace.hpp>
#include <memory>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/rewrite.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  InputFlags input;
  std::string to = "card";
  std::optional<std::string> zero;
  bool check = false;
  bool diff = false;
  bool write = false;
  bool skip_other_text = false;
};

void require_writable(const Record& record, const WriteOptions& options) {
  if (record.game && !can_write(*record.game, options)) {
    throw Failure(
        fmt::format("the {} notation with --zero {} cannot write {}; choose another --to or --zero",
                    name_of(options.notation), options.zero, format_card(*record.game)));
  }
}

// Returns whether the file is formatted.
bool check(const std::string& path, const WriteOptions& options, bool diff, Input& input) {
  Rewrite rewrite(options, diff);
  const FileSummary summary = input.read(path, {[&](const Record& record) {
                                           require_writable(record, options);
                                           rewrite.take(record);
                                         }});
  if (summary.refusal || (!rewrite.changes(summary) && summary.errors == 0))
    return !summary.refusal;
  const std::string name = display_name(path);
  if (diff) print(rewrite.diff(name));
  const Refusal objection = rewrite.objection(summary);
  note(fmt::format("{}: not formatted{}", name,
                   objection ? ", and --write would refuse, because " + *objection : ""));
  return false;
}

// Writes lines of UTF-8 in the encoding, and with the line ends, that the file had.
void commit(const Replacement& file, Spool& text, const TextForm& form) {
  const Converter encoder = Converter::open("UTF-8", form.encoding).value();
  file.commit([&](const Replacement::Write& write) {
    Lines lines(text.read());
    while (const auto line = lines.next()) {
      const std::string whole =
          fmt::format("{}{}{}", form.marked && line->number == 1 ? "\uFEFF" : "", line->text,
                      form.line_end.empty() ? "\n" : form.line_end);
      std::string_view left = whole;
      write(encoder.convert(left));
      if (!left.empty())
        file.refuse(fmt::format("line {} cannot be written in {}", line->number, form.encoding));
    }
    if (lines.refusal()) file.refuse(*lines.refusal());
  });
}

// Whether a file is text in which nothing looks like a game.
bool is_other_text(const std::string& path, const InputFlags& flags) {
  Lines lines(open_file(path), flags.options.encoding);
  while (const auto line = lines.next()) {
    if (!find_game(line->text, find_rules(flags.rules).value()).empty()) return false;
  }
  return !lines.refusal();
}

// Returns whether the file is now formatted.
bool write(const std::string& path, const WriteOptions& options, Input& input) {
  const Replacement replacement(path);
  Spool text;
  Rewrite rewrite(options, false);
  const FileSummary summary = input.read(path, {[&](const Record& record) {
                                           require_writable(record, options);
                                           text.write(rewrite.take(record));
                                         }});
  if (summary.refusal) return false;
  Refusal objection = rewrite.objection(summary);
  if (!objection && rewrite.changes(summary))
    objection = rewrite.read_back(text.read(), input.rules());
  if (objection) note(fmt::format("{}: not rewritten, because {}", path, *objection));
  if (!objection && rewrite.changes(summary)) commit(replacement, text, summary.form);
  return !objection;
}

Exit format_files(const Flags& flags) {
  const std::vector<std::string> paths = flags.input.paths();
  if ((flags.check || flags.diff) && flags.write)
    throw Failure("--write excludes --check and --diff");
  if (flags.write && std::ranges::count(paths, "-") > 0) {
    throw Failure("--write needs a file, not standard input");
  }
  const WriteOptions options{*find_notation(flags.to), flags.zero.value_or("-")[0]};
  const auto print_game = [&](Record& record) {
    if (record.kind != Record::Kind::game) return;
    require_writable(record, options);
    record.annotations.name = name_text(record.annotations.name, is_terminal(Stream::out));
    print((record.game ? write_game(*record.game, options, record.annotations)
                       : std::string(no_score)) +
          '\n');
  };
  Input input(flags.input, Input::text_on(Stream::err), Stream::err);
  bool formatted = true;
  for (const std::string& path : paths) {
    if (flags.skip_other_text && path != "-" && is_other_text(path, flags.input)) {
      note(path + ": skipped, as nothing in it looks like a game");
    } else if (flags.write) {
      formatted &= write(path, options, input);
    } else if (flags.check || flags.diff) {
      formatted &= check(path, options, flags.diff, input);
    } else {
      input.read(path, {print_game});
    }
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
               {"--check", &flags->check, "",
                "Print no games; name each file that would change, and exit 1"},
               {"--diff", &flags->diff, "", "The same, and print the changes as a unified diff"},
               {"--write", &flags->write, "", "Replace each file, unless anything would be lost"},
               {"--skip-other-text", &flags->skip_other_text, "",
                "Pass over a file in which nothing looks like a game"},
               {"--strict", &flags->input.options.strict, "",
                "Treat spellings outside the grammar as errors"}}),
          [flags] { return format_files(*flags); }};
}

}  // namespace tenpin::cli
