#include <iconv.h>

#include <cstdint>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/encoding.hpp>

namespace tenpin {

std::optional<Converter> Converter::open(const std::string& from, const std::string& to) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  Converter opened;
  opened.converter_ = {converter, iconv_close};
  return opened;
}

std::string Converter::convert(std::string_view& bytes) const {
  std::string text(4 * bytes.size() + 16, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter_.get(), &in, &in_left, &out, &out_left);
  bytes.remove_prefix(bytes.size() - in_left);
  text.resize(text.size() - out_left);
  return text;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_char(text) == invalid_char) return false;
  }
  return true;
}

}  // namespace tenpin
