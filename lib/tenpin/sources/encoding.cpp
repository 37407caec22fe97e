#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/encoding.hpp>

namespace tenpin {

std::optional<Decoder> Decoder::open(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  Decoder decoder;
  decoder.converter_ = {converter, iconv_close};
  return decoder;
}

std::string Decoder::convert(std::string_view& bytes) const {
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

std::string_view utf16_in(std::string_view start) {
  // A byte-order mark, or the zero half of an ASCII character.
  if (start.size() < 2) return "";
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return "UTF-16LE";
  return start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0) ? "UTF-16BE" : "";
}

std::optional<std::string> unless_utf8(std::string_view line) {
  bool valid = true;
  for (const char* at = line.begin(); valid && at != line.end();) {
    std::string_view rest(std::find_if(at, line.end(), [](char c) { return (c & 0x80) != 0; }),
                          line.end());
    valid = rest.empty() || take_char(rest) != invalid_char;
    at = rest.data();
  }
  if (valid) return std::nullopt;
  thread_local const Decoder western = Decoder::open("WINDOWS-1252").value();
  std::string text;
  // Five bytes have no character. Converting in short runs keeps a line full of them linear.
  while (!line.empty()) {
    const std::string_view run = line.substr(0, 256);
    std::string_view rest = run;
    text += western.convert(rest);
    if (!rest.empty()) text += "\uFFFD";
    line.remove_prefix(run.size() - rest.size() + (rest.empty() ? 0 : 1));
  }
  return text;
}

}  // namespace tenpin
