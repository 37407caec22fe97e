#include <algorithm>
#include <tenpin/inference/read_entries.hpp>
#include <tenpin/league/read_file.hpp>

namespace tenpin {
namespace {

// Leaves in a layout only what its file has shown to be needed.
void tighten(Layout& layout, const Desk& desk) {
  const FileOptions& options = desk.options;
  layout.encoding = options.encoding;
  layout.handicap = options.handicap;
  if (desk.rules() != Rules()) layout.rules = desk.rules();
  for (Field& key : layout.tree.keys) key.optional |= desk.blank.contains(&key);
  layout.tree.optional = desk.gameless;
  std::map<std::string, int> headers;
  const auto header_of = [](const TableLayout& table) {
    std::string names;
    for (const Field& column : table.columns) names += key_of(column.name) + '\n';
    return names;
  };
  for (const TableLayout& table : layout.tables) ++headers[header_of(table)];
  for (TableLayout& table : layout.tables) {
    for (Field& column : table.columns) column.optional = desk.blank.contains(&column);
    // Next week's sheet has another name, so one is named only to tell tables apart.
    if (!table.columns.empty() && headers[header_of(table)] == 1) table.sheets.clear();
  }
}

bool has_leaves(const FileSummary& file) {
  const auto is_leave = [](const auto& field) { return field.role == Role::leave; };
  return std::ranges::any_of(file.fields, is_leave) ||
         (file.layout && std::ranges::any_of(file.layout->tables, has_leave_rows));
}

FileSummary read_lines(Lines& file, const FileOptions& options, const RecordSink& sink) {
  Audit audit(options, sink);
  Desk desk{options, audit,
            sink.totals       ? Bulk::totals
            : sink.only_count ? Bulk::count
                              : Bulk::records};
  const auto inferred = std::make_shared<Layout>();
  const Format format = read_entries(file, desk, *inferred);
  const Refusal refusal = file.refusal() ? file.refusal() : desk.refusal;
  if (!refusal) {
    audit.divide(Divide::table);
    const Tally tally = audit.tally();
    const bool expected = options.game.typing || (desk.resaved && tally.no_balls > 0);
    if (tally.games + tally.sums + tally.rule_errors == 0 && !expected) {
      const bool anything = desk.nothing && (tally.no_balls + tally.aside > 0);
      audit.report(anything ? *desk.nothing
                   : tally.no_balls > 0
                       ? Finding{{Code::no_balls,
                                  "the games have no balls and no sums, so nothing can be checked"}}
                       : Finding{{Code::empty_input, "there are no games"}});
    }
  }
  tighten(*inferred, desk);
  if (format > Format::table && inferred->tables.empty() && inferred->tree.games.empty())
    inferred->tree.doubt = "no value was found to be a game";
  return {audit.tally(),
          refusal,
          format,
          desk.description,
          file.form(),
          std::move(desk.uses),
          options.layout            ? options.layout
          : format >= Format::table ? inferred
                                    : nullptr};
}

}  // namespace

FileSummary read_file(ReadBytes read, const FileOptions& options, const RecordSink& sink) {
  Lines file(std::move(read), options.encoding);
  return read_lines(file, options, sink);
}

std::vector<std::string_view> other_rules(const std::function<ReadBytes()>& reopen,
                                          FileOptions options) {
  options.strict = false;
  const auto read = [&](const Rules& rules, bool to_the_end) {
    FileOptions under = options;
    under.game.rules = rules;
    Lines file(reopen(), options.encoding);
    const auto stop_at_fault = [&](const Record& record) {
      if (!record.findings.empty() && !to_the_end) file.refuse("it has a fault");
    };
    return read_lines(file, under, {stop_at_fault});
  };
  std::vector<std::string_view> names;
  for (const auto& [name, rules] : rule_sets) {
    if (rules == options.game.rules) continue;
    const FileSummary summary = read(rules, false);
    // Five-pin would only pass over wrong leaves.
    if (!summary.refusal && summary.errors == 0 && summary.games + summary.no_balls > 0 &&
        (!rules.five_pin || !has_leaves(read(options.game.rules, true))))
      names.push_back(name);
  }
  return names;
}

std::string suggest_rules(std::span<const std::string_view> names) {
  std::string flags;
  for (const std::string_view name : names)
    flags.append(flags.empty() ? "--rules " : " or --rules ").append(name);
  return flags.empty() ? flags : "the whole file is right under other rules: pass " + flags;
}

}  // namespace tenpin
