#include <zlib.h>

#include <sstream>
#include <tests/known/zip.hpp>

namespace known {
namespace {

std::string little(std::size_t value, int bytes) {
  std::string text;
  for (; bytes-- > 0; value >>= 8) text += static_cast<char>(value);
  return text;
}

}  // namespace

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& parts) {
  std::string archive;
  std::string directory;
  for (const auto& [name, content] : parts) {
    const auto crc = crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
    // The version that is needed; flags, method and time; date; checksum; sizes; name; no extras.
    const std::string entry = little(20, 2) + little(0, 6) + little(33, 2) + little(crc, 4) +
                              little(content.size(), 4) + little(content.size(), 4) +
                              little(name.size(), 2) + little(0, 2);
    directory.append("PK\1\2")
        .append(little(20, 2))
        .append(entry)
        .append(10, '\0')
        .append(little(archive.size(), 4))
        .append(name);
    archive.append("PK\3\4").append(entry).append(name).append(content);
  }
  return archive + directory + "PK\5\6" + little(0, 4) + little(parts.size(), 2) +
         little(parts.size(), 2) + little(directory.size(), 4) + little(archive.size(), 4) +
         little(0, 2);
}

std::string xlsx_of(const std::string& rows, const std::string& shared_strings) {
  return zip_of(
      {{"xl/workbook.xml", "<workbook><sheets><sheet name='Week 1' r:id='a'/></sheets></workbook>"},
       {"xl/_rels/workbook.xml.rels",
        "<Relationships><Relationship Id='a' Target='sheet.xml'/>"
        "<Relationship Id='b' Type='/sharedStrings' Target='strings.xml'/>"
        "<Relationship Id='c' Type='/styles' Target='/xl/styles.xml'/></Relationships>"},
       {"xl/styles.xml",
        "<styleSheet><numFmt numFmtId='164' formatCode='[Red]0\" days\"'/><numFmt numFmtId='165' "
        "formatCode='d\\-mmm'/>"
        "<cellXfs><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>"},
       {"xl/strings.xml", "<sst>" + shared_strings + "</sst>"},
       {"xl/sheet.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

std::string ods_of(const std::string& rows) {
  return zip_of({{"content.xml", "<o:spreadsheet><t:table t:name='Week 1'>" + rows +
                                     "</t:table></o:spreadsheet>"}});
}

std::string workbook_of(const Parts& sheets) {
  Parts parts{{"xl/workbook.xml", "<workbook><sheets>"},
              {"xl/_rels/workbook.xml.rels", "<Relationships>"}};
  for (const auto& [name, rows] : sheets) {
    const std::string id = std::to_string(parts.size());
    parts[0].second.append("<sheet name='").append(name).append("' r:id='").append(id) += "'/>";
    parts[1].second.append("<Relationship Id='").append(id).append("' Target='").append(id) +=
        "'/>";
    std::string xml = "<worksheet><sheetData>";
    std::istringstream lines(rows);
    for (std::string row; std::getline(lines, row);) {
      xml += "<row>";
      std::istringstream cells(row);
      for (std::string cell; std::getline(cells, cell, '|');)
        xml.append("<c t='inlineStr'><is><t>").append(cell).append("</t></is></c>");
      xml += "</row>";
    }
    parts.emplace_back("xl/" + id, xml + "</sheetData></worksheet>");
  }
  parts[0].second += "</sheets></workbook>";
  parts[1].second += "</Relationships>";
  return zip_of(parts);
}

}  // namespace known
