// A layout file is refused with its line, or prints as one that loads, and reads any file safely.
#include <fuzz/whole_file.hpp>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tenpin;
  // A form feed parts the layout from the file that it reads.
  const std::string_view text = as_text(data, size);
  const std::size_t cut = std::min(text.find('\f'), size);
  auto loaded = load_layout(read_from(text.substr(0, cut)));
  if (const auto* fault = std::get_if<std::string>(&loaded)) {
    REQUIRE(!fault->empty() && fault->find('\x1b') == std::string::npos);
    return 0;
  }
  REQUIRE(std::holds_alternative<Layout>(
      load_layout(read_from(layout_text(std::get<Layout>(loaded))))));
  FileOptions options;
  pin_layout(std::get<Layout>(std::move(loaded)), options);
  for (const auto& record :
       testing::read_bytes(text.substr(std::min(cut + 1, size)), options).records)
    testing::check_record(record, false, true);
  return 0;
}
