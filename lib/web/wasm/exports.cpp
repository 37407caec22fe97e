// The page's own entry points. Each gives one JSON object, as those of the C interface do.
#include <c/options.hpp>
#include <cstring>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/report/games.hpp>
#include <web/wasm/calls.hpp>

namespace tenpin::page {
namespace {

char* answer(const auto& call) {
  try {
    return strdup(json_line(call()).c_str());
  } catch (const c::Refused& refusal) {
    return strdup(json_line({{"refusal", refusal.what()}}).c_str());
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

FileOptions file_options(const char* name, const char* json) {
  c::Options options(json);
  FileOptions read = c::take_file_options(options);
  go_by_name(name == nullptr ? "" : name, read);
  return read;
}

// Texts stay text, as in the command's CSV.
Json csv_of(const Json& rows) {
  std::string text;
  for (const Json& row : rows) {
    for (const Json& cell : row)
      text += (cell.is_string() ? csv_cell(cell.get<std::string>()) : cell.dump()) + ',';
    text.back() = '\n';
  }
  text.pop_back();
  return {{"csv", csv_header(text)}};
}

}  // namespace

extern "C" void page_contents(const char* bytes, std::size_t size, const char* name,
                              const char* options, char** result) {
  *result = answer([&] { return contents({bytes, size}, file_options(name, options)); });
}

extern "C" void page_layout(const char* bytes, std::size_t size, const char* name,
                            const char* options, const char* choices, char** result) {
  *result = answer([&] {
    return describe_layout({bytes, size}, file_options(name, options), Json::parse(choices));
  });
}

/// `rows` is a list of lists of texts and numbers, none of them empty.
extern "C" void page_csv(const char* rows, char** result) {
  *result = answer([&] { return csv_of(Json::parse(rows)); });
}

}  // namespace tenpin::page
