// A JSON or YAML document as an ordered tree in which every value keeps its place.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/sources/cell.hpp>
#include <vector>

namespace tenpin {

/// The deepest nesting of lists and objects.
inline constexpr int max_depth = 64;

class Value;

/// Most values take four bytes, and point into the document's text for the rest.
class Tree final : public Origin {
 public:
  /// What is inside a `hidden` value can only be repeated.
  enum class Kind : std::uint8_t { null, boolean, number, text, list, object, hidden };

  /// Starts again with the text of a document, which must last, and its first line.
  void reset(std::string_view text, std::uint64_t line);

  /// Adds a scalar, or an object's key. Its source starts at `offset`, after any quote.
  void add(Kind kind, std::size_t offset, std::string_view text) {
    // JSON has no time to compare, and passes the source itself where it can.
    const bool verbatim =
        text.data() == text_.data() + offset || text_.substr(offset).starts_with(text);
    if (const auto narrow = kind == Kind::text ? narrowed(text) : std::nullopt)
      return add_long(kind, offset, *narrow, false);
    if (verbatim && text.size() < long_size)
      return words_.push_back(head(kind, offset, text.size()));
    add_long(kind, offset, text, verbatim);
  }
  /// Opens a list, or an object in which keys and values take turns. False if that is too deep.
  [[nodiscard]] bool open(Kind kind, std::size_t offset);
  void close();
  /// Adds an earlier value again.
  void repeat(const Value& value);

  /// A copy that owns its text.
  [[nodiscard]] std::shared_ptr<const Tree> keep() const;
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  /// The value that will be added next.
  [[nodiscard]] Value next() const;
  [[nodiscard]] Value root() const;
  [[nodiscard]] int depth() const { return static_cast<int>(open_.size()); }

  /// A finding about the syntax at a byte of the text.
  [[nodiscard]] Finding locate(Diagnostic fault, std::size_t offset) const;
  void place(Finding& finding, const Cell& cell, std::size_t bytes) const override;

 private:
  friend class Value;

  // A value's first word is its offset, kind and size. A list's or an object's second is its length
  // in words. A long or escaped text has two more: its size, and where it is in `escaped_`.
  static constexpr std::uint32_t long_size = 7;
  static constexpr std::uint32_t in_source = UINT32_MAX;
  static std::uint32_t head(Kind kind, std::size_t offset, std::size_t size) {
    return static_cast<std::uint32_t>(offset << 6 | static_cast<std::size_t>(kind) << 3 | size);
  }
  void add_long(Kind kind, std::size_t offset, std::string_view text, bool verbatim);

  // Where the last finding in a list or an object was, from which the next is seldom far.
  struct Cursor {
    std::uint32_t child;
    std::size_t ordinal;
    Locator locator;
  };

  std::string_view text_;
  std::vector<std::uint32_t> words_;
  std::vector<std::uint32_t> open_;
  std::string escaped_;
  std::string own_text_;
  mutable Locator locator_;
  mutable std::map<std::uint32_t, Cursor> cursors_;
};

/// A value in a tree. It is also its own iterator over the values that follow it.
class Value {
 public:
  using Kind = Tree::Kind;

  Value(const Tree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

  [[nodiscard]] Kind kind() const { return static_cast<Kind>(word(0) >> 3 & 7); }
  [[nodiscard]] bool is(Kind wanted) const { return kind() == wanted; }
  [[nodiscard]] bool scalar() const { return kind() < Kind::list; }

  /// A scalar as it is written, without quotes or escapes. A null's is empty.
  [[nodiscard]] std::string_view text() const {
    const std::uint32_t size = word(0) & 7;
    const char* source = tree_->text_.data() + offset();
    if (size < Tree::long_size) return {source, size};
    return {word(2) == Tree::in_source ? source : tree_->escaped_.data() + word(2), word(1)};
  }
  [[nodiscard]] Cell cell() const { return {text(), tree_, index_}; }
  [[nodiscard]] std::uint64_t line() const { return tree_->locator_.line_of(offset()); }

  /// A list's items, or an object's keys and values in turn. A scalar has none.
  [[nodiscard]] Value begin() const {
    return scalar() || is(Kind::hidden) ? end() : Value(*tree_, index_ + 2);
  }
  [[nodiscard]] Value end() const {
    return {*tree_, index_ + (!scalar() ? word(1) : (word(0) & 7) < Tree::long_size ? 1 : 3)};
  }
  [[nodiscard]] bool empty() const { return begin() == end(); }
  /// Whether there is a first item, of this kind.
  [[nodiscard]] bool starts_with(Kind wanted) const { return !empty() && begin().is(wanted); }
  /// How many items there are, counting no further than `most`.
  [[nodiscard]] std::size_t size(std::size_t most) const;
  /// A list's items, if they fit in `room` and each is a plain number from 0 to 10; else none.
  [[nodiscard]] std::span<const std::uint8_t> pin_counts(std::span<std::uint8_t> room) const;

  Value operator*() const { return *this; }
  Value& operator++() { return *this = end(); }
  friend bool operator==(const Value&, const Value&) = default;

 private:
  friend class Tree;

  [[nodiscard]] std::uint32_t word(std::uint32_t n) const { return tree_->words_[index_ + n]; }
  [[nodiscard]] std::size_t offset() const { return word(0) >> 6; }

  const Tree* tree_;
  std::uint32_t index_;
};

/// A key as a step of a JSON Pointer.
[[nodiscard]] std::string pointer_step(std::string_view key);

/// One document: its tree, or why it has none.
struct Document {
  const Tree* tree = nullptr;
  std::optional<Finding> fault{};
};

}  // namespace tenpin
