#include <algorithm>
#include <tenpin/sources/tree.hpp>

namespace tenpin {

void Tree::reset(std::string_view text, std::uint64_t line) {
  // The last byte has the highest offset that a word can hold.
  static_assert(max_document_bytes <= std::size_t{1} << 26);
  text_ = text;
  locator_ = Locator(text, line);
  words_.clear();
  // Memory that is never touched costs nothing, and growing would hold two copies at once.
  words_.reserve(text.size() / 2);
  open_.clear();
  escaped_.clear();
  cursors_.clear();
}

void Tree::add_long(Kind kind, std::size_t offset, std::string_view text, bool verbatim) {
  words_.insert(words_.end(),
                {head(kind, offset, long_size), static_cast<std::uint32_t>(text.size()),
                 verbatim ? in_source : static_cast<std::uint32_t>(escaped_.size())});
  if (!verbatim) escaped_ += text;
}

bool Tree::open(Kind kind, std::size_t offset) {
  open_.push_back(next().index_);
  words_.push_back(head(kind, offset, 0));
  words_.push_back(0);
  return depth() <= max_depth;
}

void Tree::close() {
  words_[open_.back() + 1] = next().index_ - open_.back();
  open_.pop_back();
}

void Tree::repeat(const Value& value) {
  for (std::uint32_t i = value.index_, end = value.end().index_; i < end; ++i)
    words_.push_back(words_[i]);
}

std::shared_ptr<const Tree> Tree::keep() const {
  auto copy = std::make_shared<Tree>(*this);
  copy->text_ = copy->own_text_ = text_;
  copy->cursors_.clear();
  copy->locator_ = Locator(copy->text_, locator_.line_of(0));
  return copy;
}

Value Tree::next() const { return {*this, static_cast<std::uint32_t>(words_.size())}; }

Value Tree::root() const { return {*this, 0}; }

Finding Tree::locate(Diagnostic fault, std::size_t offset) const {
  Finding finding{std::move(fault)};
  locator_.place(finding, offset);
  return finding;
}

void Tree::place(Finding& finding, const Cell& cell, std::size_t bytes) const {
  Locator* nearest = &locator_;
  finding.pointer.clear();
  for (Value parent = root(); parent.index_ != cell.at && !parent.scalar();) {
    const bool object = parent.is(Kind::object);
    const Cursor first{parent.begin().index_, 0, locator_};
    Cursor& cursor = cursors_.try_emplace(parent.index_, first).first->second;
    if (cursor.child > cell.at) cursor = first;
    const auto value = [&] {
      return object ? Value(*this, cursor.child).end() : Value(*this, cursor.child);
    };
    for (; value().end().index_ <= cell.at; ++cursor.ordinal) cursor.child = value().end().index_;
    finding.pointer += '/' + (object ? pointer_step(Value(*this, cursor.child).text())
                                     : std::to_string(cursor.ordinal));
    nearest = &cursor.locator;
    if (cell.at < value().index_) break;
    parent = value();
  }
  const std::size_t offset = Value(*this, cell.at).offset();
  // In a text with escapes, only the start has a place.
  nearest->place(finding, offset + (cell.text.data() == text_.data() + offset ? bytes : 0));
  locator_ = *nearest;
}

std::string pointer_step(std::string_view key) {
  std::string step;
  for (const char c : key) step += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
  return step;
}

std::size_t Value::size(std::size_t most) const {
  std::size_t count = 0;
  for (Value item = begin(); item != end() && count < most; ++item) ++count;
  return count;
}

// Each such item is one word, so none has to wait for the size of the one before.
std::span<const std::uint8_t> Value::pin_counts(std::span<std::uint8_t> room) const {
  const std::span words(tree_->words_.data() + begin().index_, end().index_ - begin().index_);
  if (words.size() > room.size()) return {};
  const char* text = tree_->text_.data();
  for (std::uint8_t* count = room.data(); const std::uint32_t word : words) {
    // No processor can predict a ten, so there is no branch on it.
    const std::uint32_t more = word % 64 - Tree::head(Kind::number, 0, 1);
    if (more > 1) return {};
    const char* digits = text + (word >> 6);
    const int tens = 10 * static_cast<int>(more);
    const int pins = tens * (digits[0] - '0') + digits[more] - '0';
    if (pins < tens || pins > 10) return {};
    *count++ = static_cast<std::uint8_t>(pins);
  }
  return room.first(words.size());
}

}  // namespace tenpin
