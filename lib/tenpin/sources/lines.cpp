#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/lines.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::size_t read_size = 1 << 17;

// The first CR or LF from `at`, or else the end. `wide` is set if a byte before it may not be
// ASCII.
std::size_t find_line_end(std::string_view text, std::size_t at, bool& wide) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  constexpr std::uint64_t highs = ones * 0x80;
  std::uint64_t seen = 0;
  for (; at < text.size(); ++at) {
    // Eight bytes at a time, up to the first that is no greater than CR.
    for (std::uint64_t word = 0; std::endian::native == std::endian::little && at + 8 < text.size();
         at += 8) {
      std::memcpy(&word, text.data() + at, sizeof word);
      seen |= word;
      if (const std::uint64_t low = (word - ones * ('\r' + 1)) & ~word & highs) {
        at += static_cast<std::size_t>(std::countr_zero(low)) / 8;
        break;
      }
    }
    if (text[at] == '\n' || text[at] == '\r') break;
    seen |= static_cast<unsigned char>(text[at]);
  }
  wide |= (seen & highs) != 0;
  return at;
}

}  // namespace

ReadBytes read_from(std::string_view bytes, std::size_t most) {
  return [bytes, most](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), std::min(most, buffer.size()));
    bytes.remove_prefix(size);
    return static_cast<std::ptrdiff_t>(size);
  };
}

Lines::Lines(ReadBytes read, const std::optional<std::string>& encoding)
    : read_(std::move(read)), buffer_(nullptr, std::free), encoding_(encoding) {}

void Lines::refuse(std::string reason) {
  if (!refusal_) refusal_ = std::move(reason);
}

void Lines::refuse_encoding(std::uint64_t line) {
  if (!refusal_) undecoded_line_ = line;
  refuse(fmt::format(
      "line {} is not {} text; unless this is a binary file, name its encoding with --encoding "
      "(cp1252 for Excel in Western Europe and America, cp1250, cp1251, cp932, cp949, utf-16le), "
      "or save it as CSV UTF-8 or xlsx",
      line, form_.encoding));
}

std::string_view Lines::rest() const {
  return {buffer_.get() + position_.offset, size_ - position_.offset};
}

// Drops what has been read, and returns a place for this many more bytes.
char* Lines::make_room(std::size_t bytes) {
  std::size_t done = held_.value_or(position_).offset;
  // Some is kept, so that the place is aligned. On AMD's Zen 3, the kernel takes four times as long
  // to copy to a place just past the start of a page.
  done -= std::min(done, (done - size_ - std::bit_cast<std::uintptr_t>(buffer_.get())) % 64);
  if (done > 0) {
    std::memmove(buffer_.get(), buffer_.get() + done, size_ -= done);
    position_.offset -= done;
    if (held_) held_->offset -= done;
  }
  if (size_ + bytes > capacity_) {
    capacity_ = std::max(size_ + bytes, capacity_ + capacity_ / 2);
    void* larger = std::realloc(buffer_.get(), capacity_);
    if (larger == nullptr) throw std::bad_alloc();
    (void)buffer_.release();
    buffer_.reset(static_cast<char*>(larger));
  }
  return buffer_.get() + size_;
}

bool Lines::read_more() {
  if (ended_ || refusal_) return false;
  // A short file, as most are, never touches a large buffer.
  const std::size_t wanted = read_bytes_ < 2048 ? 4096 : read_size;
  const std::ptrdiff_t size = read_({make_room(wanted), wanted});
  if (size < 0) refuse(std::strerror(errno));
  ended_ = size <= 0;
  if (ended_) return false;
  size_ += static_cast<std::size_t>(size);
  read_bytes_ += static_cast<std::size_t>(size);
  return true;
}

// Replaces the last bytes, which have just been read, with their text.
void Lines::decode(std::size_t bytes) {
  size_ -= bytes;
  undecoded_.append(buffer_.get() + size_, bytes);
  std::string_view left = undecoded_;
  const std::string text = decoder_->convert(left);
  undecoded_ = std::string(left);
  // No character is longer than four bytes, so more than that will never convert.
  undecodable_ = undecoded_.size() > 4;
  char* room = make_room(text.size());
  size_ += text.copy(room, text.size());
}

void Lines::start_text() {
  started_ = true;
  // UTF-8's mark is believed over a name that was given for a whole folder.
  if (starts_with("\uFEFF")) return;
  if (!encoding_ && starts_with("\xFF\xFE")) encoding_ = "UTF-16LE";
  if (!encoding_ && starts_with("\xFE\xFF")) encoding_ = "UTF-16BE";
  if (!encoding_) return;
  decoder_ = Converter::open(form_.encoding = *encoding_, "UTF-8");
  if (!decoder_)
    return refuse(fmt::format("{} is no encoding; 'iconv -l' lists them", quote(*encoding_)));
  decode(size_);
}

bool Lines::read_text() {
  const std::size_t before = rest().size();
  if (!undecodable_ && read_more()) {
    if (decoder_) decode(rest().size() - before);
    return true;
  }
  if (!undecoded_.empty()) refuse_encoding(position_.lines + 1);
  return false;
}

std::optional<Line> Lines::next(std::size_t limit) {
  if (!started_) start_text();
  std::size_t end = 0;
  bool wide = false;
  do {
    end = find_line_end(unread(), end, wide);
  } while (end == rest().size() && end <= limit && read_text());
  if (end > limit && rest().substr(0, limit).find('\0') != std::string_view::npos) {
    refuse_encoding(position_.lines + 1);
  } else if (end > limit) {
    refuse(
        limit == max_line_bytes
            ? fmt::format("line {} is longer than the limit of 1 MiB", position_.lines + 1)
            : fmt::format("line {} is longer than the limit of 1 MiB, or of 64 MiB for a document",
                          position_.lines + 1));
  }
  if (refusal_ || rest().empty()) return std::nullopt;

  std::string_view text = rest().substr(0, end);
  position_.after_cr = rest().substr(end).starts_with('\r');
  if (position_.lines == 0) {
    form_.marked = text.starts_with("\uFEFF");
    form_.line_end = position_.after_cr ? "\r" : end < rest().size() ? "\n" : "";
  }
  skip(std::min(end + 1, rest().size()), 1);
  // Files that were joined have a byte-order mark on later lines too.
  if (wide && text.starts_with("\uFEFF")) text.remove_prefix(3);
  // UTF-16 with no mark is UTF-8 with NULs.
  if ((wide && !is_utf8(text)) || (position_.lines == 1 && text.find('\0') != text.npos)) {
    refuse_encoding(position_.lines);
    return std::nullopt;
  }
  return Line{position_.lines, text, !wide};
}

void Lines::rewind() { position_ = *std::exchange(held_, std::nullopt); }

std::string_view Lines::unread() {
  if (position_.after_cr && position_.offset < size_) {
    position_.after_cr = false;
    if (rest()[0] == '\n' && position_.lines == 1) form_.line_end = "\r\n";
    if (rest()[0] == '\n') ++position_.offset;
  }
  return rest();
}

void Lines::skip(std::size_t bytes, std::size_t lines) {
  position_.offset += bytes;
  position_.lines += lines;
}

bool Lines::starts_with(std::string_view signature) {
  while (size_ < signature.size() && signature.starts_with(rest()) && read_more()) {
  }
  return rest().starts_with(signature);
}

std::optional<std::string_view> Lines::whole(std::size_t limit) {
  while (size_ <= limit && read_more()) {
  }
  return size_ <= limit && !refusal_ ? std::optional(rest()) : std::nullopt;
}

}  // namespace tenpin
