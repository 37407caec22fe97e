#include <fmt/core.h>

// RapidJSON 1.1.0 adds to a null pointer to learn that its stack has no room yet.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <tenpin/notation/text.hpp>
#include <tenpin/sources/json.hpp>
#include <utility>

namespace tenpin {

// RapidJSON's own uses what malloc returns without a look.
struct JsonAllocator : rapidjson::CrtAllocator {
  void* Realloc(void* old, std::size_t old_size, std::size_t size) {  // NOLINT(*-naming)
    void* memory = CrtAllocator::Realloc(old, old_size, size);
    if (memory == nullptr && size > 0) throw std::bad_alloc();
    return memory;
  }
};

namespace {

using Kind = Tree::Kind;

// Turns the parser's events into a tree. An event comes after its token, which starts at the first
// byte since the last event that is no space or separator.
// NOLINTBEGIN(readability-identifier-naming): RapidJSON gives the names.
struct Builder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
  std::string_view text;
  rapidjson::MemoryStream& stream;
  Tree& tree;
  std::size_t done = 0;

  std::size_t start() {
    std::size_t at = std::exchange(done, stream.Tell());
    while (text[at] <= ' ' || text[at] == ',' || text[at] == ':') ++at;
    return at;
  }
  bool scalar(Kind kind) {
    const std::size_t at = start();
    tree.add(kind, at, {text.data() + at, kind == Kind::null ? 0 : done - at});
    return true;
  }

  bool Default() { return scalar(Kind::number); }
  bool Null() { return scalar(Kind::null); }
  bool Bool(bool /*value*/) { return scalar(Kind::boolean); }
  bool String(const char* bytes, rapidjson::SizeType size, bool /*copy*/) {
    const std::size_t at = start() + 1;
    tree.add(Kind::text, at, {size + 1 == done - at ? text.data() + at : bytes, size});
    return true;
  }
  bool StartObject() { return tree.open(Kind::object, start()); }
  // Most lists are balls, on which the parser's work for any number is wasted. It is left the last.
  bool StartArray() {
    if (!tree.open(Kind::list, start())) return false;
    std::size_t at = done;
    while (at + 5 < text.size() && is_digit(text[at])) {
      const std::size_t size = 1U + (text[at] == '1' ? 1U : 0U) * (text[at + 1] == '0' ? 1U : 0U);
      const std::size_t next = at + size + (text[at + size + 1] == ' ' ? 2 : 1);
      if (text[at + size] != ',' || !is_digit(text[next])) break;
      tree.add(Kind::number, at, {text.data() + at, size});
      at = next;
    }
    stream.src_ = text.data() + (done = at);
    return true;
  }
  bool EndObject(rapidjson::SizeType size) { return EndArray(size); }
  bool EndArray(rapidjson::SizeType /*size*/) {
    done = stream.Tell();
    tree.close();
    return true;
  }
};
// NOLINTEND(readability-identifier-naming)

// How much deeper the nesting is after a line.
std::ptrdiff_t depth_change(std::string_view line) {
  std::ptrdiff_t change = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c == '"') in_string = !in_string;
    if (in_string && c == '\\') ++i;
    if (!in_string) change += (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
  }
  return change;
}

bool starts_value(std::string_view line) { return line.starts_with('{') || line.starts_with('['); }

}  // namespace

class JsonDocuments::Parser
    : public rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, JsonAllocator> {};

bool starts_json(std::string_view line) {
  line = trim(line);
  if (line.starts_with('{')) {
    // Pin counts in braces may have any comment after them.
    line = line.substr(0, line.find('}'));
    return line.find('"') != npos || line.find_first_of("0123456789X") == npos ||
           line.find(':') != npos;
  }
  if (line.starts_with('"')) {
    return line.size() > 20 && line.find('"', 1) == line.size() - 1 && line.find(' ') == npos;
  }
  if (!line.starts_with('[')) return false;
  const std::string_view inside = trim(line.substr(1));
  // Its first item that is no count decides, so `[10] [1,3]` is still frames in brackets.
  const std::string_view counts = inside.substr(0, inside.find_first_not_of("0123456789, \t"));
  const std::string_view item = trim(inside.substr(counts.rfind(',') + 1));
  return inside.empty() || item.find_first_of("[{\"") == 0 || item.starts_with("null") ||
         inside.ends_with(',');
}

JsonDocuments::JsonDocuments(Lines& lines) : lines_(lines), parser_(std::make_unique<Parser>()) {}

JsonDocuments::~JsonDocuments() = default;

Document JsonDocuments::parse(Line value) {
  tree_.reset(value.text, value.number);
  rapidjson::MemoryStream stream(value.text.data(), value.text.size());
  Builder builder{{}, value.text, stream, tree_};
  rapidjson::ParseResult result = parser_->Parse(stream, builder);
  // The parser takes a NUL for the end.
  if (result && stream.Tell() < value.text.size()) {
    result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
  }
  if (result) return {&tree_};
  std::string reason = to_lower(rapidjson::GetParseError_En(result.Code()));
  reason.pop_back();
  Finding fault =
      tree_.locate({Code::bad_json, "this is not valid JSON: " + reason}, result.Offset());
  if (tree_.depth() > max_depth) {
    lines_.refuse(fmt::format("line {} nests JSON deeper than the limit of {} levels", fault.line,
                              max_depth));
  }
  return {.fault = std::move(fault)};
}

// Collects the lines of a value until its brackets close.
Line JsonDocuments::gather(Line first) {
  text_ = first.text;
  char last = trim(first.text).back();
  auto depth = depth_change(first.text);
  while (const auto line = depth > 0 ? lines_.next(max_document_bytes) : std::nullopt) {
    // A value that lacks its last bracket must not swallow the next.
    if (starts_value(line->text) && std::string_view(",:[").find(last) == npos) {
      waiting_.push_back(*line);
      break;
    }
    if (text_.size() + line->text.size() >= max_document_bytes) {
      lines_.refuse("the document is larger than the limit of 64 MiB");
      break;
    }
    text_.append("\n").append(line->text);
    if (!trim(line->text).empty()) last = trim(line->text).back();
    depth += depth_change(line->text);
  }
  // JSON Lines whose first line was cut short, as after a comma, look like one unfinished value.
  const std::string_view text = text_;
  const std::size_t second = depth > 0 ? text.find('\n') + 1 : 0;
  if (second == 0 || text.find('\n', second) != npos || !starts_value(text) ||
      !text.substr(second).starts_with(text[0])) {
    return {first.number, text};
  }
  value_a_line_ = true;
  waiting_.push_back({first.number + 1, text.substr(second)});
  return {first.number, text.substr(0, second - 1)};
}

std::optional<Document> JsonDocuments::next() {
  std::optional<Line> line;
  if (!waiting_.empty()) {
    line = waiting_.back();
    waiting_.pop_back();
  }
  while (!line || trim(line->text).empty()) {
    line = lines_.next(max_document_bytes);
    if (!line) return std::nullopt;
  }
  Document document = parse(*line);
  if (document.tree != nullptr) {
    value_a_line_ |= starts_value(line->text);
  } else if (!value_a_line_ && !lines_.refusal()) {
    const Line value = gather(*line);
    if (!lines_.refusal()) document = parse(value);
  }
  return lines_.refusal() ? std::nullopt : std::optional(std::move(document));
}

}  // namespace tenpin
