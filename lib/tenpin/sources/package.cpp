#include <expat.h>
#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <charconv>
#include <exception>
#include <filesystem>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/package.hpp>

namespace tenpin {
namespace {

constexpr std::string_view long_row = "a row of the workbook is longer than the limit of 1 MiB";

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

// Parts are named without regard to case, and some programs write backslashes.
std::string plain_name(std::string_view part) {
  std::string name = to_lower(part);
  std::ranges::replace(name, '\\', '/');
  return (std::filesystem::path("/") / name).lexically_normal();
}

// Passes Expat's events to the handlers. Nothing may be thrown through a C library.
struct Events {
  const XmlHandlers& handlers;
  Package& package;
  XML_Parser parser;
  std::size_t silent_bytes = 0;
  int depth = 0;
  std::exception_ptr thrown{};

  static void run(void* self, const auto& action) {
    auto& events = *static_cast<Events*>(self);
    events.silent_bytes = 0;
    if (events.thrown || events.package.refusal())
      return (void)XML_StopParser(events.parser, XML_FALSE);
    try {
      action(events);
    } catch (...) {
      events.thrown = std::current_exception();
    }
  }
  static void open(void* self, const char* name, const char** pairs) {
    run(self, [&](Events& events) {
      if (++events.depth > 256) events.package.refuse_damaged();
      events.handlers.open(local_name(name), Attributes(pairs));
    });
  }
  static void close(void* self, const char* name) {
    run(self, [&](Events& events) {
      --events.depth;
      if (events.handlers.close) events.handlers.close(local_name(name));
    });
  }
  static void text(void* self, const char* bytes, int size) {
    run(self, [&](Events& events) {
      if (events.handlers.text) events.handlers.text({bytes, static_cast<std::size_t>(size)});
    });
  }
  // No spreadsheet writes one, and its entities could multiply.
  static void doctype(void* self, const char*, const char*, const char*, int) {
    run(self, [](Events& events) { events.package.refuse_damaged(); });
  }
};

}  // namespace

std::string_view Attributes::operator[](std::string_view name) const {
  for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
    if (local_name(pair[0]) == name) return pair[1];
  }
  return "";
}

Package::Package(std::string_view bytes, Lines& file, SheetSink& sink, const SheetFilter& filter)
    : file_(file), sink_(sink), filter_(filter) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr)) {
    zip_ = {opened, zip_discard};
    for (zip_uint64_t i = 0; const char* name = zip_get_name(opened, i, 0); ++i)
      parts_.emplace(plain_name(name), i);
  } else {
    zip_source_free(source);
    refuse_damaged();
  }
}

void Package::refuse(std::string_view reason) { file_.refuse(std::string(reason)); }

void Package::refuse_other() {
  refuse(
      "this is a zip archive, but no xlsx or ods workbook; unpack it, or save it as .xlsx or CSV");
}

void Package::refuse_damaged() {
  refuse("this workbook is damaged; open it in a spreadsheet, and save it again as .xlsx or CSV");
}

void Package::spend(std::uint64_t& spent, std::uint64_t bytes) {
  spent += std::min<std::uint64_t>(bytes, max_workbook_bytes + 1);
  if (spent > max_workbook_bytes) refuse("the workbook unpacks to more than the limit of 256 MiB");
}

bool Package::has(const std::string& part) const { return parts_.contains(plain_name(part)); }

void Package::parse(const std::string& part, const XmlHandlers& handlers) {
  zip_stat_t stat;
  if (refusal() || !has(part) ||
      zip_stat_index(zip_.get(), parts_.at(plain_name(part)), 0, &stat) != 0)
    return refuse_damaged();
  if (stat.encryption_method != ZIP_EM_NONE)
    refuse("this workbook is encrypted; save a copy with no password");
  spend(unpacked_, stat.size);
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(zip_.get(), stat.index, 0), zip_fclose);
  if (!file) return refuse_damaged();
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                       XML_ParserFree);
  if (!parser) throw std::bad_alloc();
  Events events{handlers, *this, parser.get()};
  XML_SetUserData(parser.get(), &events);
  XML_SetElementHandler(parser.get(), Events::open, Events::close);
  XML_SetCharacterDataHandler(parser.get(), Events::text);
  XML_SetStartDoctypeDeclHandler(parser.get(), Events::doctype);

  const int chunk = static_cast<int>(std::min<std::uint64_t>(stat.size + 1, 1 << 16));
  std::uint64_t done = 0;
  for (zip_int64_t size = 1; size > 0 && !refusal();) {
    void* buffer = XML_GetBuffer(parser.get(), chunk);
    if (buffer == nullptr) throw std::bad_alloc();
    size = zip_fread(file.get(), buffer, static_cast<zip_uint64_t>(chunk));
    // The size that was paid for is only the archive's word.
    if (size < 0 || (done += static_cast<std::uint64_t>(size)) > stat.size) return refuse_damaged();
    events.silent_bytes += static_cast<std::size_t>(size);
    const bool parsed =
        XML_ParseBuffer(parser.get(), static_cast<int>(size), size == 0) == XML_STATUS_OK;
    if (events.thrown) std::rethrow_exception(events.thrown);
    if (!parsed) refuse_damaged();
    if (events.silent_bytes > 2 * max_line_bytes) refuse(long_row);
  }
}

bool Package::start_sheet(std::string_view name) {
  // The sink may still need the last sheet's name while it ends that sheet.
  std::string next(name.empty() ? "?" : name.substr(0, 256));
  const bool wanted = !filter_ || filter_(next);
  sink_.start_sheet(next, wanted);
  row_.sheet = sheet_ = std::move(next);
  return wanted;
}

void Package::append(std::string& text, std::string_view more) {
  if (text.size() + more.size() > max_line_bytes) return refuse(long_row);
  text += more;
}

void Package::add_cell(std::size_t column, std::string_view text) {
  text = trim(text);
  if (text.empty()) return;
  if (column < ends_.size() || column >= max_columns) return refuse_damaged();
  ends_.resize(column, text_.size());
  append(text_, text);
  ends_.push_back(text_.size());
}

void Package::add_number(std::size_t column, std::string_view digits, bool two_digits) {
  if (const auto small = two_digits ? parse_whole(digits) : std::nullopt)
    return add_cell(column, fmt::format("{:02}", *small));
  double value = 0;
  const bool noisy =
      (digits.size() > 15 || digits.find_first_of("Ee") != digits.npos) &&
      std::from_chars(digits.data(), std::to_address(digits.end()), value).ec == std::errc();
  if (!noisy) return add_cell(column, without_point(digits));
  add_cell(column, fmt::format("{:.15G}", value));
}

void Package::end_row(std::uint64_t row, std::uint64_t repeats) {
  if (ends_.empty()) return;
  row_.text = text_;
  row_.cells.clear();
  for (std::size_t start = 0; const std::size_t end : ends_) {
    row_.cells.push_back({row_.text.substr(start, end - start), &row_,
                          static_cast<std::uint32_t>(row_.cells.size())});
    start = end;
  }
  // Eight bytes a cell is less than any takes when it is written out.
  spend(expanded_,
        std::min<std::uint64_t>(repeats, UINT32_MAX) * (text_.size() + 8 * ends_.size()));
  for (row_.line = row; row_.line < row + repeats && !refusal(); ++row_.line) sink_.take(row_);
  text_.clear();
  ends_.clear();
}

}  // namespace tenpin
