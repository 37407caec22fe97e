#include <fmt/core.h>
#include <yaml.h>

#include <map>
#include <set>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/sources/yaml.hpp>
#include <utility>

namespace tenpin {
namespace {

using Kind = Tree::Kind;

// How much more than the file's own size its aliases may stand for.
constexpr std::size_t max_repeated_bytes = std::size_t{16} << 20;

std::string_view as_text(const yaml_char_t* bytes) {
  return bytes == nullptr ? "" : reinterpret_cast<const char*>(bytes);
}

bool is_marker(std::string_view line, std::string_view marker) {
  return line.starts_with(marker) && (line.size() == 3 || line[3] == ' ' || line[3] == '\t');
}

Kind kind_of(std::string_view plain) {
  if (plain.empty() || is_among(plain, "~ null Null NULL")) return Kind::null;
  if (is_among(plain, "true false True False")) return Kind::boolean;
  return parse_whole(plain) ||
                 (read_number(plain) && plain.find_first_not_of("0123456789.eE+") == plain.npos)
             ? Kind::number
             : Kind::text;
}

// Turns one document's events into a tree.
class YamlBuilder {
 public:
  YamlBuilder(std::string_view text, Tree& tree, std::size_t& repeated)
      : text_(text), tree_(tree), repeated_(repeated) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text.data()),
                                 text.size());
  }
  YamlBuilder(const YamlBuilder&) = delete;
  YamlBuilder& operator=(const YamlBuilder&) = delete;
  ~YamlBuilder() { yaml_parser_delete(&parser_); }

  Document build() {
    for (bool more = true; more && !fault_ && !refusal;) {
      yaml_event_t event;
      if (yaml_parser_parse(&parser_, &event) == 0) {
        if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
        fail(parser_.problem, parser_.error == YAML_READER_ERROR ? parser_.problem_offset
                                                                 : offset_of(parser_.problem_mark));
        break;
      }
      const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> owner(&event, yaml_event_delete);
      more = event.type != YAML_STREAM_END_EVENT;
      take(event);
    }
    return {fault_ ? nullptr : &tree_, fault_};
  }

  Refusal refusal;

 private:
  // A value, with the bytes and the levels that it comes to when its aliases are written out.
  struct Node {
    Value value;
    std::size_t bytes = 1;
    int height = 0;
    std::string anchor{};
    std::size_t children = 0;
    bool merging = false;         // Its last key was `<<`.
    std::vector<Value> merged{};  // The objects whose keys it takes, unless it has them.
  };

  void fail(std::string_view problem, std::size_t offset) {
    fault_ =
        tree_.locate({Code::bad_yaml, fmt::format("this is not valid YAML: {}", problem)}, offset);
  }

  // The parser counts characters. Its marks only go forward.
  std::size_t offset_of(const yaml_mark_t& mark) {
    std::string_view rest = text_.substr(offset_);
    const std::size_t before = std::exchange(chars_, std::max(mark.index, chars_));
    offset_ += take_chars(rest, static_cast<int>(chars_ - before)).size();
    return offset_;
  }

  void take(const yaml_event_t& event) {
    const std::size_t offset = offset_of(event.start_mark);
    if (event.type == YAML_SCALAR_EVENT) {
      const auto& scalar = event.data.scalar;
      std::string_view text(as_text(scalar.value).data(), scalar.length);
      if (scalar.style == YAML_LITERAL_SCALAR_STYLE || scalar.style == YAML_FOLDED_SCALAR_STYLE)
        text = trim(text);
      const bool plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
      const Kind kind = plain ? kind_of(text) : Kind::text;
      const Node node{tree_.next(), text.size() + 1, 0, std::string(as_text(scalar.anchor))};
      tree_.add(kind, offset + (plain ? 0 : 1), kind == Kind::null ? "" : text);
      finish(node);
    } else if (event.type == YAML_SEQUENCE_START_EVENT) {
      open(Kind::list, offset, event.data.sequence_start.anchor);
    } else if (event.type == YAML_MAPPING_START_EVENT) {
      open(Kind::object, offset, event.data.mapping_start.anchor);
    } else if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT) {
      close();
    } else if (event.type == YAML_ALIAS_EVENT) {
      repeat(as_text(event.data.alias.anchor), offset);
    } else if (event.type == YAML_DOCUMENT_START_EVENT && tree_.next() != tree_.root()) {
      fail("a document must start on a line of its own", offset);
    }
  }

  void check_depth(int more) {
    if (tree_.depth() + more <= max_depth) return;
    refusal = fmt::format("the YAML nests deeper than the limit of {} levels", max_depth);
  }

  // The object that the next one is merged into, if any. A merge key has one, or a list of them.
  Node* merger() {
    const std::size_t up = open_.size() > 1 && open_.back().value.is(Kind::list) ? 2 : 1;
    return open_.empty() || !open_[open_.size() - up].merging ? nullptr : &open_[open_.size() - up];
  }

  void count_repeated(std::size_t bytes) {
    repeated_ += bytes;
    if (repeated_ > max_repeated_bytes + text_.size()) {
      refusal = "the YAML's aliases stand for more than the limit of 16 MiB";
    }
  }

  void open(Kind kind, std::size_t offset, const yaml_char_t* anchor) {
    if (kind == Kind::object && merger() != nullptr && !tree_.open(Kind::hidden, offset))
      check_depth(0);
    open_.push_back({tree_.next(), 1, 1, std::string(as_text(anchor))});
    if (!tree_.open(kind, offset)) check_depth(0);
  }

  void close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    std::set<std::string, std::less<>> keys;
    for (Value key = node.value.begin(); !node.merged.empty() && key != tree_.next(); ++ ++key) {
      keys.emplace(key.text());
    }
    for (const Value& object : node.merged) {
      for (Value key = object.begin(); key != object.end(); ++ ++key) {
        if (!keys.emplace(key.text()).second) continue;
        tree_.repeat(key);
        tree_.repeat(key.end());
      }
    }
    tree_.close();
    if (Node* owner = node.value.is(Kind::object) ? merger() : nullptr) {
      tree_.close();
      owner->merged.push_back(node.value);
      count_repeated(node.bytes);
      node.bytes *= 2;
    }
    finish(node);
  }

  void repeat(std::string_view anchor, std::size_t offset) {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) return fail("found an undefined alias", offset);
    Node node{tree_.next(), found->second.bytes, found->second.height};
    count_repeated(node.bytes);
    check_depth(node.height);
    if (refusal) return;
    if (Node* owner = merger(); owner != nullptr && found->second.value.is(Kind::object)) {
      owner->merged.push_back(found->second.value);
      tree_.add(Kind::null, offset, "");
    } else {
      tree_.repeat(found->second.value);
    }
    finish(node);
  }

  void finish(const Node& node) {
    if (!node.anchor.empty()) anchors_.insert_or_assign(node.anchor, node);
    if (open_.empty()) return;
    Node& parent = open_.back();
    parent.bytes += node.bytes;
    parent.height = std::max(parent.height, node.height + 1);
    parent.merging =
        parent.children++ % 2 == 0 && parent.value.is(Kind::object) && node.value.text() == "<<";
  }

  std::string_view text_;
  Tree& tree_;
  std::size_t& repeated_;
  yaml_parser_t parser_{};
  std::vector<Node> open_;
  std::map<std::string, Node, std::less<>> anchors_;
  std::optional<Finding> fault_;
  std::size_t chars_ = 0;
  std::size_t offset_ = 0;
};

}  // namespace

// A marker at the margin always ends a document, so each is parsed alone and a fault costs one.
std::optional<Document> YamlDocuments::next() {
  text_.clear();
  std::uint64_t first = 0;
  bool content = false;
  while (const auto line =
             waiting_ ? std::exchange(waiting_, std::nullopt) : lines_.next(max_document_bytes)) {
    const bool starts = is_marker(line->text, "---");
    if (starts && content) {
      waiting_ = line;
      break;
    }
    if (text_.empty()) first = line->number;
    if (text_.size() + line->text.size() >= max_document_bytes) {
      lines_.refuse("the document is larger than the limit of 64 MiB");
      break;
    }
    text_.append(line->text).append("\n");
    const std::string_view text = trim(line->text);
    content |= !text.empty() && text[0] != '#' && text[0] != '%';
    if (is_marker(line->text, "...")) break;
  }
  if (!content || lines_.refusal()) return std::nullopt;
  tree_.reset(text_, first);
  YamlBuilder builder(text_, tree_, repeated_);
  Document document = builder.build();
  repeated_ -= std::min(repeated_, text_.size());
  if (builder.refusal) lines_.refuse(*builder.refusal);
  if (tree_.next() == tree_.root()) tree_.add(Kind::null, 0, "");
  return lines_.refusal() ? std::nullopt : std::optional(std::move(document));
}

}  // namespace tenpin
