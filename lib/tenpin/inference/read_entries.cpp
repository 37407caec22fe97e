#include <fmt/format.h>

#include <tenpin/inference/detect.hpp>
#include <tenpin/inference/read_entries.hpp>
#include <tenpin/inference/tree_survey.hpp>
#include <tenpin/inference/tree_table.hpp>
#include <tenpin/inference/typed/throws.hpp>
#include <tenpin/layouts/tree_reader.hpp>
#include <tenpin/sources/json.hpp>
#include <tenpin/sources/workbook.hpp>
#include <tenpin/sources/yaml.hpp>

namespace tenpin {
namespace {

constexpr std::size_t sample_documents = 1000;
constexpr std::size_t sample_document_bytes = 1 << 20;

// Rows from any source go to the user's layout, or to inference.
class RowFeed final : public SheetSink {
 public:
  RowFeed(Desk& desk, Layout& inferred) : desk_(desk), inferred_(inferred), lines_(desk) {
    const auto read_line = [this](const Row& row) { lines_.read(row); };
    if (desk.options.layout)
      reader_ = std::make_unique<PinnedTables>(*desk.options.layout, desk, read_line);
    if (!desk.options.layout) reader_ = std::make_unique<Survey>(inferred, desk, read_line);
  }

  void start_sheet(std::string_view name, bool wanted) override {
    names_.emplace_back(name);
    wanted ? reader_->start_sheet(name) : skip_sheet(name, inferred_, desk_);
  }

  void take(const Row& row) override {
    if (desk_.refusal || row.blank()) return;
    const auto narrow = row.narrow();
    reader_->read(narrow ? *narrow : row);
  }
  void unsaved_formula(std::uint64_t row) override {
    desk_.sink.take(
        {row,
         names_.back(),
         "a formula with no saved value; a spreadsheet stores one when it saves the file",
         {},
         false,
         true});
  }

  void finish() {
    reader_->finish();
    for (const std::string& wanted : desk_.options.sheets) {
      if (std::ranges::any_of(names_,
                              [&](const std::string& name) { return fits_any(name, {wanted}); }))
        continue;
      names_.resize(std::min<std::size_t>(names_.size(), 20));
      desk_.refusal = fmt::format("the workbook has no sheet {}; it has '{}'", quote(wanted),
                                  fmt::join(names_, "', '"));
    }
  }

 private:
  Desk& desk_;
  Layout& inferred_;
  GameLines lines_;  // For games with no header.
  std::unique_ptr<RowReader> reader_;
  std::vector<std::string> names_;
};

// Documents go to a tree's reader, or if they are a table written as lists, to a table's.
class Trees {
 public:
  Trees(Desk& desk, Layout& inferred, std::string_view flag)
      : desk_(desk),
        inferred_(inferred),
        survey_(inferred.tree, desk.options),
        pinned_(desk.options.layout ? paths_of(desk.options.layout->tree) : nullptr),
        reader_(layout(), pinned_ ? *pinned_ : survey_.paths(), desk, flag),
        json_(flag == "json,") {}

  void read(const Document& document) {
    if (document.fault) {
      flush(nullptr);
      Entry entry;
      entry.start(document.fault->line);
      entry.add().spoil(*document.fault);
      return desk_.sink.take(entry);
    }
    const Tree& tree = *document.tree;
    if (read_table(tree)) return;
    held_bytes_ += tree.bytes();
    if (pinned_ || desk_.options.live || ++documents_ >= sample_documents ||
        held_bytes_ >= sample_document_bytes)
      return flush(&tree);
    held_.push_back(tree.keep());
  }

  void finish() {
    flush(nullptr);
    // These lines were answered before any had shown that the file has games.
    if (desk_.nothing && json_ && survey_.paths().games) desk_.sink.report(*desk_.nothing);
    reader_.finish();
    if (table_) table_->finish();
    for (const Field& key : layout().keys) desk_.note_use("key", key);
  }

 private:
  [[nodiscard]] const TreeLayout& layout() const {
    return desk_.options.layout ? desk_.options.layout->tree : inferred_.tree;
  }

  bool read_table(const Tree& tree) {
    const bool first = std::exchange(first_, false);
    if (table_ ? !tree.root().is(Value::Kind::list) : !first || !layout().games.empty())
      return false;
    if (!table_ && table_in(tree.root(), desk_.options).rows.empty()) return false;
    const std::shared_ptr<const Tree> kept = tree.keep();
    const TreeTable table =
        table_ ? TreeTable{{row_in(kept->root())}, {}} : table_in(kept->root(), desk_.options);
    if (!table_) table_.emplace(desk_, inferred_).start_sheet("", true);
    for (const Value& key : table.beside) desk_.note_use("key", {std::string(key.text())});
    // Lines are found in one pass, before any finding moves the tree's place.
    Rows rows;
    for (const std::vector<Value>& row : table.rows) {
      std::vector<Cell> cells;
      std::ranges::transform(row, std::back_inserter(cells), shown_cell);
      if (!cells.empty()) rows.push_back(Row::of(cells, row[0].line(), "", kept));
    }
    for (const auto& row : rows) table_->take(*row);
    return true;
  }

  void flush(const Tree* last) {
    std::vector<const Tree*> trees;
    for (const auto& tree : held_) trees.push_back(tree.get());
    if (last != nullptr) trees.push_back(last);
    if (!pinned_ && !trees.empty()) survey_.add(trees);
    if (!pinned_ && !trees.empty() && !survey_.paths().games && !desk_.nothing)
      desk_.nothing = trees[0]->root().cell().locate(
          misfit(Code::unknown_layout,
                 "tenpin cannot tell how this is laid out: no value was found to be a game"));
    for (const Tree* tree : trees) reader_.read(*tree);
    held_.clear();
  }

  Desk& desk_;
  Layout& inferred_;
  TreeSurvey survey_;
  std::unique_ptr<Path> pinned_;
  TreeReader reader_;
  bool json_;
  std::optional<RowFeed> table_;
  std::vector<std::shared_ptr<const Tree>> held_;
  std::size_t held_bytes_ = 0;
  std::size_t documents_ = 0;
  bool first_ = true;
};

void read_table(Lines& file, char delimiter, Desk& desk, Layout& inferred) {
  DelimitedRows rows(file, delimiter);
  RowFeed tables(desk, inferred);
  tables.start_sheet("", true);
  while (const Row* row = desk.refusal ? nullptr : rows.next()) tables.take(*row);
  if (!file.refusal()) tables.finish();
  if (desk.description.empty()) desk.description = "table";
}

template <class Documents>
void read_trees(Lines& file, std::string_view flag, Desk& desk, Layout& inferred) {
  desk.description = flag.substr(0, flag.size() - 1);
  Documents documents(file);
  Trees trees(desk, inferred, flag);
  while (const auto document = desk.refusal ? std::nullopt : documents.next())
    trees.read(*document);
  trees.finish();
}

}  // namespace

Format read_entries(Lines& file, Desk& desk, Layout& inferred) {
  const FileOptions& options = desk.options;
  const auto wanted = [&](std::string_view sheet) { return reads_sheet(sheet, options); };
  if (RowFeed sheets(desk, inferred); read_workbook(file, sheets, wanted)) {
    if (!file.refusal()) sheets.finish();
    desk.description = desk.description.empty() ? "workbook" : "workbook, " + desk.description;
    return Format::table;
  }
  if (!options.sheets.empty()) desk.refusal = "--sheet needs a workbook";
  if (options.layout && options.format < Format::table && options.format)
    desk.refusal = "--layout is for tables, JSON and YAML, and --from names none of those";
  if (desk.refusal) return Format::lines;

  GameLines games(desk);
  Detector detector(options);
  detector.format = options.format.value_or(Format::lines);
  detector.pin_counts = options.game.from && counts_pins(*options.game.from);
  if (!options.format || options.format == Format::table) detect(file, detector, games, options);
  if (detector.format == Format::contest) games.expect_count();
  if (detector.pin_counts) games.expect_counts();
  if (detector.format <= Format::contest && detector.foreign) skip_foreign(file, desk);
  if (detector.format <= Format::contest) games.read_all(file);
  if (detector.format == Format::throws) read_throws(file, desk);
  if (detector.format == Format::table) read_table(file, detector.delimiter, desk, inferred);
  if (detector.format == Format::json) read_trees<JsonDocuments>(file, "json,", desk, inferred);
  if (detector.format == Format::yaml) read_trees<YamlDocuments>(file, "yaml,", desk, inferred);
  return detector.format;
}

}  // namespace tenpin
