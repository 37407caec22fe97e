// Workbooks around given XML.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace known {

using Parts = std::vector<std::pair<std::string, std::string>>;

/// An xlsx file of these names and sheets, in which a line is a row and `|` parts its cells.
std::string workbook_of(const Parts& sheets);

/// A zip archive of these names and contents, stored without compression.
std::string zip_of(const std::vector<std::pair<std::string, std::string>>& parts);

/// A workbook whose one sheet, `Week 1`, has these rows. Its cell style 1 is a date.
std::string xlsx_of(const std::string& rows, const std::string& shared_strings = "");
/// The same as OpenDocument, with the prefixes o, t and x for office, table and text.
std::string ods_of(const std::string& rows);

}  // namespace known
