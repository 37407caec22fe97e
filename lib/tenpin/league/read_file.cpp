#include <tenpin/layouts/read.hpp>
#include <tenpin/league/read_file.hpp>

namespace tenpin {
namespace {

FileSummary read_lines(Lines& file, const FileOptions& options, const RecordSink& sink) {
  Fields fields(options);
  Audit audit(options, sink);
  Desk desk{options, fields, audit};
  const Layout layout = read_entries(file, desk);
  const Refusal refusal = file.refusal() ? file.refusal() : desk.refusal;
  if (!refusal) {
    audit.divide(true);
    const Tally tally = audit.tally();
    if (tally.games + tally.sums + tally.rule_errors == 0) {
      const bool anything = desk.no_balls && (tally.no_balls + tally.aside > 0);
      audit.report(anything ? *desk.no_balls : Finding{{Code::empty_input, "there are no games"}});
    }
  }
  FileSummary summary{audit.tally(), refusal, layout, desk.description, file.form()};
  for (const Field& field : fields.all()) {
    const bool shown = field.used && field.role <= Role::other;
    if (field.name.empty() && !shown) continue;
    summary.fields.push_back({field.noun, field.name,
                              shown ? "games or totals, as its values show" : describe(field.role),
                              field.set_aside()});
  }
  return summary;
}

}  // namespace

FileSummary read_file(ReadBytes read, const FileOptions& options, const RecordSink& sink) {
  Lines file(std::move(read), options.encoding);
  return read_lines(file, options, sink);
}

std::string suggest_rules(const std::function<ReadBytes()>& reopen, FileOptions options) {
  const Rules failed = options.game.rules;
  options.strict = false;
  std::string flags;
  for (const auto& [name, rules] : rule_sets) {
    if (rules == failed) continue;
    options.game.rules = rules;
    Lines file(reopen(), options.encoding);
    const auto stop_at_fault = [&](const Record& record) {
      if (!record.findings.empty()) file.refuse("it has a fault");
    };
    const FileSummary summary = read_lines(file, options, {stop_at_fault});
    if (!summary.refusal && summary.errors == 0 && summary.games > 0)
      flags.append(flags.empty() ? "--rules " : " or --rules ").append(name);
  }
  return flags.empty() ? flags : "the whole file is right under other rules: pass " + flags;
}

}  // namespace tenpin
