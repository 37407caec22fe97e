#include <algorithm>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/cell.hpp>

namespace tenpin {

Finding Cell::locate(Diagnostic fault, int chars) const {
  Finding finding{std::move(fault)};
  std::string_view rest = text;
  origin->place(finding, *this, take_chars(rest, chars).size());
  return finding;
}

std::string Cell::unquoted() const {
  if (!quoted) return std::string(text);
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    plain += text[i];
    if (text.substr(i).starts_with("\"\"")) ++i;
  }
  return plain;
}

std::uint64_t Locator::line_of(std::size_t offset) {
  offset = std::min(offset, text_.size());
  const auto [low, high] = std::minmax(offset, offset_);
  const auto ends =
      static_cast<std::uint64_t>(std::ranges::count(text_.substr(low, high - low), '\n'));
  if (ends > 0) {
    line_ = offset > offset_ ? line_ + ends : line_ - ends;
    start_ = counted_ = text_.substr(0, offset).rfind('\n') + 1;
    column_ = 1;
  }
  offset_ = offset;
  return line_;
}

void Locator::place(Finding& finding, std::size_t offset) {
  finding.line = line_of(offset);
  const auto [low, high] = std::minmax(offset_, counted_);
  const int between = count_chars(text_.substr(low, high - low));
  finding.column = column_ += offset_ > counted_ ? between : -between;
  counted_ = offset_;

  constexpr int reach = 50;
  std::size_t from = start_;
  if (column_ > 2 * reach) {
    from = offset_;
    for (int chars = 1; chars < reach && from > start_;) {
      chars += (text_[--from] & 0xC0) != 0x80 ? 1 : 0;
    }
  }
  finding.before.assign(from > start_ ? "..." : "").append(text_, from, offset_ - from);
  std::string_view rest = text_.substr(offset_, 8 * std::size_t{reach});
  rest = rest.substr(0, rest.find('\n'));
  finding.after = take_chars(rest, reach);
  if (!rest.empty()) finding.after += "...";
}

}  // namespace tenpin
