// What a file holds, for the page to show: its decoded text, or a workbook's cells. It comes from
// the readers that the findings come from, so their lines and columns fit it.
#include <cstring>
#include <tenpin/report/json.hpp>
#include <tenpin/sources/workbook.hpp>

namespace tenpin {
namespace {

// Past these, the page shows the findings without the file.
constexpr std::size_t max_shown_bytes = 1 << 20;
constexpr std::size_t max_shown_lines = 10'000;
constexpr std::size_t max_shown_cells = 200'000;
constexpr std::size_t max_shown_columns = 200;

class Grids final : public SheetSink {
 public:
  bool start_sheet(std::string_view name) override {
    if (fits) sheets.push_back({{"name", name}, {"rows", Json::array()}});
    fits &= ++cells_ <= max_shown_cells;
    return fits;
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

  Json sheets = Json::array();
  bool fits = true;

 private:
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

Json contents(std::string_view bytes, const char* encoding) {
  Lines file(read_from(bytes),
             encoding == nullptr ? std::nullopt : std::optional<std::string>(encoding));
  if (Grids grids; read_workbook(file, grids))
    return grids.fits && !file.refusal() ? Json{{"sheets", std::move(grids.sheets)}}
                                         : Json::object();
  if (bytes.size() > max_shown_bytes) return Json::object();
  std::string text;
  while (const auto line = file.next()) {
    if (line->number > max_shown_lines) return Json::object();
    text.append(line->text) += '\n';
  }
  return file.refusal() ? Json::object() : Json{{"text", text}};
}

}  // namespace
}  // namespace tenpin

/// Gives an object with "text", with "sheets" or with neither, which the caller frees.
extern "C" void page_contents(const char* bytes, std::size_t size, const char* encoding,
                              char** result) {
  *result = strdup(tenpin::json_line(tenpin::contents({bytes, size}, encoding)).c_str());
}
