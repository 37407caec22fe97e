// What a file holds, for the page to show: its decoded text, or a workbook's cells. It comes from
// the readers that the findings come from, so their lines and columns fit it.
#include <tenpin/sources/workbook.hpp>
#include <web/wasm/calls.hpp>

namespace tenpin::page {
namespace {

// Past these, the page shows the findings without the file.
constexpr std::size_t max_shown_bytes = 1 << 20;
constexpr std::size_t max_shown_lines = 10'000;
constexpr std::size_t max_shown_cells = 200'000;
constexpr std::size_t max_shown_columns = 200;

class Grids final : public SheetSink {
 public:
  void start_sheet(std::string_view name, bool /*wanted*/) override {
    if (fits) sheets.push_back({{"name", name}, {"rows", Json::array()}});
    fits &= ++cells_ <= max_shown_cells;
  }
  void take(const Row& row) override {
    cells_ += row.cells.size();
    bytes_ += row.text.size();
    fits &= cells_ <= max_shown_cells && bytes_ <= max_shown_bytes && row.line <= max_shown_lines &&
            row.cells.size() <= max_shown_columns;
    if (!fits) return;
    // Rows that are left out become null.
    Json& cells = sheets.back()["rows"][static_cast<std::size_t>(row.line - 1)] = Json::array();
    for (const Cell& cell : row.cells) cells.push_back(cell.text);
  }
  void unsaved_formula(std::uint64_t /*row*/) override {}
  void formula(std::uint64_t row, std::size_t column) override {
    fits &= ++cells_ <= max_shown_cells;
    if (fits) sheets.back()["formulas"].push_back({row, column});
  }

  Json sheets = Json::array();
  bool fits = true;

 private:
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

Json text_of(Lines& file, std::string_view bytes, bool decoded) {
  std::string text;
  bool fits = bytes.size() <= max_shown_bytes;
  bool binary = false;
  while (const auto line = file.next(max_document_bytes)) {
    fits &= line->number <= max_shown_lines;
    binary |= line->text.find('\0') != std::string_view::npos;
    if (fits) text.append(line->text) += '\n';
  }
  Json object{{"undecodable", binary || (file.refusal() && (decoded || !is_utf8(bytes)))}};
  if (!fits || file.refusal()) return object;
  const TextForm& form = file.form();
  object["text"] = std::move(text);
  // Changed text is saved as UTF-8, which a spreadsheet knows only by its mark.
  object["form"] = {{"marked", form.marked || form.encoding != "UTF-8"},
                    {"lineEnd", form.line_end.empty() ? "\n" : form.line_end}};
  return object;
}

}  // namespace

Json contents(std::string_view bytes, const FileOptions& options) {
  Lines file(read_from(bytes), options.encoding);
  Grids grids;
  if (!read_workbook(file, grids, [&](std::string_view) { return grids.fits; }))
    return text_of(file, bytes, options.encoding.has_value());
  return grids.fits && !file.refusal() ? Json{{"sheets", std::move(grids.sheets)}} : Json::object();
}

}  // namespace tenpin::page
