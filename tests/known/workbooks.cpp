// Rows as the least xlsx and ods that a spreadsheet would open.
#include <tests/known/known.hpp>
#include <tests/known/zip.hpp>

namespace known {
namespace {

bool is_number(const std::string& text) {
  return !text.empty() && text.size() < 10 && text[0] != '0' &&
         text.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

std::string write_xlsx(const std::vector<Row>& rows) {
  std::string sheet;
  std::string strings;
  std::size_t count = 0;
  for (const Row& row : rows) {
    sheet += "<row>";
    for (const auto& [text, kind] : row) {
      const bool shared = !text.empty() && !is_number(text);
      if (shared) strings.append("<si><t>").append(text).append("</t></si>");
      sheet += text.empty() ? "<c/>"
               : shared     ? "<c t='s'><v>" + std::to_string(count++) + "</v></c>"
                            : "<c><v>" + text + "</v></c>";
    }
    sheet += "</row>";
  }
  return xlsx_of(sheet, strings);
}

std::string write_ods(const std::vector<Row>& rows) {
  std::string table;
  for (const Row& row : rows) {
    table += "<t:table-row>";
    for (const auto& [text, kind] : row) {
      table += is_number(text)
                   ? "<t:table-cell o:value-type='float' o:value='" + text + "'/>"
                   : "<t:table-cell o:value-type='string'><x:p>" + text + "</x:p></t:table-cell>";
    }
    table += "</t:table-row>";
  }
  return ods_of(table);
}

}  // namespace known
