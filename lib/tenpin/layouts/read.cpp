#include <fmt/core.h>

#include <tenpin/layouts/detect.hpp>
#include <tenpin/layouts/read.hpp>
#include <tenpin/layouts/tables.hpp>
#include <tenpin/layouts/throws.hpp>
#include <tenpin/layouts/tree_games.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/sources/json.hpp>
#include <tenpin/sources/workbook.hpp>
#include <tenpin/sources/yaml.hpp>

namespace tenpin {
namespace {

constexpr std::size_t max_waiting_bytes = 256 << 10;

class Sheets final : public SheetSink {
 public:
  explicit Sheets(Desk& desk) : desk_(desk), tables_(desk) {}

  bool start_sheet(std::string_view name) override {
    tables_.finish();
    desk_.date.clear();
    desk_.take_title(name_ = name);
    const bool wanted = !desk_.options.sheet || same_heading(*desk_.options.sheet, name);
    found_ |= wanted;
    if (!wanted) desk_.sink.take({0, name, "not the sheet that was asked for"});
    if (names_.size() < 200) names_.append(names_.empty() ? "" : ", ").append(quote(name));
    return wanted;
  }
  void take(const Row& row) override { tables_.read(row); }
  void unsaved_formula(std::uint64_t row) override {
    desk_.sink.take(
        {row,
         name_,
         "a formula with no saved value; a spreadsheet stores one when it saves the file",
         {},
         false,
         true});
  }

  void finish() {
    tables_.finish();
    if (tables_.unknown_layout()) desk_.no_balls = tables_.unknown_layout();
    if (!found_ && desk_.options.sheet) {
      desk_.refusal = fmt::format("the workbook has no sheet {}; it has {}",
                                  quote(*desk_.options.sheet), names_);
    }
    desk_.description = desk_.description.empty() ? "workbook" : "workbook, " + desk_.description;
  }

 private:
  Desk& desk_;
  Tables tables_;
  std::string name_;
  std::string names_;
  bool found_ = false;
};

// Looks at lines until they show the layout, and comes back to the first that is not yet answered.
void detect(Lines& file, Detector& detector, GameLines& games, const FileOptions& options) {
  using enum Detector::Verdict;
  Detector::Verdict verdict = undecided;
  bool answered = false;
  file.hold();
  for (std::size_t held = 0; verdict != decided && held <= options.max_held_lines &&
                             file.held_bytes() <= max_waiting_bytes;) {
    // Only JSON may have so long a line.
    const auto line = file.next(answered ? max_line_bytes : max_document_bytes);
    if (!line) break;
    if (line->text.size() > max_line_bytes && !starts_json(line->text.substr(0, 64))) {
      file.rewind();
      while (file.next()) {
      }
      return;
    }
    // Once there are games, a stray NUL is a fault of its line and no more.
    if (!answered && line->text.find('\0') != std::string_view::npos)
      return file.refuse_encoding(line->number);
    held += trim(line->text).empty() ? 0U : 1U;
    verdict = detector.look(*line);
    if (verdict != faulty_game) continue;
    if (detector.pin_counts) games.expect_counts();
    const std::uint64_t last = line->number;
    file.rewind();
    for (auto again = file.next(); again; again = again->number < last ? file.next() : std::nullopt)
      games.read(*again);
    file.hold();
    answered = true;
    held = 0;
  }
  if (verdict != decided) detector.decide();
  file.rewind();
}

// One finding stands for all the lines before the first that could be a game.
void skip_foreign(Lines& file, Desk& desk) {
  Row row;
  bool reported = false;
  for (file.hold(); const auto line = file.next(); file.hold()) {
    if (!find_game(line->text).empty() && line->text.find('X') != std::string_view::npos) break;
    if (trim(line->text).empty() || is_comment(line->text) || std::exchange(reported, true))
      continue;
    row.line = line->number;
    row.text = line->text;
    desk.sink.report(report_unknown_layout(
        row.part(row.text), "no line is a game, or a header with balls, frames, cards or scores"));
  }
  file.rewind();
}

void read_table(Lines& file, char delimiter, Desk& desk) {
  DelimitedRows rows(file, delimiter);
  Tables tables(desk);
  while (const Row* row = desk.refusal ? nullptr : rows.next()) tables.read(*row);
  if (!file.refusal()) tables.finish();
  if (tables.unknown_layout()) desk.no_balls = tables.unknown_layout();
  if (desk.description.empty()) desk.description = "table";
}

template <class Documents>
void read_trees(Lines& file, std::string_view name, std::string_view flag, Desk& desk) {
  desk.description = name;
  Documents documents(file);
  TreeGames games(desk, flag);
  while (const auto document = documents.next()) games.read(*document);
}

}  // namespace

Layout read_entries(Lines& file, Desk& desk) {
  const FileOptions& options = desk.options;
  if (Sheets sheets(desk); read_workbook(file, sheets)) {
    if (!file.refusal()) sheets.finish();
    return Layout::table;
  }
  if (options.sheet) desk.refusal = "--sheet needs a workbook";
  if (desk.refusal) return Layout::lines;

  GameLines games(desk);
  Detector detector(options, desk.fields);
  detector.layout = options.layout.value_or(Layout::lines);
  detector.pin_counts = options.game.from && counts_pins(*options.game.from);
  if (!options.layout || options.layout == Layout::table) detect(file, detector, games, options);
  switch (detector.layout) {
    case Layout::contest:
      games.expect_count();
      [[fallthrough]];
    case Layout::lines:
      if (detector.pin_counts) games.expect_counts();
      if (detector.foreign) skip_foreign(file, desk);
      games.read_all(file);
      break;
    case Layout::throws:
      read_throws(file, desk);
      break;
    case Layout::table:
      read_table(file, detector.delimiter, desk);
      break;
    case Layout::json:
      read_trees<JsonDocuments>(file, "json", "json,", desk);
      break;
    case Layout::yaml:
      read_trees<YamlDocuments>(file, "yaml", "yaml,", desk);
  }
  return detector.layout;
}

}  // namespace tenpin
