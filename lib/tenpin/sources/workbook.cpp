#include <tenpin/sources/package.hpp>

namespace tenpin {

bool read_workbook(Lines& file, SheetSink& sink, const SheetFilter& filter) {
  using namespace std::string_view_literals;
  if (file.starts_with("SQLite format 3\0"sv)) {
    file.refuse(
        "this is an SQLite database; export its table with: sqlite3 -header -csv FILE 'select * "
        "from TABLE'");
    return true;
  }
  if (file.starts_with("\xD0\xCF\x11\xE0")) {
    // Excel keeps an encrypted xlsx in the container of its old format.
    const auto bytes = file.whole(max_workbook_bytes).value_or("");
    const bool encrypted = bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0"sv) != bytes.npos;
    file.refuse(
        encrypted ? "this workbook is encrypted; save a copy with no password"
                  : "this is an old .xls workbook or another Office file; save it as .xlsx or CSV");
    return true;
  }
  if (!file.starts_with("PK\x03\x04")) return false;
  const auto bytes = file.whole(max_workbook_bytes);
  if (!bytes) {
    file.refuse("the workbook is larger than the limit of 256 MiB");
    return true;
  }
  Package package(*bytes, file, sink, filter);
  if (package.has("content.xml")) {
    read_ods(package);
  } else if (package.has("encrypted-package")) {
    package.refuse("this workbook is encrypted; save a copy with no password");
  } else if (package.has("Index/Document.iwa") || package.has("Index.zip")) {
    package.refuse("this is an Apple .numbers or other iWork file; export it as Excel or CSV");
  } else {
    read_xlsx(package);
  }
  return true;
}

}  // namespace tenpin
