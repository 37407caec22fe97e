#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <tenpin/files/lines.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::string_view binary = "this is a binary file, not text";

std::shared_ptr<void> open_converter(const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::system_error(errno, std::generic_category(), encoding);
  }
  return {converter, iconv_close};
}

// Converts from the front of `bytes` up to the first sequence that is invalid or cut short.
std::string convert(const std::shared_ptr<void>& converter, std::string_view& bytes) {
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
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

std::string from_windows_1252(std::string_view bytes) {
  thread_local const auto converter = open_converter("WINDOWS-1252");
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string_view byte = bytes.substr(i, 1);
    const std::string character = byte[0] & 0x80 ? convert(converter, byte) : std::string(byte);
    text += character.empty() ? "\uFFFD" : character;  // Five bytes have no character.
  }
  return text;
}

}  // namespace

Refusal refuse_binary(std::string_view line) {
  // The signatures of zip (xlsx, ods) and of the old Office container (xls), as decoded.
  if (line.starts_with("PK\x03\x04") || line.starts_with("ÐÏ\x11à")) {
    return "this is a spreadsheet workbook or another archive; save the sheet as CSV";
  }
  return line.find('\0') == std::string_view::npos ? Refusal() : std::string(binary);
}

Refusal LineSplitter::feed(std::string_view bytes) {
  if (sniffed_) return decode(bytes);
  // Two bytes tell UTF-16: a byte-order mark, or the zero half of an ASCII character.
  undecoded_ += bytes;
  if (undecoded_.size() < 2) return std::nullopt;
  sniffed_ = true;
  const std::string start = std::exchange(undecoded_, {});
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) {
    utf16_ = open_converter("UTF-16LE");
  } else if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) {
    utf16_ = open_converter("UTF-16BE");
  }
  return decode(start);
}

Refusal LineSplitter::decode(std::string_view bytes) {
  if (!utf16_) return split(bytes);
  undecoded_ += bytes;
  std::string_view rest = undecoded_;
  const std::string text = convert(utf16_, rest);
  undecoded_ = std::string(rest);
  if (auto refusal = split(text)) return refusal;
  // No character is longer than four bytes, so these will never convert.
  return undecoded_.size() < 4 ? Refusal() : std::string(binary);
}

Refusal LineSplitter::split(std::string_view text) {
  while (!text.empty()) {
    if (std::exchange(after_cr_, false) && text[0] == '\n') text.remove_prefix(1);
    if (partial_line_.empty() && handlers_.shortcut) {
      const Taken taken = handlers_.shortcut(text);
      text.remove_prefix(taken.bytes);
      lines_ += taken.lines;
    }
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    partial_line_.append(text.begin(), end);
    if (auto refusal = check_length(partial_line_)) return refusal;
    if (end == text.end()) break;
    after_cr_ = *end == '\r';
    text = {end + 1, text.end()};
    if (auto refusal = deliver(partial_line_)) return refusal;
    partial_line_.clear();
  }
  return std::nullopt;
}

Refusal LineSplitter::check_length(std::string_view line) const {
  if (line.size() <= max_line_bytes) return std::nullopt;
  if (handlers_.is_json && handlers_.is_json(line.substr(0, 64))) {
    if (line.size() <= max_json_bytes) return std::nullopt;
    return "the JSON document is larger than the limit of 64 MiB";
  }
  if (auto refusal = refuse_binary(line.substr(0, max_line_bytes))) return refusal;
  return fmt::format("line {} is longer than the limit of 1 MiB", lines_ + 1);
}

Refusal LineSplitter::deliver(std::string_view line) {
  // Files that were joined have a byte-order mark on later lines too.
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  ++lines_;
  if (is_utf8(line)) return handlers_.line({lines_, line});
  return handlers_.line({lines_, from_windows_1252(line)});
}

Refusal LineSplitter::finish() {
  if (utf16_ && !undecoded_.empty()) return std::string(binary);
  if (auto refusal = split(undecoded_)) return refusal;
  return partial_line_.empty() ? Refusal() : deliver(partial_line_);
}

}  // namespace tenpin
